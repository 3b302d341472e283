//! What a bot does at a table besides moving: offers, answers, keeping or breaking its word, and talk.
//!
//! It knows deals only through [`Deals`], and remembers only what is in the [`Ledger`].

mod attitude;
mod conduct;
mod forecast;
mod offers;
mod pricing;
mod voice;

use crate::model::Model;
use crate::settings::{Dealing, Method};
use crate::{Bot, Stop};
use attitude::Attitude;
use game_core::{Deals, Game, GameExt, Ledger, Offer, Rng, Seat};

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

/// All that one decision of a bargaining bot rests on.
struct Bargainer<'a, G: Game> {
    bot: &'a Bot<G>,
    /// The position as the seat sees it.
    game: &'a G,
    model: Option<&'a Model>,
    deals: &'static dyn Deals<G>,
    ledger: &'a Ledger,
    seat: Seat,
    attitude: Attitude,
    stop: &'a Stop,
}

impl<G: Game> Bot<G> {
    /// What `seat` does now, in order. It answers an offer before all else. A seat that is awaited
    /// always does something, and any other usually nothing.
    pub fn decide(
        &mut self,
        game: &G,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<G::Move>> {
        if game.outcome().is_some() || seat.index() >= game.seat_count() {
            return Vec::new();
        }
        let asked = ledger.pending().find(|offer| offer.to == seat);
        let bargains =
            self.settings.method == Method::Bot && self.settings.dealing != Some(Dealing::No);
        let Some(deals) = G::deals().filter(|_| bargains) else {
            let mut moving =
                || self.choose(game, seat, rng, stop).map(|choice| Intent::Move(choice.mv));
            return asked.map(Intent::Decline).or_else(&mut moving).into_iter().collect();
        };

        let Ok(model) = self.model(game) else { return Vec::new() };
        let mut seen = game.clone();
        seen.resample(seat.into(), rng);
        let attitude = Attitude::new(ledger, seat, self.settings.temper.unwrap_or_default());
        let bargainer = Bargainer {
            bot: self,
            game: &seen,
            model: model.as_deref(),
            deals,
            ledger,
            seat,
            attitude,
            stop,
        };
        if let Some(offer) = asked {
            return bargainer.answer(offer, rng);
        }
        let talk = bargainer.reaction(rng).or_else(|| bargainer.propose(rng));
        talk.unwrap_or_else(|| bargainer.act(rng))
    }
}

impl<G: Game> Bargainer<'_, G> {
    fn is_awaited(&self) -> bool {
        self.game.waiting_for().is_some_and(|turn| turn.seats().contains(self.seat))
    }
}
