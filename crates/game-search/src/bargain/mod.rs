//! What a bot does at a table besides moving: offers, answers and talk.

use crate::{Bot, Stop};
use game_core::{Game, Ledger, Offer, Rng, Seat};

/// One thing that a [`Bot`] wants to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent<M> {
    /// Make a move.
    Move(M),
    /// Say something to the table.
    Say(String),
    /// Make an offer.
    Offer(Offer),
    /// Accept a pending offer.
    Accept(Offer),
    /// Turn down a pending offer.
    Decline(Offer),
}

impl<M> Intent<M> {
    /// The same intent with its move converted.
    pub fn map<N>(self, convert: impl FnOnce(M) -> N) -> Intent<N> {
        match self {
            Self::Move(mv) => Intent::Move(convert(mv)),
            Self::Say(words) => Intent::Say(words),
            Self::Offer(offer) => Intent::Offer(offer),
            Self::Accept(offer) => Intent::Accept(offer),
            Self::Decline(offer) => Intent::Decline(offer),
        }
    }
}

impl<G: Game> Bot<G> {
    /// What `seat` does now, in order. It answers an offer first. A seat that is not awaited
    /// usually does nothing.
    pub fn decide(
        &mut self,
        game: &G,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<G::Move>> {
        if let Some(offer) = ledger.pending().find(|offer| offer.to == seat) {
            return vec![Intent::Decline(offer)];
        }
        self.choose(game, seat, rng, stop)
            .map(|choice| Intent::Move(choice.mv))
            .into_iter()
            .collect()
    }
}
