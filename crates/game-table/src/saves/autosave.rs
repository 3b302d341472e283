use super::{Overwrite, SaveError, folder, save, shown};
use crate::Table;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The file that a game in progress is kept in.
///
/// If that file cannot be written, or another program has changed it, the game moves to a new file
/// in the data folder. Neither version is lost.
#[derive(Debug, Default)]
pub struct Autosave {
    path: Option<PathBuf>,
    /// The file's time and size when it was last known to be ours.
    stamp: Option<(SystemTime, u64)>,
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
        save(table, path, overwrite).map(|()| Self::resume(path))
    }

    /// Keeps the game in the file that it was just loaded from.
    pub fn resume(path: &Path) -> Self {
        // Without the link, the game can still be resumed by its name.
        let _ = folder::link(path);
        Self { path: Some(path.to_owned()), stamp: stamp(path), is_failing: false }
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
            *self = Self::resume(path);
        }
        Ok(())
    }

    /// Makes a last try before leaving, if saving has been failing.
    ///
    /// # Errors
    /// If the game can still be saved nowhere.
    pub fn finish(&mut self, table: &Table) -> Result<(), SaveError> {
        if self.is_failing { self.try_save(table).map(drop) } else { Ok(()) }
    }

    fn try_save(&mut self, table: &Table) -> Result<Option<String>, SaveError> {
        let trouble = match &self.path {
            None => None,
            Some(path) if stamp(path).is_some_and(|now| Some(now) != self.stamp) => {
                Some(format!("{} was changed by another program", shown(path)))
            }
            Some(path) => match save(table, path, Overwrite::Replace) {
                Ok(()) => {
                    self.stamp = stamp(path);
                    return Ok(None);
                }
                Err(error) => Some(error.to_string()),
            },
        };
        let path = folder::save_new(table)?;
        let notice =
            trouble.map(|trouble| format!("{trouble}; the game is now saved in {}", shown(&path)));
        *self = Self { stamp: stamp(&path), path: Some(path), is_failing: false };
        Ok(notice)
    }
}

fn stamp(path: &Path) -> Option<(SystemTime, u64)> {
    let metadata = std::fs::metadata(path).ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
