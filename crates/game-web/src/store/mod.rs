//! Tables on disk. A game is stored as its record, so it stays readable as long as records do.

mod open;
mod writer;

use crate::ServeError;
use crate::limits;
use crate::refusal::{Code, Refusal, failure};
use crate::secret::Key;
use crate::sitting::{Person, Sitting};
use game_table::Table;
use rusqlite::{Connection, OptionalExtension};
use std::path::Path;
use std::sync::Arc;
use std::thread::JoinHandle;
use writer::Writer;

const FILE_NAME: &str = "tables.sqlite";

pub(crate) struct Store {
    writer: Writer,
    most_tables: usize,
}

/// A table as it was read, before its record is replayed.
struct Rows {
    host: Key,
    uploaded: bool,
    rematch: Option<String>,
    people: Vec<(u8, Person)>,
    record: String,
}

impl Store {
    /// Also gives the thread that holds the database, which ends once the store is dropped.
    pub(crate) fn open(
        folder: &Path,
        most_tables: usize,
    ) -> Result<(Self, JoinHandle<()>), ServeError> {
        let path = folder.join(FILE_NAME);
        let database = open::open(&path).map_err(|cause| ServeError::Database { path, cause })?;
        let (writer, thread) = Writer::start(database).map_err(ServeError::Threads)?;
        Ok((Self { writer, most_tables }, thread))
    }

    pub(crate) async fn create(&self, id: &str, sitting: Sitting) -> Result<(), Refusal> {
        let (id, most, record) = (id.to_owned(), self.most_tables, sitting.table.record());
        let created = self.run(move |database| {
            if !make_room(database, most)? {
                return Ok(false);
            }
            database.execute(
                "INSERT INTO tables VALUES (?, ?, ?, NULL, date())",
                (&id, sitting.host, sitting.uploaded),
            )?;
            add_part(database, &id, sitting.table.events().len(), &record)?;
            set_people(database, &id, &sitting).map(|()| true)
        });
        Code::Full.unless(created.await?, format_args!("the server is full, with {most} tables"))
    }

    /// Stores what `after` has that `before` had not.
    pub(crate) async fn update(
        &self,
        id: &str,
        before: Arc<Sitting>,
        after: Arc<Sitting>,
    ) -> Result<(), Refusal> {
        let id = id.to_owned();
        self.run(move |database| {
            let events = after.table.events().iter().enumerate();
            for (index, event) in events.skip(before.table.events().len()) {
                add_part(database, &id, index + 1, &after.table.record_line(event))?;
            }
            if after.people != before.people {
                set_people(database, &id, &after)?;
            }
            let mut update = database.prepare_cached(
                "UPDATE tables SET rematch = ?2, changed = date()
                 WHERE id = ?1 AND (rematch IS NOT ?2 OR changed != date())",
            )?;
            update.execute((&id, &after.rematch)).map(drop)
        })
        .await
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Sitting, Refusal> {
        let wanted = id.to_owned();
        let rows = self.run(move |database| read(database, &wanted).optional()).await?;
        let rows = rows.ok_or_else(|| Code::NotFound.because("there is no such table"))?;
        let replayed = tokio::task::spawn_blocking(|| rows.replay()).await;
        let replayed = replayed.unwrap_or_else(|panic| Err(panic.to_string()));
        replayed.map_err(|cause| failure(&format!("read table {id}"), cause))
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let message = "the server could not use its database, so nothing was done";
        self.writer.run(work).await.ok_or_else(|| Code::Failed.because(message))
    }
}

impl Rows {
    fn replay(self) -> Result<Sitting, String> {
        let table = Table::from_record(&self.record).map_err(|error| error.to_string())?;
        let mut sitting = Sitting::new(table, self.host);
        for (seat, person) in self.people {
            *sitting.people.get_mut(usize::from(seat)).ok_or("a person has no seat")? =
                Some(person);
        }
        Ok(Sitting { uploaded: self.uploaded, rematch: self.rematch, ..sitting })
    }
}

fn read(database: &Connection, id: &str) -> rusqlite::Result<Rows> {
    let (host, uploaded, rematch) = database
        .prepare_cached("SELECT host, uploaded, rematch FROM tables WHERE id = ?")?
        .query_row([id], |row| row.try_into())?;
    let people = database
        .prepare_cached("SELECT seat, name, key FROM people WHERE table_id = ?")?
        .query_map([id], |row| Ok((row.get(0)?, Person { name: row.get(1)?, key: row.get(2)? })))?
        .collect::<Result<_, _>>()?;
    let record = database
        .prepare_cached("SELECT text FROM record_parts WHERE table_id = ? ORDER BY events")?
        .query_map([id], |row| Ok(row.get::<_, String>(0)? + "\n"))?
        .collect::<Result<_, _>>()?;
    Ok(Rows { host, uploaded, rematch, people, record })
}

/// Whether there is room for a table, if need be in place of the one that was left longest ago.
fn make_room(database: &Connection, most: usize) -> rusqlite::Result<bool> {
    let count: u32 = database.query_row("SELECT count(*) FROM tables", [], |row| row.get(0))?;
    let delete_oldest = "DELETE FROM tables WHERE id =
        (SELECT id FROM tables WHERE changed < date('now', ?) ORDER BY changed LIMIT 1)";
    Ok((count as usize) < most
        || database.execute(delete_oldest, [format!("-{} days", limits::KEPT_DAYS)])? == 1)
}

fn add_part(database: &Connection, id: &str, events: usize, text: &str) -> rusqlite::Result<()> {
    let mut insert = database.prepare_cached("INSERT INTO record_parts VALUES (?, ?, ?)")?;
    insert.execute((id, events as i64, text)).map(drop)
}

fn set_people(database: &Connection, id: &str, sitting: &Sitting) -> rusqlite::Result<()> {
    database.prepare_cached("DELETE FROM people WHERE table_id = ?")?.execute([id])?;
    let mut insert = database.prepare_cached("INSERT INTO people VALUES (?, ?, ?, ?)")?;
    for (seat, person) in (0u8..).zip(&sitting.people) {
        if let Some(Person { name, key }) = person {
            insert.execute((id, seat, name, key))?;
        }
    }
    Ok(())
}
