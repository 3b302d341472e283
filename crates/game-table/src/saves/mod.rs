//! Records as files: loading, atomic saving, and the data folder.

mod autosave;
mod folder;
mod output;
mod safe_write;

pub use autosave::Autosave;
pub use folder::{SavedGame, data_dir, saved_games, unfinished_games};
pub use output::OutputKind;
pub use safe_write::{write_atomically, write_under_free_name};

use crate::{RecordError, Table, plain_text};
use std::fs::File;
use std::io::{self, ErrorKind, Read};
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
/// If the file cannot be read, or its record is refused.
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
