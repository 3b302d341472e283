//! Reading the variations of format 2: other moves that could have been made, in parentheses.

use super::FORMAT;
use super::limits::Limits;
use super::variation_number::{LineNumbers, TypedNumber};
use crate::situation::Situation;
use crate::{ActionError, Event, Table};
use std::sync::Arc;

/// Keeps the lines that are interrupted, while the table that is being read into stands for the
/// innermost variation.
pub(super) struct Variations {
    /// Whether one may stand before the game's first move.
    may_open_the_game: bool,
    limits: Limits,
    interrupted: Vec<Interrupted>,
    present: Line,
    /// The events of all lines but the present one.
    pub(super) events_elsewhere: usize,
}

#[derive(Default)]
struct Line {
    /// The index of its last move, and what that was made in.
    last_move: Option<(usize, Situation)>,
    numbers: LineNumbers,
    /// How many events it had when a variation of it last ended.
    closed_at: Option<usize>,
}

struct Interrupted {
    table: Table,
    moves: Line,
    /// The line of the text that has the `(`.
    line: usize,
}

impl Variations {
    pub(super) fn new(format: u32, limits: Limits) -> Self {
        Self {
            may_open_the_game: format >= FORMAT,
            limits,
            interrupted: Vec::new(),
            present: Line::default(),
            events_elsewhere: 0,
        }
    }

    /// The line of the text on which the innermost variation began, if one is open.
    pub(super) fn open_since(&self) -> Option<usize> {
        self.interrupted.last().map(|outer| outer.line)
    }

    pub(super) fn before_move(&mut self, table: &Table) {
        self.present.last_move = Some((table.events.len(), table.now.clone()));
    }

    /// Refuses the first move of a variation if its number says that it was meant for elsewhere.
    pub(super) fn after_move(&mut self, table: &Table, typed: TypedNumber) -> Result<(), String> {
        let numbers = &mut self.present.numbers;
        let outer = self.interrupted.last().filter(|_| table.events.len() == 1);
        numbers.count(&table.events, typed);
        match outer.filter(|_| self.limits == Limits::Enforced) {
            Some(outer) => outer.moves.numbers.check_variation(typed, numbers),
            None => Ok(()),
        }
    }

    pub(super) fn open(&mut self, table: &mut Table, line: usize) -> Result<(), String> {
        if self.interrupted.len() >= Table::DEEPEST_VARIATION {
            return Err(ActionError::NestedTooDeep.to_string());
        }
        let start = match &self.present.last_move {
            Some((_, state)) => state,
            None if self.may_open_the_game && self.interrupted.is_empty() => &table.start,
            None => return Err("a variation must follow the move that it replaces".to_owned()),
        };
        let inner = Table {
            start: start.clone(),
            now: start.clone(),
            seed: table.seed,
            events: Vec::new(),
            preamble: Arc::default(),
            person_names: Vec::new(),
        };
        self.events_elsewhere += table.events.len();
        let numbers = self.present.numbers.for_variation();
        let moves = std::mem::replace(&mut self.present, Line { numbers, ..Line::default() });
        self.interrupted.push(Interrupted { table: std::mem::replace(table, inner), moves, line });
        Ok(())
    }

    pub(super) fn close(&mut self, table: &mut Table) -> Result<(), String> {
        let outer = self.interrupted.pop().ok_or("this `)` closes no variation")?;
        let Table { events, .. } = std::mem::replace(table, outer.table);
        self.events_elsewhere = self.events_elsewhere - table.events.len() + events.len();
        if events.is_empty() {
            return Err("a variation needs a move".to_owned());
        }
        self.present = Line { closed_at: Some(table.events.len()), ..outer.moves };
        self.of_last_move(table).push(events);
        Ok(())
    }

    /// The first move of the variation that has ended, if no event has come since.
    pub(super) fn just_closed<'t>(&self, table: &'t mut Table) -> Option<&'t mut Event> {
        self.present.closed_at.filter(|&events| events == table.events.len())?;
        self.of_last_move(table).last_mut()?.first_mut()
    }

    fn of_last_move<'t>(&self, table: &'t mut Table) -> &'t mut Vec<Vec<Event>> {
        match self.present.last_move {
            Some((index, _)) => &mut table.events[index].annotations_mut().variations,
            None => &mut Arc::make_mut(&mut table.preamble).variations,
        }
    }

    /// Gives the table its main line back, after an error.
    pub(super) fn abandon(self, table: &mut Table) {
        if let Some(main) = self.interrupted.into_iter().next() {
            *table = main.table;
        }
    }
}
