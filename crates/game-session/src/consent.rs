//! Who must agree to a take-back, and a request that waits for them.

use crate::notes::Remark;
use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::{Seat, Seats};
use game_table::Action;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Which way a take-back goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum TakeBackKind {
    /// Back.
    Undo,
    /// Forward again.
    Redo,
}

/// A request for a take-back, while it lacks someone's consent. It is stored in the notes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Asked {
    pub(crate) number: usize,
    pub(crate) kind: TakeBackKind,
    pub(crate) by: usize,
    /// The index of the first event that it takes back or puts in.
    pub(crate) index: usize,
    /// The number of events when it was made.
    pub(crate) after: usize,
    pub(crate) waiting_for: Vec<usize>,
    #[serde(skip)]
    pub(crate) time: Duration,
}

impl Asked {
    pub(crate) fn by(&self) -> Seat {
        Seat::new(self.by)
    }

    pub(crate) fn waiting_for(&self) -> Seats {
        self.waiting_for.iter().copied().map(Seat::new).collect()
    }
}

impl Session {
    /// The seats of the people who made the events that an undo from `index` would take away,
    /// whoever plays those seats now.
    ///
    /// # Errors
    /// If one of them has no seat any more, and so cannot be asked.
    pub(crate) fn makers_from(&self, index: usize) -> Result<Seats, Refusal> {
        let (mut people, mut makers) = (self.first_people, Seats::NONE);
        for (at, event) in self.table.events().iter().enumerate() {
            let is_lost = |action: &Action| action.is_play() && !self.table.outlasts_undo(action);
            let goes = at == index || at > index && is_lost(event.action());
            if let Some(seat) = event.actor().seat().filter(|&it| goes && people.contains(it)) {
                makers = makers | self.seats_of_maker(seat, at)?;
            }
            people = self.people_after(event, people);
        }
        Ok(makers)
    }

    fn seats_of_maker(&self, seat: Seat, event: usize) -> Result<Seats, Refusal> {
        if self.is_at_one_screen() {
            return Ok(seat.into());
        }
        let holder = self.notes.person(seat);
        let (name, seats) = match self.notes.former_person_at(seat, event) {
            _ if holder.is_some_and(|it| it.since <= event) => return Ok(seat.into()),
            Some(former) => (former.name.as_str(), self.seats_of(&former.id)),
            None if event < self.notes.forgotten_until => ("someone", Seats::NONE),
            // It came with a record, so whoever has the seat speaks for it.
            None => return Ok(holder.map_or(Seats::NONE, |_| seat.into())),
        };
        Code::Illegal.unless(
            !seats.is_empty(),
            format_args!(
                "that would undo a move by {name}, who has left the table and cannot agree"
            ),
        )?;
        Ok(seats)
    }

    /// What could be redone is not stored, so a request for it does not outlast a restart.
    pub(crate) fn drop_request_to_redo(&mut self) {
        let is_redo = |asked: &Asked| asked.kind == TakeBackKind::Redo;
        let Some(asked) = self.notes.take_back.clone().filter(is_redo) else { return };
        let words = "The request to redo has lapsed, since the table was closed.".to_owned();
        let (after, seat) = (asked.after, asked.by);
        let notes = self.notes_mut();
        notes.take_back = None;
        notes.add_remark(Remark { after, about_seating: false, seat, to: None, words });
    }
}
