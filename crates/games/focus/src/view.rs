use crate::moves::{is_space, space};
use crate::notation::NAMES;
use crate::position::BOARD;
use crate::stack::Stack;
use crate::{Focus, Move, SEATS};
use game_core::{Arrangement, Description, Pick, Place, Seat, Shape, Token, View, Zone};

fn token(owner: Seat) -> Token {
    Token::new(NAMES[owner], Shape::Disc).owned_by(owner)
}

fn reserve_id(seat: Seat) -> String {
    format!("{}-reserve", SEATS[seat].name)
}

pub(crate) fn view(game: &Focus) -> View {
    let grid = BOARD.grid(|space| {
        let index = BOARD.index(space) as u8;
        is_space(index).then(|| Place::new(space, game.stack(index).pieces().rev().map(token)))
    });
    let reserves = [Seat::FIRST, Seat::SECOND].map(|seat| {
        Place::new(reserve_id(seat), vec![token(seat); game.reserves[seat].into()])
            .labelled(SEATS[seat].name)
            .arranged(Arrangement::Heap)
    });
    View::of(game).grid(grid).zone(Zone::new("Reserves", reserves)).counting_down(
        game,
        game.quiet,
        game.options.draw_after,
    )
}

fn pieces_in_words(count: usize) -> &'static str {
    ["nothing", "one piece", "two pieces", "three pieces", "four pieces", "five pieces"][count]
}

fn shed_by(game: &Focus, mv: Move) -> Stack {
    game.stack(mv.to).receive(game.carried(mv)).1
}

/// What the move takes off the board, as a clause to end a phrase with.
fn gains_in_words(game: &Focus, mv: Move) -> String {
    let shed = |seat| shed_by(game, mv).pieces().filter(|&owner| owner == seat).count();
    let gains = [("capturing", shed(game.mover.other())), ("reserving", shed(game.mover))];
    let gains = gains.iter().filter(|(_, count)| *count > 0);
    let clauses = gains.zip([",", " and"]);
    clauses
        .map(|((verb, count), link)| format!("{link} {verb} {}", pieces_in_words(*count)))
        .collect()
}

pub(crate) fn describe(game: &Focus, mv: Move) -> Description {
    let (who, to, gains) = (SEATS[game.mover], space(mv.to), gains_in_words(game, mv));
    let (source, words) = match mv.origin().map(space) {
        Some(from) => {
            let pieces = pieces_in_words(mv.distance().into());
            (from.to_string(), format!("{} {pieces} from {from} to {to}{gains}.", who.does("move")))
        }
        None => {
            (reserve_id(game.mover), format!("{} a reserve piece on {to}{gains}.", who.does("put")))
        }
    };
    let mut description = Description::new(words);
    for owner in game.carried(mv).pieces().rev() {
        description = description.moving(token(owner), &source, to);
    }
    for owner in shed_by(game, mv).pieces().rev() {
        description = if owner == game.mover {
            description.moving(token(owner), to, reserve_id(owner))
        } else {
            description.removing(token(owner), to)
        };
    }
    description
}

pub(crate) fn picks(game: &Focus, mv: Move) -> Vec<Pick> {
    let source = match mv.origin() {
        Some(from) => Pick::place(space(from)),
        None => Pick::button("reserve", "A piece from your reserve").at(reserve_id(game.mover)),
    };
    let pieces = game_core::capitalize(pieces_in_words(game.carried(mv).height().into()));
    let target = Pick::place(space(mv.to)).labelled(format!(
        "{pieces} to {}{}",
        space(mv.to),
        gains_in_words(game, mv)
    ));
    vec![source.answering("Which stack moves?"), target.answering("Where to?")]
}
