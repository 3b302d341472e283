//! The computers: they think on another thread, and act at a pace that a person can follow.

use crate::job::{Job, POLL};
use game_table::{Action, Computers, Table};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// The least time between two moves, in which to see the first.
const PACE: Duration = Duration::from_millis(500);
/// The least time between two moves while a person could act too.
const GRACE: Duration = Duration::from_millis(1800);

#[derive(Default)]
pub(super) struct Bots {
    computers: Arc<Mutex<Computers>>,
    state: State,
    /// Since when nothing has changed and nothing has held the bots.
    free_since: Option<Instant>,
    hurried: bool,
    pub(super) paused: bool,
}

#[derive(Default)]
enum State {
    /// Only people can carry the game on.
    #[default]
    Idle,
    Thinking(Job<Vec<Action>>),
    Ready(Vec<Action>),
}

impl Bots {
    /// Drops whatever was thought about the table before it changed, and starts again.
    pub(super) fn consider(&mut self, table: &Table) {
        (self.state, self.free_since, self.hurried) = (State::Idle, None, false);
        if Computers::may_act(table) {
            let (computers, table) = (Arc::clone(&self.computers), table.clone());
            self.state = State::Thinking(Job::start(move |stop| {
                computers.lock().unwrap_or_else(PoisonError::into_inner).next(&table, stop)
            }));
        }
    }

    /// Lets the next action come without a wait, also during a pause.
    pub(super) fn hurry(&mut self) {
        self.hurried = true;
    }

    /// The dots that show thought, while there is any.
    pub(super) fn thinking(&self) -> Option<&'static str> {
        if let State::Thinking(job) = &self.state { Some(job.dots()) } else { None }
    }

    /// The actions that are due. `held` says that a person is in the middle of something.
    pub(super) fn due(&mut self, table: &Table, held: bool, now: Instant) -> Option<Vec<Action>> {
        if let State::Thinking(job) = &mut self.state
            && let Some(actions) = job.finished()
        {
            self.state = if actions.is_empty() { State::Idle } else { State::Ready(actions) };
        }
        if held || (self.paused && !self.hurried) {
            self.free_since = None;
            return None;
        }
        let waited = now.duration_since(*self.free_since.get_or_insert(now));
        let could_act = table.people_out_of_turn() | (table.awaited() & table.people());
        let pace = if could_act.is_empty() { PACE } else { GRACE };
        match &mut self.state {
            State::Ready(actions) if self.hurried || waited >= pace => {
                Some(std::mem::take(actions))
            }
            _ => None,
        }
    }

    /// How soon [`Bots::due`] should be asked again, if at all before there is input.
    pub(super) fn wake(&self) -> Option<Duration> {
        match self.state {
            State::Idle => None,
            State::Ready(_) if self.free_since.is_none() => None,
            _ => Some(POLL),
        }
    }
}
