//! The one thread that touches the database. All the work that is waiting goes into one
//! transaction, so that many tables share the wait for the disk.

use rusqlite::Connection;
use std::sync::mpsc;
use std::{io, thread};
use tokio::sync::oneshot;

const LARGEST_BATCH: usize = 256;

/// Tells the caller its result. It is dropped uncalled if the transaction fails.
type Reply = Box<dyn FnOnce()>;
type Job = Box<dyn FnOnce(&Connection) -> rusqlite::Result<Reply> + Send>;

pub(super) struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// The thread ends, and closes the database, when the writer is dropped.
    pub(super) fn start(mut database: Connection) -> io::Result<(Self, thread::JoinHandle<()>)> {
        let (sender, jobs) = mpsc::channel();
        let thread = thread::Builder::new().name("database".to_owned()).spawn(move || {
            while let Ok(first) = jobs.recv() {
                let batch = [first].into_iter().chain(jobs.try_iter().take(LARGEST_BATCH));
                match commit(&mut database, batch) {
                    Ok(replies) => replies.into_iter().for_each(|reply| reply()),
                    Err(cause) => drop(crate::refusal::failure("use the database", cause)),
                }
            }
        })?;
        Ok((Self(sender), thread))
    }

    /// Does `work` after all that was asked for before. `Some` means that it is on the disk.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = oneshot::channel();
        let job = |database: &Connection| {
            let value = work(database)?;
            Ok(Box::new(|| drop(reply.send(value))) as Reply)
        };
        self.0.send(Box::new(job)).ok()?;
        result.await.ok()
    }
}

fn commit(
    database: &mut Connection,
    batch: impl Iterator<Item = Job>,
) -> rusqlite::Result<Vec<Reply>> {
    let transaction = database.transaction()?;
    let replies = batch.map(|job| job(&transaction)).collect::<Result<_, _>>()?;
    transaction.commit()?;
    Ok(replies)
}
