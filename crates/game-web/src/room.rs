//! A table that is in memory.
//!
//! Changes take turns, and each is published only once it is stored. Readers get the latest
//! snapshot whenever they are ready for one, so a slow reader skips ahead and holds nobody up.

use crate::limits;
use crate::refusal::{Code, Refusal};
use crate::secret::Key;
use crate::sitting::Sitting;
use crate::store::Store;
use game_core::Seat;
use std::sync::Arc;
use tokio::sync::{Mutex, watch};
use tokio::time::Instant;

pub(crate) struct Room {
    pub(crate) id: String,
    store: Arc<Store>,
    turnstile: Mutex<()>,
    snapshot: watch::Sender<Snapshot>,
    /// When someone last made a pick towards a move.
    last_pick: watch::Sender<Option<Instant>>,
}

#[derive(Clone)]
pub(crate) struct Snapshot {
    pub(crate) sitting: Arc<Sitting>,
    /// One for each connection.
    visitors: Vec<Key>,
    /// When the last move was made, or else when play began or the table came into memory.
    pub(crate) moved_at: Instant,
}

/// Counts a connection among a room's visitors until it is dropped.
pub(crate) struct Visit {
    pub(crate) room: Arc<Room>,
    pub(crate) key: Key,
}

impl Snapshot {
    pub(crate) fn is_present(&self, key: Key) -> bool {
        self.visitors.contains(&key)
    }

    pub(crate) fn spectators(&self) -> usize {
        self.visitors.iter().filter(|&&key| !self.sitting.belongs(key)).count()
    }

    pub(crate) fn has_abandoned(&self, seat: Seat, key: Key) -> bool {
        let keeps_waiting =
            !self.sitting.is_waiting() && self.sitting.table.awaited().contains(seat);
        !self.is_present(key)
            || (keeps_waiting && self.moved_at.elapsed() >= limits::ABANDONED_AFTER)
    }

    fn admits(&self, key: Key) -> Result<(), Refusal> {
        let own = self.visitors.iter().filter(|&&visitor| visitor == key).count();
        Code::Full
            .unless(own < limits::CONNECTIONS_PER_TOKEN, "you have this table open too often")?;
        Code::Full.unless(
            self.sitting.belongs(key) || self.spectators() < limits::SPECTATORS_PER_TABLE,
            "this table has no room for another spectator",
        )
    }
}

impl Room {
    pub(crate) fn new(id: &str, sitting: Sitting, store: Arc<Store>) -> Self {
        let snapshot =
            Snapshot { sitting: Arc::new(sitting), visitors: Vec::new(), moved_at: Instant::now() };
        Self {
            id: id.to_owned(),
            store,
            turnstile: Mutex::new(()),
            snapshot: watch::Sender::new(snapshot),
            last_pick: watch::Sender::new(None),
        }
    }

    pub(crate) fn snapshot(&self) -> Snapshot {
        self.snapshot.borrow().clone()
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Snapshot> {
        self.snapshot.subscribe()
    }

    pub(crate) fn note_pick(&self) {
        self.last_pick.send_replace(Some(Instant::now()));
    }

    pub(crate) fn last_pick(&self) -> Option<Instant> {
        *self.last_pick.borrow()
    }

    /// Does all of `edit` or none of it. Memory would fall behind the disk if this were cancelled,
    /// so that may happen only to a room that is being closed.
    pub(crate) async fn change(
        &self,
        edit: impl AsyncFnOnce(&mut Sitting) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let _turn = self.turnstile.lock().await;
        let before = Arc::clone(&self.snapshot.borrow().sitting);
        let mut draft = Sitting::clone(&before);
        edit(&mut draft).await?;
        let moved = draft.table.ply() != before.table.ply() || before.is_waiting();
        let after = Arc::new(draft);
        self.store.update(&self.id, before, Arc::clone(&after)).await?;
        self.snapshot.send_modify(|snapshot| {
            snapshot.sitting = after;
            if moved {
                snapshot.moved_at = Instant::now();
            }
        });
        Ok(())
    }

    pub(crate) fn admit(self: Arc<Self>, key: Key) -> Result<Visit, Refusal> {
        let mut admitted = Ok(());
        self.snapshot.send_if_modified(|snapshot| {
            admitted = snapshot.admits(key).map(|()| snapshot.visitors.push(key));
            admitted.is_ok()
        });
        admitted.map(|()| Visit { room: self, key })
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.room.snapshot.send_modify(|Snapshot { visitors, .. }| {
            if let Some(index) = visitors.iter().position(|&key| key == self.key) {
                visitors.swap_remove(index);
            }
        });
    }
}
