//! Going back and forth among a table's events.

use crate::{Action, ActionError, Event, Table};
use game_core::Seats;

impl Table {
    /// Goes back to when there were only `count` events, and returns those taken back, oldest first.
    pub fn rewind(&mut self, count: usize) -> Vec<Event> {
        let taken_back = self.events.split_off(count.min(self.events.len()));
        self.now = self.start.clone();
        for event in &self.events {
            self.now.apply(event.action());
        }
        taken_back
    }

    /// Goes back to just before the move that followed the first `moves`, if there is one.
    pub fn rewind_to_ply(&mut self, moves: usize) {
        if moves < self.ply() {
            // That move is the last event that has so many before it.
            self.rewind(self.events.partition_point(|event| event.ply() <= moves) - 1);
        }
    }

    /// Takes back the last move, offer, answer or resignation by a person, and all that followed it.
    /// Returns what was taken back, which is nothing if no person has done any of these.
    pub fn undo(&mut self) -> Vec<Event> {
        // Someone who resigned a seat to a bot is no longer among the people.
        let resignations =
            self.events.iter().filter(|event| matches!(event.action(), Action::Resign(_)));
        let seats = self.people()
            | resignations.filter_map(|event| event.actor().seat()).collect::<Seats>();
        let counts = |event: &Event| {
            event.actor().seat().is_some_and(|seat| seats.contains(seat))
                && !matches!(event.action(), Action::Say(..) | Action::Replace(..))
        };
        self.events.iter().rposition(counts).map(|index| self.rewind(index)).unwrap_or_default()
    }

    /// Does events that were taken back again, with their comments and variations.
    ///
    /// # Errors
    /// At the first that can no longer be done. Those before it stay done.
    pub fn redo(&mut self, events: &[Event]) -> Result<(), ActionError> {
        for event in events {
            // An engine that came from a file does not become trusted by this.
            let trusted = self.trusted_engines.len();
            self.act(event.action().clone())?;
            self.trusted_engines.truncate(trusted);
            event.comments().iter().for_each(|comment| self.add_comment(comment));
            if let Some(redone) = self.events.last_mut() {
                event.variations().iter().for_each(|moves| redone.add_variation(moves.clone()));
            }
        }
        Ok(())
    }

    /// A new game from the same start, between the players who began this one.
    pub fn rematch(&self, seed: u64) -> Self {
        let mut table = Self { seed, preamble: Default::default(), ..self.clone() };
        table.rewind(0);
        table
    }
}
