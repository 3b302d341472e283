//! Features for each space of the board. The view's own share their numbers, so on a large board
//! one piece can hide another, and they stop at the third token of a stack. These do neither.
//!
//! Trained agents depend on the numbers, which rules out `std::hash`.

use game_core::{Place, Rng, Token, View};

pub(crate) const PER_SPACE: usize = 16;

pub(crate) fn spaces(view: &View) -> impl Iterator<Item = &Place> {
    view.grid.iter().flat_map(|grid| grid.rows.iter().flatten().flatten())
}

/// One feature for each token, by its kind and its depth.
pub(crate) fn features(view: &View) -> impl Iterator<Item = usize> {
    spaces(view).enumerate().flat_map(|(space, place)| {
        let top_down = place.tokens.iter().rev().enumerate();
        top_down.map(move |(depth, token)| space * PER_SPACE + slot(space, depth, token))
    })
}

/// It differs from space to space, so that no two kinds are alike everywhere.
fn slot(space: usize, depth: usize, token: &Token) -> usize {
    let label = token.label.bytes().fold(0, |key: u64, byte| key << 8 | u64::from(byte));
    let owner = token.owner.map_or(0, |seat| seat.index() + 1);
    Rng::derive(label, &[space, depth, owner].map(|part| part as u64)).below(PER_SPACE)
}
