//! When a player is asked, and what comes of its answer. Agents and programs share these rules.

use crate::Turn;
use game_core::{Rng, Seat};
use game_search::Stop;
use game_session::{Bookmark, Refusal, Request};
use game_table::extension::{Driver, Fault};
use game_table::{Action, Event, Table};
use std::time::Duration;

/// So many refused decisions in a row forfeit.
const TRIES: usize = 3;

/// A request, unless it is malformed.
pub(crate) type Decision = Result<Request, Refusal>;

/// What an agent and a program differ in.
pub(crate) trait Decider: Send + 'static {
    fn acts_out_of_turn(&self) -> bool;

    fn decide(&mut self, turn: &mut Turn, time: Duration) -> Result<Decision, Fault>;

    /// Gets ready for a new turn, after one that was cut short.
    fn catch_up(&mut self, _time: Duration, _stop: &Stop) -> Result<(), Fault> {
        Ok(())
    }

    /// Tells it whether its decision was taken.
    fn acknowledge(&mut self, _refusal: Option<&Refusal>) {}

    fn finish(&mut self, end: &Turn);

    /// See [`Driver::must_restart`].
    fn is_inherited(&self) -> bool {
        false
    }
}

pub(crate) struct SeatDriver<D> {
    decider: D,
    seat: Seat,
    seed: u32,
    bookmark: Bookmark,
    /// How many events it has been told of, and the last of them.
    told: usize,
    last_told: Option<Event>,
    /// It went on at its last turn, perhaps until it is needed.
    went_on: Option<bool>,
}

/// The seed for a player's own randomness. It is cut short because the whole number could be turned
/// back into the table's seed, which gives away chance.
pub(crate) fn seed_of(table: &Table, seat: Seat) -> u32 {
    Rng::derive(table.seed(), &[u64::MAX, seat.index() as u64]).next_u64() as u32
}

impl<D: Decider> SeatDriver<D> {
    pub(crate) fn boxed(decider: D, table: &Table, seat: Seat) -> Box<dyn Driver> {
        let (seed, bookmark) = (seed_of(table, seat), Bookmark::default());
        Box::new(Self { decider, seat, seed, bookmark, told: 0, last_told: None, went_on: None })
    }

    /// After an undo, the story starts afresh.
    fn notice_undo(&mut self, table: &Table) {
        let same_place = self.told.checked_sub(1).and_then(|index| table.events().get(index));
        // Clones of an event share its action, so the address tells it from an equal one.
        let address = |event: &Event| std::ptr::from_ref(event.action());
        if same_place.map(address) != self.last_told.as_ref().map(address) {
            (self.bookmark, self.told, self.last_told, self.went_on) = Default::default();
        }
    }

    fn is_asked(&self, table: &Table) -> bool {
        let mut news =
            table.events()[self.told..].iter().filter(|it| it.actor().seat() != Some(self.seat));
        let is_offer =
            |event: &Event| matches!(event.action(), Action::Offer(offer) if offer.to == self.seat);
        table.awaited().contains(self.seat)
            || self.decider.acts_out_of_turn()
                && match self.went_on {
                    None => true,
                    Some(false) => news.next().is_some(),
                    Some(true) => news.any(is_offer),
                }
                && !table.view(self.seat.into()).out.contains(&self.seat)
    }

    fn begin_turn(&mut self, table: &Table, stop: &Stop) -> Turn {
        (self.told, self.last_told) = (table.events().len(), table.events().last().cloned());
        self.went_on = None;
        Turn::new(table, self.seat, self.seed, &mut self.bookmark, stop)
    }
}

impl<D: Decider> Driver for SeatDriver<D> {
    fn decide(&mut self, table: &Table, time: Duration, stop: &Stop) -> Result<Vec<Action>, Fault> {
        self.notice_undo(table);
        if !self.is_asked(table) {
            return Ok(Vec::new());
        }
        self.decider.catch_up(time, stop)?;
        let (mut turn, mut tries) = (self.begin_turn(table, stop), 0);
        loop {
            let decision = self.decider.decide(&mut turn, time)?;
            let went_on = match decision {
                Ok(Request::GoOn { until_needed }) => Some(until_needed),
                _ => None,
            };
            let taken = decision.and_then(|request| turn.conclude(request));
            self.decider.acknowledge(taken.as_ref().err());
            tries += 1;
            match taken {
                Ok(actions) => {
                    self.went_on = went_on;
                    return Ok(actions);
                }
                Err(refusal) if tries == TRIES => {
                    let cause = format!("{TRIES} decisions in a row were refused ({refusal})");
                    return Err(Fault(cause));
                }
                Err(refusal) => turn.ask_again(refusal),
            }
        }
    }

    fn finish(&mut self, table: &Table) {
        self.notice_undo(table);
        let end = self.begin_turn(table, &Stop::new());
        self.decider.finish(&end);
    }

    fn must_restart(&self) -> bool {
        self.decider.is_inherited()
    }
}
