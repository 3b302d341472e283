//! The clock. It runs for people whom the game awaits, by the time that the caller gives.

use crate::refusal::{Code, Refusal};
use crate::session::Session;
use crate::time_control::TimeControl;
use game_core::{Seat, Seats};
use game_table::{Action, Table};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The header in which a record carries a clock: `Clock: 10+5, 598s, 432s`.
const HEADER: &str = "Clock";

/// It is stored in the notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub(crate) control: TimeControl,
    /// By seat, as it was at `since`.
    pub(crate) left: Vec<Duration>,
    since: Duration,
    /// The seats whose time has been running since then.
    pub(crate) running: Vec<usize>,
}

/// A table's clock, as it stood when it was last [read](Self::at).
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ClockState {
    /// The [`TimeControl`] as text.
    pub control: String,
    /// The same in words.
    pub words: String,
    /// Each seat's milliseconds. A computer has none, since it keeps to limits of its own.
    pub left_ms: Vec<Option<u64>>,
    /// The seats whose time is running.
    pub running: Vec<Seat>,
    #[serde(skip)]
    since: Duration,
}

impl ClockState {
    /// The clock at the session's time `now`, if nothing has happened since.
    #[must_use]
    pub fn at(mut self, now: Duration) -> Self {
        let passed = now.saturating_sub(self.since).as_millis() as u64;
        for &seat in &self.running {
            self.left_ms[seat.index()] =
                self.left_ms[seat.index()].map(|it| it.saturating_sub(passed));
        }
        Self { since: self.since.max(now), ..self }
    }

    /// A seat's time as a clock shows it: `9:58`, `1:05:00` or `2d 23h`.
    pub fn face(&self, seat: Seat) -> Option<String> {
        let seconds = self.left_ms.get(seat.index()).copied()??.div_ceil(1000);
        let (minutes, hours) = (seconds / 60, seconds / 3600);
        Some(match hours {
            0 => format!("{minutes}:{:02}", seconds % 60),
            1..24 => format!("{hours}:{:02}:{:02}", minutes % 60, seconds % 60),
            _ => format!("{}d {}h", hours / 24, hours % 24),
        })
    }
}

impl Clock {
    pub(crate) fn new(control: TimeControl, seats: usize) -> Self {
        let left = vec![control.at_the_start(); seats];
        Self { control, left, since: Duration::ZERO, running: Vec::new() }
    }

    fn read(text: &str, seats: usize) -> Option<Self> {
        let mut fields = text.split(',');
        let fresh = Self::new(fields.next()?.parse().ok()?, seats);
        let seconds = |field: &str| field.trim().strip_suffix('s')?.parse::<u32>().ok();
        let left = fields.map(|field| Some(Duration::from_secs(seconds(field)?.into())));
        match left.collect::<Option<Vec<_>>>()? {
            left if left.is_empty() => Some(fresh),
            left => (left.len() == seats).then_some(Self { left, ..fresh }),
        }
    }

    fn text(&self) -> String {
        let left = self.left.iter().map(|left| format!(", {}s", left.as_millis().div_ceil(1000)));
        left.fold(self.control.to_string(), |text, left| text + &left)
    }

    /// The running seat whose time ends first, and when.
    fn deadline(&self) -> Option<(Seat, Duration)> {
        let seat = *self.running.iter().min_by_key(|&&seat| self.left[seat])?;
        Some((Seat::new(seat), self.since.saturating_add(self.left[seat])))
    }
}

impl TimeControl {
    /// Writes a full clock into a table's record, for [`Session::with_clock_of_record`].
    pub fn set_on(self, table: &mut Table) {
        table.set_header(HEADER, &self.to_string());
    }
}

