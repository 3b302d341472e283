//! The proofs of positions that need no search.

use super::Proof;
use crate::score::won_by;
use game_core::Outcome;
use game_registry::{Erased, Status};
use std::num::NonZeroU16;

/// The length of a proof that rests on the game's proven winner, which gives none.
const UNKNOWN_PLIES: u16 = 10_000;

/// The outcomes with a margin that a tree has proved. They are kept apart so that an edge stays small.
pub(super) struct Endings {
    kept: Vec<Outcome>,
    side_size: usize,
}

impl Endings {
    pub(super) fn new(side_size: usize) -> Self {
        Self { kept: Vec::new(), side_size }
    }

    /// The proof of the move that led here, if the game is decided and there is room to say how.
    pub(super) fn prove(&mut self, game: &dyn Erased, status: Status) -> Option<Proof> {
        if status.turn.is_some() {
            let winners = game.info().side_of(status.proven_winner?);
            return Some(Proof { winners, plies: UNKNOWN_PLIES, ending: None });
        }
        let outcome = game.outcome()?;
        let mut proof = Proof { winners: outcome.winners(), plies: 1, ending: None };
        if outcome.has_margin(game.seat_count()) {
            proof.ending = NonZeroU16::new(u16::try_from(self.kept.len() + 1).ok()?);
            self.kept.push(outcome);
        }
        Some(proof)
    }

    pub(super) fn outcome(&self, proof: Proof) -> Outcome {
        let plain = won_by(proof.winners).between_sides_of(self.side_size);
        proof.ending.map_or(plain, |number| self.kept[usize::from(number.get()) - 1])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.kept)
    }
}
