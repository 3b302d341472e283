//! Talk, offers and promises.

use crate::limits;
use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::{Answer, Offer, Pledge, Seat, Standing};
use game_table::{Action, ActionError, Event, Table};
use serde::Serialize;
use std::time::Duration;

/// Promises that were kept or released are told in the story; only so many are also listed.
const SETTLED_PROMISES_LISTED: usize = 12;

/// The bargaining at a table, as one person sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct DealsState {
    /// The offers that wait for an answer, oldest first.
    pub pending: Vec<PendingOffer>,
    /// The open promises, then the broken ones among the latest others, each with the newest first.
    pub promises: Vec<PromiseMade>,
    /// The offers that the person can make.
    pub possible: Vec<OfferTerms>,
    /// The number of the offer that a plain "accept" from this person means: the newest made to them.
    pub to_answer: Option<usize>,
}

/// An offer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct OfferTerms {
    /// Who offers.
    pub from: Seat,
    /// Who may accept.
    pub to: Seat,
    /// The terms, as [`Request::Offer`](crate::Request::Offer) takes them.
    pub terms: String,
    /// The offer as its maker would say it.
    pub words: String,
}

/// An offer that waits for an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PendingOffer {
    /// Its number, which no other offer at the table ever has.
    pub offer: usize,
    /// What is offered.
    #[serde(flatten)]
    pub terms: OfferTerms,
}

/// A promise, and what became of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct PromiseMade {
    /// Who is bound.
    pub by: Seat,
    /// Who is betrayed if it is broken.
    pub to: Seat,
    /// A phrase that follows "promises".
    pub words: String,
    /// `open`, `kept`, `broken` or `released`.
    pub standing: &'static str,
}

impl DealsState {
    /// The offer that [`DealsState::to_answer`] names.
    pub fn offer_to_answer(&self) -> Option<&PendingOffer> {
        self.pending.iter().find(|pending| Some(pending.offer) == self.to_answer)
    }
}

impl OfferTerms {
    fn of(table: &Table, offer: Offer) -> Self {
        Self {
            from: offer.from,
            to: offer.to,
            terms: offer.terms.text(table.game().info()),
            words: table.game().offer_words(offer),
        }
    }
}

impl Session {
    pub(crate) fn deals_for(&self, person: &str) -> DealsState {
        let table = &self.table;
        let possible = self.playing_seat(person).map(|seat| table.possible_offers(seat));
        let proposals = (self.notes.offer_offset..).zip(table.ledger().proposals());
        let pending: Vec<PendingOffer> = proposals
            .filter(|(_, proposal)| proposal.answer == Answer::Pending && !self.is_over())
            .map(|(offer, it)| PendingOffer { offer, terms: OfferTerms::of(table, it.offer) })
            .collect();
        // At one screen, the offers to the seat that has the keyboard come before the others'.
        let (own, seat) = (self.played_seats(person), self.seat_of(person));
        let to_them = pending.iter().filter(|pending| own.contains(pending.terms.to));
        let to_answer = to_them.max_by_key(|it| Some(it.terms.to) == seat).map(|it| it.offer);
        let possible = possible.into_iter().flatten().map(|offer| OfferTerms::of(table, offer));
        DealsState { pending, promises: promises(table), possible: possible.collect(), to_answer }
    }

    pub(crate) fn say(&mut self, person: &str, text: String, now: Duration) -> Result<(), Refusal> {
        let seat = self.own_seat(person)?;
        let cost = |event: &Event| match event.action() {
            Action::Say(speaker, words) if *speaker == seat => {
                words.len().max(limits::LEAST_TALK_BYTES)
            }
            _ => 0,
        };
        let said = || self.table.events().iter().map(cost).sum::<usize>();
        Code::Full.unless(
            self.is_at_one_screen() || said() < limits::TALK_BYTES_PER_SEAT,
            "this table holds no more of your talk",
        )?;
        self.act(Action::Say(seat, text), now)
    }

    pub(crate) fn offer(
        &mut self,
        person: &str,
        (to, terms): (usize, &str),
        now: Duration,
    ) -> Result<(), Refusal> {
        let seat = self.playing_seat(person)?;
        Code::TooFast.unless(
            self.is_at_one_screen()
                || self.offers_in_this_move(seat) < limits::OFFERS_PER_SEAT_AND_MOVE,
            "wait for the next move before you make more offers",
        )?;
        let info = self.table.game().info();
        let mut possible = self.table.possible_offers(seat).into_iter();
        let offer = possible.find(|one| one.to.index() == to && one.terms.text(info) == terms);
        self.act(Action::Offer(offer.ok_or(ActionError::ImpossibleOffer)?), now)
    }

    pub(crate) fn offers_in_this_move(&self, seat: Seat) -> usize {
        let latest = self.table.ledger().proposals().iter().rev();
        latest
            .take_while(|proposal| proposal.ply == self.table.ply())
            .filter(|proposal| proposal.offer.from == seat)
            .count()
    }

    /// Answers the offer with this number, and never one that took its place.
    pub(crate) fn answer(
        &mut self,
        person: &str,
        (number, accept): (usize, bool),
        now: Duration,
    ) -> Result<(), Refusal> {
        // An offer is no secret, so at one screen it is answered whoever has the keyboard.
        if !self.is_at_one_screen() {
            self.playing_seat(person)?;
        }
        let index = number.checked_sub(self.notes.offer_offset);
        let offer = index
            .and_then(|index| self.table.ledger().proposals().get(index))
            .filter(|proposal| proposal.answer == Answer::Pending)
            .ok_or_else(|| Code::Stale.because("that offer is no longer on the table"))?
            .offer;
        let is_theirs = self.played_seats(person).contains(offer.to);
        Code::Forbidden.unless(is_theirs, "that offer was made to another seat")?;
        self.act(if accept { Action::Accept(offer) } else { Action::Decline(offer) }, now)
    }
}

/// A betrayal is remembered for the whole game.
fn promises(table: &Table) -> Vec<PromiseMade> {
    let newest = || table.ledger().pledges().iter().rev();
    let open = newest().filter(|pledge| pledge.standing == Standing::Open);
    let mut others = 0;
    let settled = newest().filter(|pledge| match pledge.standing {
        Standing::Open => false,
        Standing::Broken => true,
        _ => {
            others += 1;
            others <= SETTLED_PROMISES_LISTED
        }
    });
    let listed = |pledge: &Pledge| PromiseMade {
        by: pledge.promise.by,
        to: pledge.promise.to,
        words: table.game().promise_words(pledge.promise),
        standing: pledge.standing.name(),
    };
    open.chain(settled).map(listed).collect()
}
