//! The threads on which bots think.

use crate::open_table::OpenTable;
use crate::refusal::failure;
use game_search::Stop;
use game_session::protocol::bots::restrict;
use game_session::{Refusal, Session, Thinking, Wake};
use game_table::Computers;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::Semaphore;
use tokio::time::timeout;

/// After a failure of the database or of a bot.
const RETRY_AFTER: Duration = Duration::from_secs(5);

/// The threads that think. Tables get them in the order in which they asked.
pub(crate) struct Pool {
    threads: Arc<Semaphore>,
    /// After this a search is cut short.
    patience: Duration,
}

/// Ends a search that nobody waits for any more.
struct StopOnDrop(Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}

impl Pool {
    /// One core is left to the connections.
    pub(crate) fn new(patience: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { threads: Arc::new(Semaphore::new(cores.max(2) - 1)), patience }
    }

    /// Wakes the table's session whenever it asks for that. It never returns.
    pub(crate) async fn play(&self, table: &OpenTable) {
        let mut changes = table.subscribe();
        loop {
            let wake = changes.borrow_and_update().next_wake();
            let done = match wake {
                Wake::Think(thinking) => self.think(table, thinking).await,
                Wake::At(time) => {
                    match timeout(table.uptime().until(time), changes.changed()).await {
                        Ok(_) => Ok(()),
                        Err(_) => table.change(async |it: &mut Session, now| it.wake(now)).await,
                    }
                }
                Wake::Never | Wake::Ask(_) => {
                    // It fails only without a sender, and the table has that.
                    let _ = changes.changed().await;
                    Ok(())
                }
            };
            if done.is_err() {
                let _ = timeout(RETRY_AFTER, changes.changed()).await;
            }
        }
    }

    /// Gives the session its decision, unless it stops wanting that first.
    async fn think(&self, table: &OpenTable, thinking: Thinking) -> Result<(), Refusal> {
        let (thinking, mut changes) = (Arc::new(thinking), table.subscribe());
        let overtaken = async { drop(changes.wait_for(|now| !thinking.is_wanted(now)).await) };
        let work = Arc::clone(&thinking);
        let decision = tokio::select! {
            decided = self.run(move |stop| work.run(&mut Computers::restricted(restrict), stop)) => decided?,
            () = overtaken => return Ok(()),
        };
        let keep = async |session: &mut Session, _| {
            session.take_decision(decision);
            Ok(())
        };
        table.change(keep).await
    }

    /// Runs a search when a thread is free, and cuts it short if it takes too long or is dropped.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Stop) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let place = Arc::clone(&self.threads).acquire_owned().await;
        let stop = Stop::new();
        let stopper = StopOnDrop(stop.clone());
        let mut running = tokio::task::spawn_blocking(move || {
            let _place = place;
            search(&stop)
        });
        let finished = match timeout(self.patience, &mut running).await {
            Ok(finished) => finished,
            Err(_) => {
                drop(stopper);
                running.await
            }
        };
        match finished {
            // The server is stopping, and will drop this task too.
            Err(error) if error.is_cancelled() => std::future::pending().await,
            other => other.map_err(|panic| failure("get a bot's decision", panic)),
        }
    }
}
