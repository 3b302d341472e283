//! Twelve cards are few enough to search to the end.

use crate::{HighDeckPuzzle, Move};
use game_core::{Game, GameExt, Hints, Rng, Seat, Space};
use std::collections::HashSet;

pub(crate) struct Strategy;

/// `tried` has the layouts that have been searched. Only the ranks on top matter to those.
fn comes_out(game: &HighDeckPuzzle, tried: &mut HashSet<Vec<(Space, u8)>>) -> bool {
    if game.tops().count() == 1 {
        return true;
    }
    let mut moves = Vec::new();
    if tried.insert(game.tops().map(|(space, card)| (space, card.figure() as u8)).collect()) {
        game.moves(Seat::FIRST.into(), &mut moves);
    }
    moves.into_iter().any(|mv| comes_out(&game.after(mv), tried))
}

impl Hints<HighDeckPuzzle> for Strategy {
    fn deliberate(&self, game: &HighDeckPuzzle, _: Seat, _: &mut Rng) -> Option<Move> {
        let mut tried = HashSet::new();
        game.legal_moves().into_iter().find(|&mv| comes_out(&game.after(mv), &mut tried))
    }
}
