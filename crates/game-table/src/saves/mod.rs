//! Records as files: loading, atomic saving, and the data folder.

mod autosave;
mod folder;

pub use autosave::Autosave;
pub use folder::{SavedGame, data_dir, unfinished_games};

use crate::{RecordError, Table, plain_text};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use thiserror::Error;

/// Why a game could not be loaded or saved. A failed save leaves the file as it was.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum SaveError {
    /// The file could not be read.
    #[error("cannot read {}: {}", shown(.0), .1)]
    Read(PathBuf, io::Error),
    /// The file could not be written.
    #[error("cannot save to {}: {}", shown(.0), .1)]
    Write(PathBuf, io::Error),
    /// The file is there already, and [`Overwrite::Refuse`] was given.
    #[error("{} exists already", shown(.0))]
    Exists(PathBuf),
    /// The file is not a record that this release can read.
    #[error("{}: {}", shown(.0), .1)]
    Record(PathBuf, RecordError),
    /// The platform names no home folder.
    #[error("there is no data folder, because this user has no home; set SACKSON_DATA to one")]
    NoDataFolder,
}

fn shown(path: &Path) -> String {
    plain_text(&path.to_string_lossy())
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Fail with [`SaveError::Exists`].
    Refuse,
    /// Replace it.
    Replace,
}

/// Reads a record from a file.
///
/// # Errors
/// If the file cannot be read, or is no sound record.
pub fn load(path: &Path) -> Result<Table, SaveError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(Table::LARGEST_RECORD as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| SaveError::Read(path.to_owned(), error))?;
    Table::from_record(bytes).map_err(|error| SaveError::Record(path.to_owned(), error))
}

/// Writes a table's record to a file, whole or not at all.
///
/// # Errors
/// If the file cannot be written or may not be replaced, or the record is too large to read back.
pub fn save(table: &Table, path: &Path, overwrite: Overwrite) -> Result<(), SaveError> {
    let record = table.record();
    if record.len() > Table::LARGEST_RECORD {
        return Err(SaveError::Record(path.to_owned(), RecordError::TooLarge));
    }
    write_atomically(path, record.as_bytes(), overwrite).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => SaveError::Exists(path.to_owned()),
        _ => SaveError::Write(path.to_owned(), error),
    })
}

fn write_atomically(path: &Path, contents: &[u8], overwrite: Overwrite) -> io::Result<()> {
    // Through a symbolic link, the file that it points to is the one to replace.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    match &existing {
        Some(_) if overwrite == Overwrite::Refuse => return Err(ErrorKind::AlreadyExists.into()),
        Some(old) if !old.is_file() => return Err(io::Error::other("it is not a regular file")),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    // Made as any new file is, so that it gets the usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".sackson-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    match overwrite {
        Overwrite::Replace => draft.persist(&path)?,
        Overwrite::Refuse => draft.persist_noclobber(&path)?,
    };
    Ok(())
}
