//! What a bot does at a table besides moving: offers, answers, keeping or breaking its word, and talk.
//!
//! It knows deals only through [`Deals`](game_core::Deals), and remembers only what is in the [`Ledger`].

mod attitude;
mod conduct;
mod forecast;
mod offers;
mod pricing;
mod promises;
mod voice;

use crate::bot::Opinion;
use crate::model::Model;
use crate::settings::{Dealing, Method};
use crate::{Bot, Stop};
use attitude::Attitude;
use game_core::{Ledger, Offer, Rng, Seat};
use game_registry::{AnyGame, AnyMove};

/// One thing that a [`Bot`] wants to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Make a move.
    Move(AnyMove),
    /// Say something to the table.
    Say(String),
    /// Make an offer.
    Offer(Offer),
    /// Accept a pending offer.
    Accept(Offer),
    /// Turn down a pending offer.
    Decline(Offer),
}

/// All that one decision of a bargaining bot rests on.
struct Bargainer<'a> {
    bot: &'a Bot,
    /// The position as the seat sees it.
    game: &'a AnyGame,
    model: Option<&'a Model>,
    ledger: &'a Ledger,
    seat: Seat,
    attitude: Attitude,
    stop: &'a Stop,
}

impl Bot {
    /// What `seat` does now, in order. It answers an offer before all else. A seat that is awaited
    /// always does something, and any other usually nothing.
    pub fn decide(
        &self,
        game: &AnyGame,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent> {
        if game.outcome().is_some() || seat.index() >= game.seats().len() {
            return Vec::new();
        }
        let asked = ledger.pending().find(|offer| offer.to == seat);
        let bargains =
            self.settings.method == Method::Bot && self.settings.dealing != Some(Dealing::No);
        if !bargains || !game.has_deals() {
            let moving = || {
                Some(Intent::Move(self.choose_with(game, seat, Opinion::Needless, rng, stop)?.mv))
            };
            return asked.map(Intent::Decline).or_else(moving).into_iter().collect();
        }

        let Ok(model) = self.model(game) else { return Vec::new() };
        let mut seen = game.clone();
        seen.resample(seat.into(), rng);
        let attitude = Attitude::new(ledger, seat, self.settings.temper.unwrap_or_default());
        let bargainer = Bargainer {
            bot: self,
            game: &seen,
            model: model.as_deref(),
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

impl Bargainer<'_> {
    fn is_awaited(&self) -> bool {
        self.game.awaited().contains(self.seat)
    }
}
