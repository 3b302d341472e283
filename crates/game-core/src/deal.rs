use crate::{Game, Info, Seat};

/// The deals of a game whose players bargain: see [`Game::deals`].
///
/// Nothing here changes a position or forbids a move. A [`Ledger`](crate::Ledger) only notes what
/// was promised and what became of it.
pub trait Deals<G: Game>: Sync {
    /// The terms that `from` can offer `to` now, in a game that is not over. Records are read
    /// against this list, so a later release may add to it but not take away.
    fn terms(&self, game: &G, from: Seat, to: Seat) -> Vec<Terms>;

    /// What each side promises if the offer is accepted.
    fn promises(&self, offer: Offer) -> Vec<Promise>;

    /// The offer as its maker would say it: "Give me a chip now, and I will rescue you."
    fn offer_words(&self, offer: Offer) -> String;

    /// What the promise binds its maker to, as a phrase that follows "promises": "to rescue blue".
    fn promise_words(&self, promise: Promise) -> String;

    /// What a legal move, by anyone, does to an open promise. `after` is the position after it.
    fn judge(&self, before: &G, mv: G::Move, after: &G, promise: Promise) -> Standing;
}

/// What an offer or a promise is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Terms {
    /// The game's word for it, in lower case with hyphens. It goes into records, so it never changes.
    pub kind: &'static str,
    /// A third seat that it concerns.
    pub about: Option<Seat>,
}

impl Terms {
    /// Terms that concern only the two parties.
    pub const fn new(kind: &'static str) -> Self {
        Self { kind, about: None }
    }

    /// Sets the third seat.
    #[must_use]
    pub const fn about(self, seat: Seat) -> Self {
        Self { about: Some(seat), ..self }
    }

    /// The terms as a record has them: `truce`, or `alliance:blue`.
    pub fn text(&self, info: &Info) -> String {
        match self.about {
            Some(seat) => format!("{}:{}", self.kind, info.seat_names(seat.into())),
            None => self.kind.to_owned(),
        }
    }
}

/// Terms that one seat puts to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Offer {
    /// Who offers.
    pub from: Seat,
    /// Who may accept.
    pub to: Seat,
    /// What is offered.
    pub terms: Terms,
}

impl Offer {
    /// An offer of these terms.
    pub const fn new(from: Seat, to: Seat, terms: Terms) -> Self {
        Self { from, to, terms }
    }
}

/// One side's part of a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Promise {
    /// Who is bound.
    pub by: Seat,
    /// Who is betrayed if it is broken.
    pub to: Seat,
    /// What is promised.
    pub terms: Terms,
}

impl Promise {
    /// A promise of these terms.
    pub const fn new(by: Seat, to: Seat, terms: Terms) -> Self {
        Self { by, to, terms }
    }
}

/// What has become of a promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// It still binds.
    Open,
    /// It was fulfilled.
    Kept,
    /// Its maker acted against it.
    Broken,
    /// It no longer binds, through no fault of its maker: a party is out, or the other side broke its word.
    Released,
}

impl Standing {
    /// `open`, `kept`, `broken` or `released`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Kept => "kept",
            Self::Broken => "broken",
            Self::Released => "released",
        }
    }
}
