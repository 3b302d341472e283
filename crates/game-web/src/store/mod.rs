//! Tables on disk. A game is stored as its record, so it stays readable as long as records do.

mod lease;
mod open;
mod room;
mod uptime;
mod writer;

pub(crate) use lease::Lease;
pub(crate) use uptime::Uptime;

use crate::refusal::failure;
use crate::{Config, ServeError};
use game_session::{Code, Refusal, Session, Unsaved};
use game_table::Table;
use lease::Leases;
use room::{Progress, Room};
use rusqlite::{Connection, OptionalExtension};
use std::error::Error;
use std::sync::Arc;
use std::thread::JoinHandle;
use writer::Writer;

const FILE_NAME: &str = "tables.sqlite";

pub(crate) struct Store {
    writer: Writer,
    room: Room,
    leases: Leases,
    pub(crate) uptime: Uptime,
}

/// A table as it was read, before its record is replayed.
struct Rows {
    notes: String,
    record: String,
}

impl Store {
    /// Also gives the thread that holds the database, which ends once the store is dropped.
    pub(crate) fn open(config: &Config) -> Result<(Self, JoinHandle<()>), ServeError> {
        let path = config.data.join(FILE_NAME);
        let unusable = |cause| ServeError::Database { path: path.clone(), cause };
        let database = open::open(&path).map_err(unusable)?;
        let uptime = Uptime::read(&database).map_err(|cause| unusable(cause.to_string()))?;
        let (writer, thread) = Writer::start(database).map_err(ServeError::Threads)?;
        Ok((Self { writer, room: Room::new(config), leases: Leases::default(), uptime }, thread))
    }

    pub(crate) async fn create(&self, id: &str, session: Session) -> Result<(), Refusal> {
        let (id, room, leases) = (id.to_owned(), self.room, self.leases.clone());
        let (events, record) = (session.table().events().len(), session.table().record());
        let created = self.run(move |database| {
            if !room.make(database, &leases)? {
                return Ok(false);
            }
            let progress = Progress::of(session.table()).name();
            database.execute("INSERT INTO tables VALUES (?, date(), ?)", [&id, progress])?;
            add_part(database, &id, events, &record)?;
            set_notes(database, &id, &session).map(|()| true)
        });
        if created.await? { Ok(()) } else { Err(room.refusal()) }
    }

    pub(crate) async fn update(
        &self,
        id: &str,
        session: Arc<Session>,
        unsaved: Unsaved,
    ) -> Result<(), Refusal> {
        let id = id.to_owned();
        let record = unsaved.whole_record.then(|| session.table().record());
        self.run(move |database| {
            let table = session.table();
            if let Some(record) = record {
                database.execute("DELETE FROM record_parts WHERE table_id = ?", [&id])?;
                add_part(database, &id, table.events().len(), &record)?;
            }
            for index in unsaved.events {
                add_part(database, &id, index + 1, &table.record_line(&table.events()[index]))?;
            }
            if unsaved.notes {
                set_notes(database, &id, &session)?;
            }
            Progress::of(table).note(database, &id)
        })
        .await
    }

    pub(crate) async fn save_uptime(&self) -> Result<(), Refusal> {
        let uptime = self.uptime;
        self.run(move |database| uptime.write(database)).await
    }

    pub(crate) async fn load(&self, id: &str) -> Result<(Lease, Session), Refusal> {
        // Taken first, so that the table cannot be deleted between being read and being opened.
        let (lease, wanted) = (self.leases.take(id), id.to_owned());
        let rows = self.run(move |database| read(database, &wanted).optional()).await?;
        let rows = rows.ok_or_else(|| Code::NotFound.because("there is no such table"))?;
        let replayed = tokio::task::spawn_blocking(move || rows.replay()).await;
        let replayed = replayed.unwrap_or_else(|panic| Err(panic.into()));
        Ok((lease, replayed.map_err(|cause| failure(&format!("read table {id}"), cause))?))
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
    fn replay(&self) -> Result<Session, Box<dyn Error + Send + Sync>> {
        Ok(Session::restore(Table::from_stored_record(&self.record)?, &self.notes)?)
    }
}

fn read(database: &Connection, id: &str) -> rusqlite::Result<Rows> {
    let notes = database
        .prepare_cached("SELECT json FROM notes WHERE table_id = ?")?
        .query_row([id], |row| row.get(0))?;
    let record = database
        .prepare_cached("SELECT text FROM record_parts WHERE table_id = ? ORDER BY events")?
        .query_map([id], |row| Ok(row.get::<_, String>(0)? + "\n"))?
        .collect::<Result<_, _>>()?;
    Ok(Rows { notes, record })
}

fn add_part(database: &Connection, id: &str, events: usize, text: &str) -> rusqlite::Result<()> {
    let mut insert = database.prepare_cached("INSERT INTO record_parts VALUES (?, ?, ?)")?;
    insert.execute((id, events as i64, text)).map(drop)
}

fn set_notes(database: &Connection, id: &str, session: &Session) -> rusqlite::Result<()> {
    let mut replace = database.prepare_cached("REPLACE INTO notes VALUES (?, ?)")?;
    replace.execute((id, session.notes())).map(drop)
}