impl Session {
    /// For a frontend at one screen that stores only the record: runs the clock that the record has,
    /// if any, and keeps it up to date there. Its time then counts from now, which is zero.
    #[must_use]
    pub fn with_clock_of_record(mut self) -> Self {
        let seats = self.all_seats().len();
        if let Some(clock) = self.table.header(HEADER).and_then(|text| Clock::read(text, seats)) {
            self.notes_mut().clock = Some(clock);
            self.records_clock = true;
            self.read_clock(Duration::ZERO);
        }
        self
    }

    /// Takes the time that has run off the clock, so that it is stored. At one screen, where a
    /// closed table's time is nobody's, do so before closing.
    pub fn read_clock(&mut self, now: Duration) {
        self.wind_clock(None, now);
    }

    /// Charges those whose time was running, rewards a `mover` among them, and starts the clocks of
    /// those who are awaited now.
    pub(crate) fn wind_clock(&mut self, mover: Option<Seat>, now: Duration) {
        let Some(mut clock) = self.notes.clock.clone() else { return };
        for &seat in &clock.running {
            let left = clock.left[seat].saturating_sub(now.saturating_sub(clock.since));
            let has_moved = mover == Some(Seat::new(seat));
            clock.left[seat] = if has_moved { clock.control.after_a_move(left) } else { left };
        }
        let awaited = if self.is_waiting() { Seats::NONE } else { self.table.awaited() };
        clock.running = (awaited & self.table.people()).iter().map(Seat::index).collect();
        clock.since = now;
        if self.records_clock {
            self.table.set_header(HEADER, &clock.text());
        }
        if self.notes.clock.as_ref() != Some(&clock) {
            self.notes_mut().clock = Some(clock);
        }
    }

    /// Lets the clock go on from `now` as it was left, whatever time has passed.
    pub(crate) fn restart_clock(&mut self, now: Duration) {
        if self.notes.clock.is_some() {
            self.notes_mut().clock.iter_mut().for_each(|clock| clock.since = now);
            self.read_clock(now);
        }
    }

    /// Whether a clock has yet to start, as at a table that was made with its seats full.
    pub(crate) fn clock_is_due(&self) -> bool {
        let is_stopped = self.notes.clock.as_ref().is_some_and(|clock| clock.running.is_empty());
        is_stopped && !self.is_waiting() && !(self.table.awaited() & self.table.people()).is_empty()
    }

    /// When someone's time will be up, if a clock is running.
    pub fn deadline(&self) -> Option<Duration> {
        Some(self.notes.clock.as_ref()?.deadline()?.1)
    }

    /// The seat whose time is up, although it has yet to lose by that.
    pub(crate) fn overdue(&self, now: Duration) -> Option<Seat> {
        self.notes.clock.as_ref()?.deadline().filter(|(_, time)| *time <= now).map(|(seat, _)| seat)
    }

    pub(crate) fn call_time(&mut self, seat: Seat, now: Duration) -> Result<(), Refusal> {
        self.act(Action::Forfeit(seat, Action::OUT_OF_TIME.to_owned()), now)
    }

    /// Refuses what would have a person play on in one of these seats with no time.
    pub(crate) fn check_time_left(&self, seats: Seats) -> Result<(), Refusal> {
        let is_out = |clock: &Clock| seats.iter().any(|seat| clock.left[seat.index()].is_zero());
        Code::Illegal.unless(!self.notes.clock.as_ref().is_some_and(is_out), "time has run out")
    }

    pub(crate) fn clock_state(&self) -> Option<ClockState> {
        let clock = self.notes.clock.as_ref()?;
        let is_timed =
            |seat| self.table.people().contains(seat) || self.notes.person(seat).is_some();
        let left = |seat: Seat| is_timed(seat).then(|| clock.left[seat.index()].as_millis() as u64);
        Some(ClockState {
            control: clock.control.to_string(),
            words: clock.control.words(),
            left_ms: self.all_seats().iter().map(left).collect(),
            running: clock.running.iter().copied().map(Seat::new).collect(),
            since: clock.since,
        })
    }
}
