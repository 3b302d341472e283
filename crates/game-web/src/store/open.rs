//! Opening the database, and creating it or bringing it up to date.

use super::room::Progress;
use rusqlite::{Connection, ErrorCode};
use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Duration;

/// Each makes the next version of the schema, and a new database goes through them all. One that
/// was released never changes.
const MIGRATIONS: [&str; 4] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];
/// The first version that knows how far each table has come.
const WITH_PROGRESS: u32 = 3;
const SCHEMA_VERSION: u32 = MIGRATIONS.len() as u32;
/// Long enough for a server that was just killed to let go.
const LOCK_WAIT: Duration = Duration::from_secs(1);

pub(super) fn open(path: &Path) -> Result<Connection, String> {
    connect(path).map_err(|error| {
        match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
            Some(ErrorCode::DatabaseBusy) => "another server is using it".to_owned(),
            _ => error.to_string(),
        }
    })
}

fn connect(path: &Path) -> Result<Connection, Box<dyn Error>> {
    create_privately(path)?;
    let mut database = Connection::open(path)?;
    database.busy_timeout(LOCK_WAIT)?;
    // Tables are cached in memory, so a second server on this file would fork their games.
    database.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version > SCHEMA_VERSION {
        return Err(format!(
            "its schema is version {version}, which needs a newer sackson; \
             this one reads up to version {SCHEMA_VERSION}"
        )
        .into());
    }
    database.pragma_update(None, "journal_mode", "WAL")?;
    database.pragma_update(None, "synchronous", "FULL")?;
    // On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
    database.pragma_update(None, "fullfsync", true)?;
    database.pragma_update(None, "foreign_keys", true)?;

    if (1..SCHEMA_VERSION).contains(&version) {
        back_up(&database, path, version)
            .map_err(|cause| format!("it cannot be copied before it is upgraded: {cause}"))?;
    }
    let transaction = database.transaction()?;
    for migration in &MIGRATIONS[version as usize..] {
        transaction.execute_batch(migration)?;
    }
    if version < WITH_PROGRESS {
        Progress::fill_in(&transaction)?;
    }
    transaction.pragma_update(None, "user_version", SCHEMA_VERSION)?;
    transaction.commit()?;
    Ok(database)
}

/// Leaves a copy that the older release can open. An earlier copy is never replaced.
fn back_up(database: &Connection, path: &Path, version: u32) -> Result<(), Box<dyn Error>> {
    // It gets its name only when it is whole.
    let draft = path.with_extension("draft");
    if draft.exists() {
        fs::remove_file(&draft)?;
    }
    create_privately(&draft)?;
    database.execute("VACUUM INTO CAST(? AS TEXT)", [draft.as_os_str().as_encoded_bytes()])?;
    fs::OpenOptions::new().write(true).open(&draft)?.sync_all()?;
    let mut copy = path.with_extension(format!("schema-{version}.sqlite"));
    for number in 2.. {
        if !copy.exists() {
            break;
        }
        copy = path.with_extension(format!("schema-{version}.{number}.sqlite"));
    }
    Ok(fs::rename(draft, copy)?)
}

/// The file holds every seed and hidden card, so other users of the computer may not read it.
fn create_privately(path: &Path) -> std::io::Result<()> {
    if path.exists() {
        return Ok(());
    }
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}
