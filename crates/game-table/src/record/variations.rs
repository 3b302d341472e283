//! Reading the variations of format 2: other moves that could have been made, in parentheses.

use crate::state::State;
use crate::{Event, Table};
use std::sync::Arc;

/// Keeps the lines that are interrupted, while the table that is being read into stands for the
/// innermost variation.
#[derive(Default)]
pub(super) struct Variations {
    interrupted: Vec<Interrupted>,
    /// The index of the present line's last move, and what it was made in.
    last_move: Option<(usize, State)>,
    /// The events of all lines but the present one.
    pub(super) events_elsewhere: usize,
}

struct Interrupted {
    table: Table,
    last_move: (usize, State),
    /// The line of the text that has the `(`.
    line: usize,
}

impl Variations {
    /// The line of the text on which the innermost variation began, if one is open.
    pub(super) fn open_since(&self) -> Option<usize> {
        self.interrupted.last().map(|outer| outer.line)
    }

    pub(super) fn before_move(&mut self, table: &Table) {
        self.last_move = Some((table.events.len(), table.now.clone()));
    }

    pub(super) fn open(&mut self, table: &mut Table, line: usize) -> Result<(), String> {
        if self.interrupted.len() >= Table::DEEPEST_VARIATION {
            return Err(format!("variations can be nested {} deep", Table::DEEPEST_VARIATION));
        }
        let last_move = self.last_move.take();
        let last_move = last_move.ok_or("a variation must follow the move that it replaces")?;
        let inner = Table {
            start: last_move.1.clone(),
            now: last_move.1.clone(),
            seed: table.seed,
            events: Vec::new(),
            preamble: Arc::default(),
            person_names: Vec::new(),
            trusted_engines: Vec::new(),
        };
        self.events_elsewhere += table.events.len();
        let table = std::mem::replace(table, inner);
        self.interrupted.push(Interrupted { table, last_move, line });
        Ok(())
    }

    pub(super) fn close(&mut self, table: &mut Table) -> Result<(), String> {
        let outer = self.interrupted.pop().ok_or("this `)` closes no variation")?;
        let Table { mut events, preamble, .. } = std::mem::replace(table, outer.table);
        self.events_elsewhere = self.events_elsewhere - table.events.len() + events.len();
        let first = events.first_mut().ok_or("a variation needs a move")?;
        let comments = [&preamble.comments, first.comments()].concat();
        *first = Event::annotated(first, comments, first.variations().to_vec());
        table.events[outer.last_move.0].add_variation(events);
        self.last_move = Some(outer.last_move);
        Ok(())
    }

    /// Gives the table its main line back, after an error.
    pub(super) fn abandon(self, table: &mut Table) {
        if let Some(main) = self.interrupted.into_iter().next() {
            *table = main.table;
        }
    }
}
