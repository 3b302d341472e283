use crate::{Game, Offer, Promise, Seat, Standing};

/// An unanswered offer lapses after this many moves.
const OFFER_LIFE: usize = 12;

/// Every offer made in a game, and what became of each promise. It is a bot's memory of who kept
/// faith, and is rebuilt from the record.
#[derive(Clone, Debug, Default)]
pub struct Ledger {
    ply: usize,
    proposals: Vec<Proposal>,
    pledges: Vec<Pledge>,
    /// Indices of what can still change, so that a move costs the same however long the game is.
    pending: Vec<usize>,
    open: Vec<usize>,
    last_talk: [Option<usize>; Seat::LIMIT],
}

/// An offer that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proposal {
    /// The offer.
    pub offer: Offer,
    /// The number of moves made before it.
    pub ply: usize,
    /// What became of it.
    pub answer: Answer,
}

/// What became of an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// It waits for an answer.
    Pending,
    /// It is a deal.
    Accepted,
    /// It was turned down.
    Declined,
    /// It grew old, stopped making sense, or gave way to a newer offer.
    Lapsed,
}

/// A promise that was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pledge {
    /// The promise.
    pub promise: Promise,
    /// The index in [`Ledger::proposals`] of the deal that it is part of.
    pub deal: usize,
    /// What has become of it.
    pub standing: Standing,
    /// The number of moves that had been made when it came to stand so.
    pub ply: usize,
}

impl Ledger {
    /// The number of moves seen.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Every offer, oldest first.
    pub fn proposals(&self) -> &[Proposal] {
        &self.proposals
    }

    /// Every promise, oldest first.
    pub fn pledges(&self) -> &[Pledge] {
        &self.pledges
    }

    /// The offers that wait for an answer: at most one from any seat to any other.
    pub fn pending(&self) -> impl Iterator<Item = Offer> {
        self.pending.iter().map(|&index| self.proposals[index].offer)
    }

    /// The promises that still bind.
    pub fn open(&self) -> impl Iterator<Item = Promise> {
        self.open.iter().map(|&index| self.pledges[index].promise)
    }

    /// The offers that `from` can make now: those that the game allows, less any that are on the
    /// table already or would promise nothing new.
    pub fn possible_offers<G: Game>(&self, game: &G, from: Seat) -> Vec<Offer> {
        let Some(deals) =
            G::deals().filter(|_| from.index() < game.seat_count() && game.outcome().is_none())
        else {
            return Vec::new();
        };
        let is_new = |promise: &Promise| self.open().all(|open| open != *promise);
        (0..game.seat_count())
            .map(Seat::new)
            .filter(|&to| to != from)
            .flat_map(|to| {
                deals
                    .terms(game, from, to)
                    .into_iter()
                    .map(move |terms| Offer::new(from, to, terms))
            })
            .filter(|&offer| {
                self.pending().all(|pending| pending != offer)
                    && deals.promises(offer).iter().any(is_new)
            })
            .collect()
    }

    /// The number of moves that had been made when the seat last said something.
    pub fn last_talk(&self, seat: Seat) -> Option<usize> {
        self.last_talk[seat.index()]
    }

    /// Notes that the seat said something.
    pub fn hear(&mut self, seat: Seat) {
        self.last_talk[seat.index()] = Some(self.ply);
    }

    /// Notes one of the [possible offers](Self::possible_offers), in place of any earlier one from
    /// the same seat to the same seat.
    pub fn propose(&mut self, offer: Offer) {
        self.answer(offer.from, offer.to, Answer::Lapsed);
        self.pending.push(self.proposals.len());
        self.proposals.push(Proposal { offer, ply: self.ply, answer: Answer::Pending });
    }

    /// Turns down the pending offer from `from` to `to`, and returns it if there was one.
    pub fn decline(&mut self, from: Seat, to: Seat) -> Option<Offer> {
        self.answer(from, to, Answer::Declined).map(|deal| self.proposals[deal].offer)
    }

    /// Accepts the pending offer from `from` to `to`, and returns it if there was one.
    pub fn accept<G: Game>(&mut self, from: Seat, to: Seat) -> Option<Offer> {
        let deals = G::deals()?;
        let deal = self.answer(from, to, Answer::Accepted)?;
        let offer = self.proposals[deal].offer;
        for promise in deals.promises(offer) {
            if self.open().all(|open| open != promise) {
                self.open.push(self.pledges.len());
                self.pledges.push(Pledge {
                    promise,
                    deal,
                    standing: Standing::Open,
                    ply: self.ply,
                });
            }
        }
        Some(offer)
    }

    /// Notes a legal move, and returns the promises that it settled. A seat that is betrayed is
    /// released from all that it promised its betrayer.
    pub fn observe<G: Game>(&mut self, before: &G, mv: G::Move, after: &G) -> Vec<Pledge> {
        self.ply += 1;
        let Some(deals) = G::deals() else { return Vec::new() };
        let over = after.outcome().is_some();

        self.pending.retain(|&index| {
            let Proposal { offer, ply, answer } = &mut self.proposals[index];
            if over
                || self.ply - *ply > OFFER_LIFE
                || !deals.terms(after, offer.from, offer.to).contains(&offer.terms)
            {
                *answer = Answer::Lapsed;
            }
            *answer == Answer::Pending
        });

        let verdicts: Vec<(Promise, Standing)> =
            self.open().map(|promise| (promise, deals.judge(before, mv, after, promise))).collect();
        let betrayed = |promise: Promise| {
            let against = |other: &Promise| (other.by, other.to) == (promise.to, promise.by);
            verdicts.iter().any(|(other, verdict)| *verdict == Standing::Broken && against(other))
        };
        let mut settled = Vec::new();
        for (index, &(promise, verdict)) in
            std::mem::take(&mut self.open).into_iter().zip(&verdicts)
        {
            let released = verdict == Standing::Open && (over || betrayed(promise));
            self.pledges[index].standing = if released { Standing::Released } else { verdict };
            match self.pledges[index].standing {
                Standing::Open => self.open.push(index),
                _ => {
                    self.pledges[index].ply = self.ply;
                    settled.push(self.pledges[index]);
                }
            }
        }
        settled
    }

    fn answer(&mut self, from: Seat, to: Seat, answer: Answer) -> Option<usize> {
        let position = self.pending().position(|offer| (offer.from, offer.to) == (from, to))?;
        let index = self.pending.remove(position);
        self.proposals[index].answer = answer;
        Some(index)
    }
}
