//! What a person sees and picks.

use crate::bits::BOARD;
use crate::notation::LETTERS;
use crate::{LinesOfAction, Move};
use game_core::{Description, GameExt, Pick, Place, Seat, Shape, Token, View};

fn token(seat: Seat) -> Token {
    Token::new(LETTERS[seat.index()], Shape::Disc).owned_by(seat)
}

pub(crate) fn view(game: &LinesOfAction) -> View {
    View::of(game).grid(BOARD.grid(|space| Place::new(space, game.owner(space).map(token))))
}

pub(crate) fn describe(game: &LinesOfAction, mv: Move) -> Description {
    let (from, to) = (mv.origin(), mv.destination());
    let words = format!("{} from {from} to {to}", game.seats()[game.mover.index()].does("move"));
    let description = if game.captures(mv) {
        let enemy = game.mover.other();
        let words = format!("{words} and captures a {} piece.", game.seat_name(enemy));
        Description::new(words).removing(token(enemy), to)
    } else {
        Description::new(words + ".")
    };
    description.moving(token(game.mover), from, to)
}

pub(crate) fn picks(game: &LinesOfAction, mv: Move) -> Vec<Pick> {
    let to = mv.destination();
    let label = if game.captures(mv) { format!("capture on {to}") } else { to.to_string() };
    vec![
        Pick::place(mv.origin()).answering("Which piece moves?"),
        Pick::place(to).labelled(label).answering("Where does it go?"),
    ]
}
