//! The proofs of positions that need no search.

use super::Proof;
use crate::score::{has_margin, won_by};
use game_core::Outcome;
use game_registry::{Erased, Status};
use std::num::NonZeroU16;

/// The length of a proof that rests on the game's proven winner, which gives none.
const UNKNOWN_PLIES: u16 = 10_000;

/// The outcomes with a margin that a tree has proved. They are kept apart so that an edge stays small.
#[derive(Default)]
pub(super) struct Endings(Vec<Outcome>);

impl Endings {
    /// The proof of the move that led here, if the game is decided and there is room to say how.
    pub(super) fn prove(&mut self, game: &dyn Erased, status: Status) -> Option<Proof> {
        if status.turn.is_some() {
            let winners = status.proven_winner?.into();
            return Some(Proof { winners, plies: UNKNOWN_PLIES, ending: None });
        }
        let outcome = game.outcome()?;
        let mut proof = Proof { winners: outcome.winners(), plies: 1, ending: None };
        if has_margin(outcome, game.seat_count()) {
            proof.ending = NonZeroU16::new(u16::try_from(self.0.len() + 1).ok()?);
            self.0.push(outcome);
        }
        Some(proof)
    }

    pub(super) fn outcome(&self, proof: Proof) -> Outcome {
        proof.ending.map_or(won_by(proof.winners), |number| self.0[usize::from(number.get()) - 1])
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.0)
    }
}
