//! The tables in memory: each is loaded at its first visit, and leaves when it is idle.

use crate::Config;
use crate::bots::Pool;
use crate::limits;
use crate::locks::lock;
use crate::open_table::OpenTable;
use crate::rate_limiter::RateLimiter;
use crate::refusal::failure;
use crate::secret;
use crate::store::Store;
use game_session::{Code, Refusal, Session};
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

pub(crate) struct OpenTables {
    config: Config,
    store: Arc<Store>,
    pub(crate) bots: Pool,
    /// Apart from the bots, which a long search for a proof must not hold up.
    pub(crate) reviews: Pool,
    tables: Mutex<HashMap<String, Entry>>,
    /// Records are replayed one at a time. That bounds the work, and no table is loaded twice.
    replaying: Arc<tokio::sync::Mutex<()>>,
    creators: Mutex<HashMap<IpAddr, RateLimiter>>,
}

struct Entry {
    table: Arc<OpenTable>,
    used: Instant,
}

impl OpenTables {
    pub(crate) fn new(config: Config, store: Store) -> Self {
        Self {
            config,
            store: Arc::new(store),
            bots: Pool::new(limits::BOT_ROUND_TIME),
            reviews: Pool::new(Duration::MAX),
            tables: Mutex::default(),
            replaying: Arc::default(),
            creators: Mutex::default(),
        }
    }

    pub(crate) fn count(&self) -> usize {
        lock(&self.tables).len()
    }

    /// Stores the server's uptime now and then. What has passed since is given back after a crash.
    pub(crate) async fn keep_time(self: Arc<Self>) {
        let mut saved = Instant::now();
        loop {
            tokio::time::sleep(limits::UPTIME_SAVED_EVERY).await;
            if self.count() > 0 || saved.elapsed() >= limits::IDLE_UPTIME_SAVED_EVERY {
                saved = Instant::now();
                // The log tells of a failure, and the next try makes up for it.
                let _ = self.store.save_uptime().await;
            }
        }
    }

    /// Counts one new table against the address's limit.
    pub(crate) fn allow_table(&self, creator: IpAddr) -> Result<(), Refusal> {
        let most = self.config.new_tables_per_minute;
        let fresh = || RateLimiter::new(most, Duration::from_secs(60) / most.max(1));
        let mut creators = lock(&self.creators);
        let now = Instant::now();
        creators.retain(|_, limiter| !limiter.is_rested(now));
        let allowed = creators.entry(creator).or_insert_with(fresh).allows(Instant::now());
        Code::TooFast.unless(allowed, format_args!("you can start at most {most} tables a minute"))
    }

    /// Stores a new table, and gives its id.
    pub(crate) async fn create(&self, session: Session) -> Result<String, Refusal> {
        let id = secret::new_table_id()?;
        self.store.create(&id, session).await.map(|()| id)
    }

    /// Runs something that reads a record, when it is its turn.
    pub(crate) async fn replay<T: Send + 'static>(
        &self,
        read: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let turn = Arc::clone(&self.replaying).lock_owned().await;
        let replay = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            read()
        });
        replay.await.map_err(|panic| failure("read the record", panic))?
    }

    pub(crate) async fn get(self: &Arc<Self>, id: &str) -> Result<Arc<OpenTable>, Refusal> {
        if let Some(table) = self.in_memory(id) {
            return Ok(table);
        }
        let _turn = self.replaying.lock().await;
        if let Some(table) = self.in_memory(id) {
            return Ok(table);
        }
        let most = self.config.max_open_tables;
        Code::Full.unless(
            self.count() < most,
            format_args!("the server is busy with {most} tables; try again in a minute"),
        )?;
        let (lease, session) = self.store.load(id).await?;
        let table = Arc::new(OpenTable::new(lease, session, Arc::clone(&self.store)));
        let entry = Entry { table: Arc::clone(&table), used: Instant::now() };
        lock(&self.tables).insert(id.to_owned(), entry);
        tokio::spawn(Arc::clone(self).keep(Arc::clone(&table)));
        Ok(table)
    }

    fn in_memory(&self, id: &str) -> Option<Arc<OpenTable>> {
        let mut tables = lock(&self.tables);
        let entry = tables.get_mut(id)?;
        entry.used = Instant::now();
        Some(Arc::clone(&entry.table))
    }

    /// Lets the bots play for as long as the table is in memory.
    async fn keep(self: Arc<Self>, table: Arc<OpenTable>) {
        let until_idle = async {
            while !self.close_if_idle(&table) {
                tokio::time::sleep((self.config.idle_time / 4).max(Duration::from_millis(10)))
                    .await;
            }
        };
        tokio::select! {
            () = until_idle => {}
            () = self.bots.play(&table) => {}
        }
    }

    fn close_if_idle(&self, table: &Arc<OpenTable>) -> bool {
        /// The map's and the keeper's. Others are handed out only under the map's lock.
        const OWN_HANDLES: usize = 2;
        let mut tables = lock(&self.tables);
        let Some(entry) = tables.get_mut(table.id()) else { return true };
        if Arc::strong_count(table) > OWN_HANDLES {
            entry.used = Instant::now();
            return false;
        }
        entry.used.elapsed() >= self.config.idle_time && tables.remove(table.id()).is_some()
    }
}
