//! How long someone who is away keeps their seat.

use crate::limits::{LEAST_ABSENCE, LONGEST_ABSENCE};
use crate::notes::Person;
use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::Seat;
use std::time::Duration;

impl Session {
    /// Notes the pace of a game among people, by which an absence is judged.
    pub(crate) fn note_move(&mut self, mover: Option<Seat>, now: Duration) {
        if self.is_at_one_screen() || self.notes.people.len() < 2 {
            return;
        }
        let is_by_person = mover.is_some_and(|seat| self.table.people().contains(seat));
        let notes = self.notes_mut();
        if let Some(before) = notes.moved_at.replace(now).filter(|_| is_by_person) {
            notes.slowest_move = notes.slowest_move.max(now.saturating_sub(before));
        }
    }

    /// Refuses to take a seat from someone who is here, is on the clock, or may yet come back.
    pub(crate) fn check_abandoned(&self, other: &Person, now: Duration) -> Result<(), Refusal> {
        let name = &other.name;
        Code::Forbidden
            .unless(!self.is_present(&other.id), format_args!("{name} is still here"))?;
        Code::Forbidden.unless(
            self.notes.clock.is_none()
                || self.is_waiting()
                || self.check_time_left(Seat::new(other.seat).into()).is_err(),
            format_args!("{name} keeps the seat until their time runs out"),
        )?;
        let left_at = self.left_at.get(&other.id).copied();
        let fair = self.notes.slowest_move.saturating_mul(2).clamp(LEAST_ABSENCE, LONGEST_ABSENCE);
        let since = left_at.max(self.notes.moved_at).unwrap_or(self.opened);
        // They may have been here until the table was last closed.
        let until = since.saturating_add(fair).max(self.opened.saturating_add(LEAST_ABSENCE));
        let time = match until.saturating_sub(now).as_millis().div_ceil(1000) {
            0 => return Ok(()),
            seconds @ ..=120 => format!("{seconds} s"),
            seconds @ ..=7200 => format!("{} minutes", seconds.div_ceil(60)),
            seconds => format!("{} hours", seconds.div_ceil(3600)),
        };
        Err(Code::Forbidden.because(format_args!("{name} has another {time} to come back")))
    }
}
