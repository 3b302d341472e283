use super::safe_write::clear_drafts_of_own_folder;
use super::{Overwrite, SaveError, load, save, write_atomically};
use crate::Table;
use crate::record::claims_to_be_finished;
use game_core::Rng;
use std::cmp::Reverse;
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const RECORD_EXTENSION: &str = "txt";
/// A link file holds the path of a record that is kept elsewhere, so that `resume` finds it.
const LINK_EXTENSION: &str = "link";
/// How far into a file its result is looked for. A game whose result comes later is replayed.
const HEAD_BYTES: u64 = 4096;

/// Where games are kept: `SACKSON_DATA` if that is set, or else `sackson` in the platform's data folder.
///
/// # Errors
/// If there is neither.
pub fn data_dir() -> Result<PathBuf, SaveError> {
    let chosen =
        std::env::var_os("SACKSON_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen
        .or_else(|| Some(directories::BaseDirs::new()?.data_dir().join("sackson")))
        .ok_or(SaveError::NoDataFolder)
}

fn games_dir() -> Result<PathBuf, SaveError> {
    Ok(data_dir()?.join("games"))
}

fn create_games_dir() -> Result<PathBuf, SaveError> {
    let folder = games_dir()?;
    fs::create_dir_all(&folder).map_err(|error| SaveError::Write(folder.clone(), error))?;
    clear_drafts_of_own_folder(&folder);
    Ok(folder)
}

/// Saves to a new file in the data folder, named after the game and the time.
pub(super) fn save_new(table: &Table) -> Result<PathBuf, SaveError> {
    let folder = create_games_dir()?;
    let time = humantime::format_rfc3339_seconds(SystemTime::now())
        .to_string()
        .replace('T', "-")
        .replace([':', 'Z'], "");
    let stem = format!("{}-{time}", table.game().info().name);
    let mut path = folder.join(format!("{stem}.{RECORD_EXTENSION}"));
    for copy in 2u64.. {
        match save(table, &path, Overwrite::Refuse) {
            Err(SaveError::Exists(_)) => {
                path = folder.join(format!("{stem}-{copy}.{RECORD_EXTENSION}"))
            }
            other => return other.map(|()| path),
        }
    }
    Err(SaveError::Exists(path))
}

/// Lets [`unfinished_games`] find a record outside the data folder.
pub(super) fn link(record: &Path) -> Option<()> {
    let record = fs::canonicalize(record).ok()?;
    let folder = fs::canonicalize(create_games_dir().ok()?).ok()?;
    let text = record.to_str().filter(|_| record.parent() != Some(&folder))?;
    let name = Rng::derive(0, &text.bytes().map(u64::from).collect::<Vec<_>>()).next_u64();
    write_atomically(
        &folder.join(format!("{name:016x}.{LINK_EXTENSION}")),
        text.as_bytes(),
        Overwrite::Replace,
    )
    .ok()
}

/// A game on disk.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SavedGame {
    /// Its file.
    pub path: PathBuf,
    /// When it was last saved.
    pub saved: SystemTime,
    /// The game.
    pub table: Table,
}

/// The games that were left unfinished, newest first, with an error for each file that cannot be
/// read. Each is loaded only when the iterator reaches it, and one whose `Result:` says that it has
/// ended is not loaded at all.
pub fn unfinished_games() -> impl Iterator<Item = Result<SavedGame, SaveError>> {
    newest_first()
        .filter(|(_, path)| !has_ended(path))
        .map(load_dated)
        .filter(|game| !game.as_ref().is_ok_and(|game| game.table.outcome().is_some()))
}

/// As [`unfinished_games`], but with the finished ones too.
pub fn saved_games() -> impl Iterator<Item = Result<SavedGame, SaveError>> {
    newest_first().map(load_dated)
}

fn load_dated((saved, path): (SystemTime, PathBuf)) -> Result<SavedGame, SaveError> {
    load(&path).map(|table| SavedGame { path, saved, table })
}

fn newest_first() -> impl Iterator<Item = (SystemTime, PathBuf)> {
    let entries = games_dir()
        .ok()
        .and_then(|folder| fs::read_dir(folder).ok())
        .into_iter()
        .flatten()
        .flatten();
    let mut files: Vec<(SystemTime, PathBuf)> =
        entries.filter_map(|entry| dated_record(entry.path())).collect();
    files.sort_by_cached_key(|file| Reverse(file.clone()));
    files.into_iter()
}

fn has_ended(path: &Path) -> bool {
    let mut start = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(HEAD_BYTES).read_to_end(&mut start));
    read.is_ok() && claims_to_be_finished(&start)
}

fn dated_record(entry: PathBuf) -> Option<(SystemTime, PathBuf)> {
    let path = match entry.extension()?.to_str()? {
        RECORD_EXTENSION => entry,
        LINK_EXTENSION => fs::read_to_string(entry).ok()?.into(),
        _ => return None,
    };
    Some((fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.modified().ok()?, path))
}
