//! The table, kept on disk after every change, and what can be redone.

use game_table::{Action, ActionError, Autosave, Event, Overwrite, SaveError, Table};
use std::path::{Path, PathBuf};

pub(super) struct Session {
    table: Table,
    /// `None` keeps the game in memory only.
    autosave: Option<Autosave>,
    undone: Vec<Vec<Event>>,
    unsaved: bool,
    /// Trouble with saving that the person has yet to be told of.
    pub(super) trouble: Option<String>,
}

impl Session {
    pub(super) fn new(table: Table, autosave: Option<Autosave>) -> Self {
        let mut session =
            Self { table, autosave, undone: Vec::new(), unsaved: false, trouble: None };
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
        self.unsaved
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
        // Someone who resigned a seat to a bot is no longer among the people.
        let resigned = self.table.events().iter().filter_map(|event| match event.action() {
            Action::Resign(seat) => Some(*seat),
            _ => None,
        });
        let events = self.table.undo(self.table.people() | resigned.collect());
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

    /// Writes a copy. If the game can be kept nowhere else, it is kept there from now on.
    pub(super) fn save_copy(&mut self, path: &Path, overwrite: Overwrite) -> Result<(), SaveError> {
        let real = |path: &Path| path.canonicalize().ok();
        let is_own = real(path).is_some() && real(path) == self.path().and_then(real);
        game_table::save(&self.table, path, overwrite)?;
        if is_own || self.unsaved {
            (self.autosave, self.unsaved) = (Some(Autosave::resume(path)), false);
        }
        Ok(())
    }

    /// Makes a last try if the game is not saved. Returns its file if it is unfinished.
    pub(super) fn close(&mut self) -> Result<Option<PathBuf>, SaveError> {
        if let Some(autosave) = self.autosave.as_mut().filter(|_| self.unsaved) {
            autosave.save(&self.table)?;
        }
        Ok(self.path().filter(|_| self.table.outcome().is_none()).map(Path::to_owned))
    }

    fn save(&mut self) {
        let Some(autosave) = &mut self.autosave else { return };
        let result = autosave.save(&self.table);
        let told_before = std::mem::replace(&mut self.unsaved, result.is_err());
        let trouble = result.unwrap_or_else(|error| {
            let advice = "It is tried again after each move, and Ctrl-S saves elsewhere.";
            (!told_before).then(|| format!("The game is not saved: {error}. {advice}"))
        });
        self.trouble = trouble.or(self.trouble.take());
    }
}
