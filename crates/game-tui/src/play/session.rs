//! The table, kept on disk after every change, and what can be redone.

use game_table::{Action, ActionError, Autosave, Event, Overwrite, SaveError, Table};
use std::path::{Path, PathBuf};

pub(super) struct Session {
    table: Table,
    /// `None` keeps the game in memory only.
    autosave: Option<Autosave>,
    undone: Vec<Vec<Event>>,
    /// Trouble with saving that the person has yet to be told of.
    pub(super) trouble: Option<String>,
}

impl Session {
    pub(super) fn new(table: Table, autosave: Option<Autosave>) -> Self {
        let mut session = Self { table, autosave, undone: Vec::new(), trouble: None };
        session.save();
        session
    }

    pub(super) fn table(&self) -> &Table {
        &self.table
    }

    pub(super) fn path(&self) -> Option<&Path> {
        self.autosave.as_ref()?.path()
    }

    pub(super) fn is_unsaved(&self) -> bool {
        self.autosave.as_ref().is_some_and(Autosave::is_failing)
    }

    pub(super) fn act(&mut self, actions: Vec<Action>) -> Result<(), ActionError> {
        let before = self.table.events().len();
        let result = self.table.act_all(actions);
        if self.table.events().len() > before {
            self.undone.clear();
            self.save();
        }
        result
    }

    /// Returns whether there was anything to take back.
    pub(super) fn undo(&mut self) -> bool {
        let events = self.table.undo();
        let any = !events.is_empty();
        if any {
            self.undone.push(events);
            self.save();
        }
        any
    }

    /// Returns whether there was anything to do again.
    pub(super) fn redo(&mut self) -> Result<bool, ActionError> {
        let Some(events) = self.undone.pop() else { return Ok(false) };
        let result = self.table.redo(&events);
        self.save();
        result.map(|()| true)
    }

    pub(super) fn save_copy(&mut self, path: &Path, overwrite: Overwrite) -> Result<(), SaveError> {
        match &mut self.autosave {
            Some(autosave) => autosave.save_copy(&self.table, path, overwrite),
            None => game_table::save(&self.table, path, overwrite),
        }
    }

    /// Makes a last try if the game is not saved. Returns its file if it is unfinished.
    pub(super) fn close(&mut self) -> Result<Option<PathBuf>, SaveError> {
        if let Some(autosave) = &mut self.autosave {
            autosave.finish(&self.table)?;
        }
        Ok(self.path().filter(|_| self.table.outcome().is_none()).map(Path::to_owned))
    }

    fn save(&mut self) {
        let Some(autosave) = &mut self.autosave else { return };
        if let Some(notice) = autosave.save(&self.table) {
            let advice = " It is tried again after each move, and Ctrl-S saves elsewhere.";
            let advice = if autosave.is_failing() { advice } else { "" };
            self.trouble = Some(format!("Warning: {notice}.{advice}"));
        }
    }
}
