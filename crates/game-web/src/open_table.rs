//! A table that is in memory.
//!
//! Changes take turns, and each is published only once it is stored. Readers get the latest
//! session whenever they are ready for one, so a slow reader skips ahead and holds nobody up.

use crate::store::{Lease, Store, Uptime};
use game_session::{Refusal, Session};
use std::sync::Arc;
use std::time::Duration;
use tokio::runtime::Handle;
use tokio::sync::{Mutex, watch};

pub(crate) struct OpenTable {
    lease: Lease,
    store: Arc<Store>,
    changing: Mutex<()>,
    session: watch::Sender<Arc<Session>>,
}

/// Counts a connection as present at a table until it is dropped.
pub(crate) struct Presence {
    pub(crate) table: Arc<OpenTable>,
    pub(crate) person: String,
}

impl OpenTable {
    pub(crate) fn new(lease: Lease, mut session: Session, store: Arc<Store>) -> Self {
        session.open_at(store.uptime.now());
        let session = watch::Sender::new(Arc::new(session));
        Self { lease, store, changing: Mutex::new(()), session }
    }

    pub(crate) fn id(&self) -> &str {
        self.lease.id()
    }

    pub(crate) fn uptime(&self) -> Uptime {
        self.store.uptime
    }

    pub(crate) fn session(&self) -> Arc<Session> {
        Arc::clone(&self.session.borrow())
    }

    pub(crate) fn subscribe(&self) -> watch::Receiver<Arc<Session>> {
        self.session.subscribe()
    }

    /// Does all of `edit` or none of it. Memory would fall behind the disk if this were cancelled,
    /// so that may happen only to a table that is being closed.
    pub(crate) async fn change<T>(
        &self,
        edit: impl AsyncFnOnce(&mut Session, Duration) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let _turn = self.changing.lock().await;
        let before = self.session();
        let mut draft = Session::clone(&before);
        let result = edit(&mut draft, self.uptime().now()).await?;
        let after = Arc::new(draft);
        if let Some(unsaved) = after.revision().unsaved_since(before.revision()) {
            self.store.update(self.id(), Arc::clone(&after), unsaved).await?;
        }
        self.session.send_replace(after);
        Ok(result)
    }

    pub(crate) async fn admit(self: Arc<Self>, person: String) -> Result<Presence, Refusal> {
        self.change(async |session: &mut Session, _| session.connect(&person)).await?;
        Ok(Presence { table: self, person })
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let (table, person) = (Arc::clone(&self.table), std::mem::take(&mut self.person));
        let leave = async move {
            let disconnect = async |session: &mut Session, now| {
                session.disconnect(&person, now);
                Ok(())
            };
            // Nothing of this is stored, so it cannot fail.
            let _ = table.change(disconnect).await;
        };
        // Without a runtime the server is stopping, and nobody is left to tell.
        drop(Handle::try_current().map(|runtime| runtime.spawn(leave)));
    }
}
