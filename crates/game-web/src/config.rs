use std::path::PathBuf;
use std::time::Duration;

/// Where a [`Server`](crate::Server) listens, where it keeps its tables, and how much it takes on.
#[derive(Clone, Debug)]
pub struct Config {
    /// The folder of the database. Both are created if need be.
    pub data: PathBuf,
    /// The address or name to listen on. By default loopback, which only this computer can reach.
    pub host: String,
    /// The port, or 0 for any free one.
    pub port: u16,
    /// The address by which people reach the server, if it has a name or is behind a proxy:
    /// `https://games.example.org`.
    pub url: Option<String>,
    /// The most tables in the database.
    pub max_stored_tables: usize,
    /// When the database is full, a new table may replace a played one that has been unchanged for
    /// more than this many days, a finished one first. By default none is ever deleted.
    pub delete_after_days: Option<u32>,
    /// The most tables in memory.
    pub max_open_tables: usize,
    /// The most connections at once.
    pub max_connections: usize,
    /// The most tables that one network address can start in a minute.
    pub new_tables_per_minute: u32,
    /// A table leaves memory when nobody has visited it for this long.
    pub idle_time: Duration,
}

impl Config {
    /// The defaults, with the database in this folder.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            host: "127.0.0.1".to_owned(),
            port: 1968,
            url: None,
            max_stored_tables: 20_000,
            delete_after_days: None,
            max_open_tables: 1_000,
            max_connections: 4_000,
            new_tables_per_minute: 60,
            idle_time: Duration::from_secs(60),
        }
    }
}
