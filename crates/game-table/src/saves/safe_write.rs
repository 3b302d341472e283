//! Replacing a file whole or not at all: a draft is written beside it, and then takes its name.

use super::Overwrite;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const DRAFT_PREFIX: &str = ".sackson-";
/// Tells a draft from a file of the user's, such as `.sackson-backup`.
const DRAFT_SUFFIX: &str = ".draft";
const DRAFT_LETTERS: usize = 6;
/// No write takes this long.
const ABANDONED_AFTER: Duration = Duration::from_secs(60);

/// Writes a file whole or not at all: after a full disk, a kill or a power cut, it has either its
/// old contents or the new ones. Drafts that killed runs left in its folder are cleared away.
///
/// # Errors
/// If the file cannot be written, or with [`ErrorKind::AlreadyExists`] if it may not be replaced.
pub fn write_atomically(path: &Path, contents: &[u8], overwrite: Overwrite) -> io::Result<()> {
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
    clear_drafts(folder, DRAFT_SUFFIX);
    // Made as any new file is, so that it gets the usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .rand_bytes(DRAFT_LETTERS)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder, |name| File::create_new(name))?;
    // The lock tells other runs that the draft is in use. Where there are no locks, its age does.
    let _ = draft.as_file().try_lock();
    if let Some(old) = existing {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(contents)?;
    draft.as_file().sync_all()?;
    match overwrite {
        Overwrite::Replace => draft.persist(&path)?,
        Overwrite::Refuse => draft.persist_noclobber(&path)?,
    };
    // The new name is safe from a power cut only now. Windows and some file systems cannot do this,
    // and the file is written all the same.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Release 0.1 gave its drafts no suffix, so they are known for sure only in a folder of our own.
pub(super) fn clear_drafts_of_own_folder(folder: &Path) {
    clear_drafts(folder, "");
}

/// Looks through each folder once in a run, since a game is saved at every move.
fn clear_drafts(folder: &Path, suffix: &'static str) {
    static CLEARED: Mutex<BTreeSet<(PathBuf, &str)>> = Mutex::new(BTreeSet::new());
    if !CLEARED.lock().unwrap_or_else(PoisonError::into_inner).insert((folder.to_owned(), suffix)) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let letters =
            name.to_str().and_then(|name| name.strip_prefix(DRAFT_PREFIX)?.strip_suffix(suffix));
        if letters.is_some_and(|letters| letters.len() == DRAFT_LETTERS)
            && is_abandoned(&entry, suffix == DRAFT_SUFFIX).unwrap_or(false)
        {
            // One that cannot be removed does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &fs::DirEntry, is_locked_in_use: bool) -> io::Result<bool> {
    let metadata = draft.metadata()?;
    if !metadata.is_file() {
        return Ok(false);
    }
    let is_old = metadata.modified()?.elapsed().is_ok_and(|age| age > ABANDONED_AFTER);
    Ok(match File::open(draft.path())?.try_lock() {
        Err(fs::TryLockError::WouldBlock) => false,
        // An empty one may be about to be locked.
        Ok(()) => is_old || is_locked_in_use && metadata.len() > 0,
        Err(_) => is_old,
    })
}

/// Writes a file that nobody named, and so takes no other's place: `STEM.EXTENSION`, or else
/// `STEM-2.EXTENSION`, and so on. One that holds the same bytes already will do. Returns its path.
///
/// # Errors
/// If it cannot be written.
#[doc(hidden)]
pub fn write_under_free_name(
    folder: &Path,
    stem: &str,
    extension: &str,
    bytes: &[u8],
) -> Result<std::path::PathBuf, super::SaveError> {
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2.. {
        let is_alike = path.metadata().is_ok_and(|old| old.len() == bytes.len() as u64);
        if is_alike && std::fs::read(&path).is_ok_and(|old| old == bytes) {
            break;
        }
        match write_atomically(&path, bytes, Overwrite::Refuse) {
            Ok(()) => break,
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            Err(error) => return Err(super::SaveError::Write(path, error)),
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    Ok(path)
}
