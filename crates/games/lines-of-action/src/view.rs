//! What a person sees and picks.

use crate::{LinesOfAction, Move};
use game_core::{Description, GameExt, Pick};

pub(crate) fn describe(game: &LinesOfAction, mv: Move) -> Description {
    let (who, from, to) = (game.seats()[game.mover].does("move"), mv.origin(), mv.destination());
    let enemy = game.seat_name(game.mover.other());
    let capture =
        if game.captures(mv) { format!(" and captures a {enemy} piece") } else { "".into() };
    Description::new(format!("{who} from {from} to {to}{capture}."))
}

pub(crate) fn picks(game: &LinesOfAction, mv: Move) -> Vec<Pick> {
    let to = mv.destination();
    let label = if game.captures(mv) { format!("capture on {to}") } else { to.to_string() };
    vec![
        Pick::place(mv.origin()).answering("Which piece moves?"),
        Pick::place(to).labelled(label).answering("Where does it go?"),
    ]
}
