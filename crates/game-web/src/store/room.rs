//! Which table a full database may give up for a new one.

use super::lease::Leases;
use super::read;
use crate::Config;
use crate::limits::UNPLAYED_DAYS;
use game_session::{Code, Refusal};
use game_table::{Event, Table};
use rusqlite::Connection;

/// How many tables are kept, and for how long.
#[derive(Clone, Copy)]
pub(super) struct Room {
    most_tables: usize,
    delete_after_days: Option<u32>,
}

/// How far a table has come, as the database has it.
#[derive(Clone, Copy)]
pub(super) enum Progress {
    /// No seat has ever moved.
    Unplayed,
    Going,
    Finished,
}

impl Progress {
    pub(super) fn of(table: &Table) -> Self {
        let is_seats_move = |it: &Event| it.as_move().is_some() && it.actor().seat().is_some();
        match table.outcome() {
            _ if !table.events().iter().any(is_seats_move) => Self::Unplayed,
            Some(_) => Self::Finished,
            None => Self::Going,
        }
    }

    pub(super) fn name(self) -> &'static str {
        ["unplayed", "going", "finished"][self as usize]
    }

    /// Notes a change. A table whose moves were all taken back has been played all the same.
    pub(super) fn note(self, database: &Connection, id: &str) -> rusqlite::Result<()> {
        let progress = "iif(?2 = 'unplayed' AND progress != 'unplayed', 'going', ?2)";
        let update = format!(
            "UPDATE tables SET changed = date(), progress = {progress}
             WHERE id = ?1 AND (changed != date() OR progress != {progress})"
        );
        database.prepare_cached(&update)?.execute([id, self.name()]).map(drop)
    }

    /// For the tables of an older schema. One that cannot be read stays `going`, and so is kept.
    pub(super) fn fill_in(database: &Connection) -> rusqlite::Result<()> {
        let mut all = database.prepare("SELECT id FROM tables")?;
        let ids: Vec<String> = all.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
        for id in ids {
            if let Some(session) = read(database, &id).ok().and_then(|rows| rows.replay().ok()) {
                let progress = Self::of(session.table()).name();
                database.execute("UPDATE tables SET progress = ? WHERE id = ?", [progress, &id])?;
            }
        }
        Ok(())
    }
}

impl Room {
    pub(super) fn new(config: &Config) -> Self {
        Self { most_tables: config.max_stored_tables, delete_after_days: config.delete_after_days }
    }

    /// Whether there is room for a table, if need be in place of an old one that nobody has open.
    pub(super) fn make(self, database: &Connection, leases: &Leases) -> rusqlite::Result<bool> {
        let count: u32 = database.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))?;
        if (count as usize) < self.most_tables {
            return Ok(true);
        }
        let played = self.delete_after_days.into_iter();
        let played = played.flat_map(|days| [(Progress::Finished, days), (Progress::Going, days)]);
        let unplayed_days = UNPLAYED_DAYS.min(self.delete_after_days.unwrap_or(u32::MAX));
        let old = "SELECT id FROM tables
                   WHERE progress = ? AND julianday(date()) - julianday(changed) > ? ORDER BY changed";
        for (progress, days) in [(Progress::Unplayed, unplayed_days)].into_iter().chain(played) {
            let unused = database
                .prepare_cached(old)?
                .query_map((progress.name(), days), |row| row.get::<_, String>(0))?
                .find(|id| !id.as_ref().is_ok_and(|id| leases.cover(id)));
            if let Some(id) = unused.transpose()? {
                return database.execute("DELETE FROM tables WHERE id = ?", [id]).map(|_| true);
            }
        }
        Ok(false)
    }

    pub(super) fn refusal(self) -> Refusal {
        Code::Full.because(format_args!(
            "the server is full, with {} tables, and keeps those that people may still want; \
             whoever runs it can make room with --max-stored-tables or --delete-after-days",
            self.most_tables
        ))
    }
}
