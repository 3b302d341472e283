//! Going back and forth among a table's events.

use crate::{ActionError, Event, Table};

impl Table {
    /// Goes back to when there were only `count` events, and returns those taken back, oldest first.
    /// This is for looking back: it keeps nothing of them, as [`Table::undo`] does.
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

    /// Does events that were taken back again, with their comments and variations.
    ///
    /// # Errors
    /// At the first that can no longer be done. Those before it stay done.
    pub fn redo(&mut self, events: &[Event]) -> Result<(), ActionError> {
        for event in events {
            self.act(event.action().clone())?;
            if let Some(redone) = self.events.last_mut().filter(|_| event.is_annotated()) {
                let own = redone.annotations_mut();
                own.comments.add_missing(event.all_comments());
                own.variations.extend_from_slice(event.variations());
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
