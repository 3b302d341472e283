//! Who acts next, in a game where several seats could.

use game_core::{Ledger, Offer, Seat, Seats};
use game_registry::AnyGame;

/// What a seat is asked for.
#[derive(Clone, Copy)]
pub(crate) enum AskedFor {
    /// An answer to the offer.
    Answer(Offer),
    /// An offer or a move, or it may wait.
    Aside(Seat),
    /// An offer or a move.
    Awaited(Seat),
}

impl AskedFor {
    pub(crate) fn seat(self) -> Seat {
        match self {
            Self::Answer(offer) => offer.to,
            Self::Aside(seat) | Self::Awaited(seat) => seat,
        }
    }
}

/// The time before one awaited move. In it each seat may make one offer, and each that is not
/// awaited one move, so it always comes to an end.
#[derive(Clone, Copy, Default)]
pub(crate) struct Round {
    have_offered: Seats,
    have_acted: Seats,
}

impl Round {
    /// `None` if no seat is awaited.
    pub(crate) fn next(self, game: &AnyGame, ledger: &Ledger) -> Option<AskedFor> {
        let awaited = game.awaited();
        let first = awaited.iter().next()?;
        if let Some(offer) = ledger.pending().next() {
            return Some(AskedFor::Answer(offer));
        }
        let (active, left_out) = (game.active_seats(), awaited | self.have_acted);
        let can_act = |&seat: &Seat| {
            !left_out.contains(seat)
                && (active.contains(seat) || !self.offers(game, ledger, seat).is_empty())
        };
        let aside = first.round(game.seats().len()).find(can_act);
        Some(aside.map_or(AskedFor::Awaited(first), AskedFor::Aside))
    }

    pub(crate) fn offers(self, game: &AnyGame, ledger: &Ledger, seat: Seat) -> Vec<Offer> {
        if self.have_offered.contains(seat) {
            return Vec::new();
        }
        game.possible_offers(ledger, seat)
    }

    pub(crate) fn note_offer(&mut self, offer: Offer) {
        self.have_offered = self.have_offered | offer.from.into();
    }

    /// Both sides may act again, since a deal can call for a move at once.
    pub(crate) fn note_deal(&mut self, offer: Offer) {
        self.have_acted = self.have_acted.without(offer.from).without(offer.to);
    }

    /// Notes that the seat has moved, or waited.
    pub(crate) fn end(&mut self, turn: AskedFor) {
        match turn {
            AskedFor::Aside(seat) => self.have_acted = self.have_acted | seat.into(),
            _ => *self = Self::default(),
        }
    }
}
