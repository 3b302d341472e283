use crate::cell::{BOARD, Cell};
use crate::notation::Piece;
use crate::sowing::Sowing;
use crate::{AfricanChess, Move, SEATS};
use game_core::{Arrangement, Description, Place, Shape, Token, View};

impl Piece {
    fn token(self) -> Token {
        let shape = if self.is_touchstone { Shape::Gem } else { Shape::Disc };
        Token::new(self.name(), shape).owned_by(self.owner)
    }
}

pub(crate) fn view(game: &AfricanChess) -> View {
    let grid = BOARD.grid(|space| {
        let tokens = game.all_on(Cell::at(space)).map(Piece::token);
        Place::new(space, tokens).arranged(Arrangement::Spread)
    });
    View::of(game).grid(grid.with_compass()).counting_down(
        game,
        game.quiet,
        game.options.draw_after,
    )
}

/// "one piece", "two pieces" and so on, up to the largest group.
pub(crate) fn pieces_in_words(count: u8) -> String {
    const NUMBERS: [&str; 13] = [
        "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
        "eleven", "twelve",
    ];
    format!("{} piece{}", NUMBERS[usize::from(count)], if count == 1 { "" } else { "s" })
}

/// What a sowing captures, as a clause to end a phrase with.
pub(crate) fn capture_in_words(game: &AfricanChess, sowing: Sowing) -> String {
    if sowing.captives == 0 {
        String::new()
    } else if game.touchstone(game.mover.other()) == Some(sowing.last) {
        ", capturing the touchstone".to_owned()
    } else {
        format!(", capturing {}", pieces_in_words(sowing.captives))
    }
}

fn words(game: &AfricanChess, mv: Move) -> String {
    let (seat, origin) = (game.mover, mv.origin());
    let (who, size) = (SEATS[seat], game.group_size(seat, mv));
    let Some(sowing) = game.sowing(seat, mv) else {
        let group = pieces_in_words(size);
        return format!("{} {group} on {origin}, the touchstone among them.", who.does("gather"));
    };
    let (last, capture) = (sowing.last, capture_in_words(game, sowing));
    let has_touchstone = game.group_has_touchstone(seat, mv);
    if size == 1 {
        let piece = if has_touchstone { "the touchstone" } else { "a piece" };
        return format!("{} {piece} from {origin} to {last}{capture}.", who.does("move"));
    }
    let (group, way) = (pieces_in_words(size), sowing.heading.direction().name());
    let cut = if sowing.length < size { ", where the sowing is cut" } else { "" };
    let mut words =
        format!("{} {group} {way} from {origin} to {last}{cut}{capture}.", who.does("sow"));
    if has_touchstone {
        let cell = origin.step(sowing.heading, mv.touchstone_distance());
        words += &format!(" The {} touchstone goes to {cell}.", who.name);
    }
    words
}

pub(crate) fn describe(game: &AfricanChess, mv: Move) -> Description {
    let (owner, origin) = (game.mover, mv.origin());
    let taken = game.touchstone(owner).filter(|_| mv.takes_touchstone());
    let gathered =
        mv.sources().map(|cell| (Piece { owner, is_touchstone: taken == Some(cell) }, cell));
    let group = game.pieces_on(owner, origin).map(|piece| (piece, origin)).chain(gathered);

    let sowing = game.sowing(owner, mv);
    let mut plain_drops = (1..=sowing.map_or(0, |sowing| sowing.length))
        .filter(|&distance| distance != mv.touchstone_distance());
    let mut description = Description::new(words(game, mv));
    for (piece, from) in group {
        let distance =
            if piece.is_touchstone { Some(mv.touchstone_distance()) } else { plain_drops.next() };
        let to = sowing.map_or(origin, |sowing| {
            origin.step(sowing.heading, distance.unwrap_or(sowing.length))
        });
        if to != from {
            description = description.moving(piece.token(), from, to);
        }
    }
    if let Some(Sowing { last, captives: 1.., .. }) = sowing {
        for captive in game.pieces_on(owner.other(), last) {
            description = description.removing(captive.token(), last);
        }
    }
    description
}
