use crate::card::Card;
use crate::grid::{BOARD, cell, space};
use crate::{Marry, Move, SEATS};
use game_core::{Description, Pick, Place, Token, View};

/// A pile's tokens, bottom first.
fn tokens(game: &Marry, cell: u8) -> Vec<Token> {
    let mut tokens: Vec<Token> = game.pile(cell).map(Card::token).collect();
    tokens.reverse();
    tokens
}

pub(crate) fn view(game: &Marry) -> View {
    View::of(game)
        .grid(BOARD.grid(|space| Place::new(space, tokens(game, cell(space)))))
        .counting_down(game, game.quiet, game.options.draw_after)
}

/// The verb of a move, and the words that say where the pile goes.
fn action(game: &Marry, mv: Move) -> (&'static str, String) {
    let (to, target) = (space(mv.to), game.top(mv.to));
    match game.jumped(mv).map(|over| game.top(over)) {
        Some(over) if target == Card::NONE => ("jump", format!("over {over} to {to}")),
        Some(over) => ("jump", format!("over {over} and combine with {target} on {to}")),
        None => ("combine", format!("with {target} on {to}")),
    }
}

pub(crate) fn describe(game: &Marry, mv: Move) -> Description {
    let (verb, whither) = action(game, mv);
    let (who, from) = (SEATS[game.mover].does(verb), space(mv.from));
    let words = format!("{who} {} from {from} {whither}.", game.top(mv.from));
    tokens(game, mv.from).into_iter().fold(Description::new(words), |description, token| {
        description.moving(token, from, space(mv.to))
    })
}

pub(crate) fn picks(game: &Marry, mv: Move) -> Vec<Pick> {
    let (card, from) = (game.top(mv.from), space(mv.from));
    let (verb, whither) = action(game, mv);
    vec![
        Pick::place(from).labelled(format!("{card} on {from}")).answering("Which pile moves?"),
        Pick::place(space(mv.to))
            .labelled(format!("{} {whither}", game_core::capitalize(verb)))
            .answering(format!("Where does {card} go?")),
    ]
}
