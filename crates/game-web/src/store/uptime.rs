//! The time by which tables live. It passes only while the server runs, so an outage is on nobody's
//! clock, and the computer's date plays no part.

use rusqlite::Connection;
use std::time::Duration;
use tokio::time::Instant;

#[derive(Clone, Copy)]
pub(crate) struct Uptime {
    /// That of all earlier runs.
    before: Duration,
    started: Instant,
}

impl Uptime {
    pub(super) fn read(database: &Connection) -> rusqlite::Result<Self> {
        let stored: i64 =
            database.query_row("SELECT milliseconds FROM uptime", [], |row| row.get(0))?;
        Ok(Self { before: Duration::from_millis(stored.unsigned_abs()), started: Instant::now() })
    }

    pub(super) fn write(self, database: &Connection) -> rusqlite::Result<()> {
        let mut update = database.prepare_cached("UPDATE uptime SET milliseconds = ?")?;
        update.execute([self.now().as_millis() as i64]).map(drop)
    }

    pub(crate) fn now(self) -> Duration {
        self.before + self.started.elapsed()
    }

    pub(crate) fn until(self, time: Duration) -> Duration {
        time.saturating_sub(self.now())
    }
}
