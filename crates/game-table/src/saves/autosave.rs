use super::{Overwrite, SaveError, folder, save, shown, write_atomically};
use crate::{MoveTree, Table};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

/// The file that a game in progress is kept in.
///
/// One program may play while others write notes and variations, and the file gets them all. If
/// it cannot be written, or two programs have both played on, the game moves to a new file in the
/// data folder. Neither version is lost.
#[derive(Debug, Default)]
pub struct Autosave {
    path: Option<PathBuf>,
    /// The game as the caller last loaded or saved it, to tell its changes from another program's.
    last: Option<Box<Table>>,
    is_failing: bool,
}

impl Autosave {
    /// Keeps the game in the data folder. The first [`Autosave::save`] makes the file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Saves the game to `path` now, and keeps it there.
    ///
    /// # Errors
    /// As [`save`].
    pub fn create(table: &Table, path: &Path, overwrite: Overwrite) -> Result<Self, SaveError> {
        save(table, path, overwrite).map(|()| Self::resume(path, table))
    }

    /// Keeps the game in the file that it was loaded from, as this `table`.
    pub fn resume(path: &Path, table: &Table) -> Self {
        // Without the link, the game can still be resumed by its name.
        let _ = folder::link(path);
        Self { path: Some(path.to_owned()), last: Some(table.clone().into()), is_failing: false }
    }

    /// The file, once there is one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Whether the last [`Autosave::save`] could write nowhere. What was saved before is intact.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Saves the game. Returns a notice for the player if it had to move to another file, or has
    /// begun to fail. Play can go on either way, since each call tries again.
    pub fn save(&mut self, table: &Table) -> Option<String> {
        let result = self.try_save(table);
        let was_failing = std::mem::replace(&mut self.is_failing, result.is_err());
        result.unwrap_or_else(|error| {
            (!was_failing).then(|| format!("the game is not saved: {error}"))
        })
    }

    /// Writes a copy on request. If the game can be kept nowhere else, it is kept there from now on.
    ///
    /// # Errors
    /// As [`save`].
    pub fn save_copy(
        &mut self,
        table: &Table,
        path: &Path,
        overwrite: Overwrite,
    ) -> Result<(), SaveError> {
        save(table, path, overwrite)?;
        let is_own_file =
            self.path().is_some_and(|own| own.canonicalize().ok() == path.canonicalize().ok());
        if is_own_file || self.is_failing {
            *self = Self::resume(path, table);
        }
        Ok(())
    }

    /// Writes a [public record](Table::public_record). It never replaces a file, which might be the
    /// only one with the game's secrets.
    ///
    /// # Errors
    /// If the file exists, or cannot be written.
    pub fn write_to_send(record: &str, path: &Path) -> Result<(), SaveError> {
        write_atomically(path, record.as_bytes(), Overwrite::Refuse).map_err(|error| {
            match error.kind() {
                ErrorKind::AlreadyExists => SaveError::Exists(path.to_owned()),
                _ => SaveError::Write(path.to_owned(), error),
            }
        })
    }

    /// Makes a last try before leaving, if saving has been failing.
    ///
    /// # Errors
    /// If the game can still be saved nowhere.
    pub fn finish(&mut self, table: &Table) -> Result<(), SaveError> {
        if self.is_failing { self.try_save(table).map(drop) } else { Ok(()) }
    }

    fn try_save(&mut self, table: &Table) -> Result<Option<String>, SaveError> {
        let trouble = match self.path.as_deref().zip(self.last.as_deref()) {
            None => None,
            Some((path, last)) => match update(path, last, table) {
                Ok(()) => {
                    self.last = Some(table.clone().into());
                    return Ok(None);
                }
                Err(trouble) => Some(trouble),
            },
        };
        let path = folder::save_new(table)?;
        let notice =
            trouble.map(|trouble| format!("{trouble}; the game is now saved in {}", shown(&path)));
        *self = Self { path: Some(path), last: Some(table.clone().into()), is_failing: false };
        Ok(notice)
    }
}

/// Makes in the file the changes that lead from `last` to `now`, or says why it cannot.
fn update(path: &Path, last: &Table, now: &Table) -> Result<(), String> {
    let write = |table| save(table, path, Overwrite::Replace).map_err(|error| error.to_string());
    let Some((_turn, found)) = read_in_turn(path) else { return write(now) };
    if found == last.record().as_bytes() {
        return write(now);
    }
    let merged = Table::from_record(found).ok().and_then(|found| merge(&found, last, now));
    write(&merged.ok_or_else(|| format!("{} was changed by another program", shown(path)))?)
}

/// A file's contents, and a lock that keeps other runs from saving there until it is dropped.
fn read_in_turn(path: &Path) -> Option<(Option<File>, Vec<u8>)> {
    let open = || path.is_file().then(|| File::open(path).ok()).flatten();
    // Windows cannot replace a locked file, and some file systems have no locks.
    let turn = open().filter(|file| cfg!(unix) && file.lock().is_ok());
    // Opened anew, since whoever had the lock has replaced the file.
    let mut contents = Vec::new();
    open()?.take(Table::LARGEST_RECORD as u64 + 1).read_to_end(&mut contents).ok()?;
    Some((turn, contents))
}

/// The changes of both sides since `last`, unless both have changed more than notes and variations.
fn merge(found: &Table, last: &Table, now: &Table) -> Option<Table> {
    // A file without a seed gets another each time that it is read.
    let play = |table| MoveTree::empty().onto(table).map(|bare| bare.record_without_seed()).ok();
    let (theirs, before, ours) = (play(found)?, play(last)?, play(now)?);
    let (game, other) = if theirs == before || theirs == ours {
        (now, found)
    } else if ours == before && found.starts_as(now) {
        (found, now)
    } else {
        return None;
    };
    let mut notes = MoveTree::of(game);
    notes.merge(&MoveTree::of(last), &MoveTree::of(other));
    notes.onto(game).ok()
}
