//! The tables in memory: each is loaded at its first visit, and leaves when it is idle.

use crate::Config;
use crate::bots::Pool;
use crate::rate::Allowance;
use crate::refusal::{Code, Refusal, failure};
use crate::room::Room;
use crate::secret::{self, Key};
use crate::sitting::Sitting;
use crate::store::Store;
use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

pub(crate) struct Hall {
    config: Config,
    store: Arc<Store>,
    bots: Pool,
    rooms: Mutex<HashMap<String, Entry>>,
    /// Records are replayed one at a time. That bounds the work, and no table is loaded twice.
    replaying: Arc<tokio::sync::Mutex<()>>,
    creators: Mutex<HashMap<IpAddr, Allowance>>,
}

struct Entry {
    room: Arc<Room>,
    used: Instant,
}

impl Hall {
    pub(crate) fn new(config: Config, store: Store) -> Self {
        Self {
            config,
            store: Arc::new(store),
            bots: Pool::new(),
            rooms: Mutex::default(),
            replaying: Arc::default(),
            creators: Mutex::default(),
        }
    }

    pub(crate) fn open_tables(&self) -> usize {
        lock(&self.rooms).len()
    }

    /// Counts one new table against the address's allowance.
    pub(crate) fn allow_table(&self, creator: IpAddr) -> Result<(), Refusal> {
        let most = self.config.new_tables_per_minute;
        let fresh = || Allowance::new(most, Duration::from_secs(60) / most.max(1));
        let mut creators = lock(&self.creators);
        let now = Instant::now();
        creators.retain(|_, allowance| !allowance.is_whole(now));
        let allowed = creators.entry(creator).or_insert_with(fresh).spend(Instant::now());
        Code::TooFast.unless(allowed, format_args!("you can start at most {most} tables a minute"))
    }

    /// Stores a new table, and gives its id.
    pub(crate) async fn create(&self, sitting: Sitting) -> Result<String, Refusal> {
        let id = secret::new_table_id()?;
        self.store.create(&id, sitting).await.map(|()| id)
    }

    pub(crate) async fn read_upload(
        &self,
        record: impl AsRef<[u8]> + Send + 'static,
        host: Key,
    ) -> Result<Sitting, Refusal> {
        let turn = Arc::clone(&self.replaying).lock_owned().await;
        let replay = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            Sitting::from_upload(record.as_ref(), host)
        });
        replay.await.map_err(|panic| failure("read the record", panic))?
    }

    pub(crate) async fn room(self: &Arc<Self>, id: &str) -> Result<Arc<Room>, Refusal> {
        if let Some(room) = self.in_memory(id) {
            return Ok(room);
        }
        let _turn = self.replaying.lock().await;
        if let Some(room) = self.in_memory(id) {
            return Ok(room);
        }
        let most = self.config.max_open_tables;
        Code::Full.unless(
            self.open_tables() < most,
            format_args!("the server is busy with {most} tables; try again in a minute"),
        )?;
        let room = Arc::new(Room::new(id, self.store.load(id).await?, Arc::clone(&self.store)));
        let entry = Entry { room: Arc::clone(&room), used: Instant::now() };
        lock(&self.rooms).insert(id.to_owned(), entry);
        tokio::spawn(Arc::clone(self).keep(Arc::clone(&room)));
        Ok(room)
    }

    fn in_memory(&self, id: &str) -> Option<Arc<Room>> {
        let mut rooms = lock(&self.rooms);
        let entry = rooms.get_mut(id)?;
        entry.used = Instant::now();
        Some(Arc::clone(&entry.room))
    }

    /// Lets the bots play for as long as the room is in memory.
    async fn keep(self: Arc<Self>, room: Arc<Room>) {
        let until_idle = async {
            while !self.close_if_idle(&room) {
                tokio::time::sleep((self.config.idle_time / 4).max(Duration::from_millis(10)))
                    .await;
            }
        };
        tokio::select! {
            () = until_idle => {}
            () = self.bots.play(&room) => {}
        }
    }

    fn close_if_idle(&self, room: &Arc<Room>) -> bool {
        /// The map's and the keeper's. Others are handed out only under the map's lock.
        const OWN_HANDLES: usize = 2;
        let mut rooms = lock(&self.rooms);
        let Some(entry) = rooms.get_mut(&room.id) else { return true };
        if Arc::strong_count(room) > OWN_HANDLES {
            entry.used = Instant::now();
            return false;
        }
        entry.used.elapsed() >= self.config.idle_time && rooms.remove(&room.id).is_some()
    }
}

/// These maps are whole between any two statements, so a panic elsewhere does not spoil them.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
