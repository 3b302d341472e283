//! Playing many games at once, for matches and for the lab.

use crate::{Computers, Table};
use game_search::{Settings, Stop};
use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, PoisonError};

/// How many results for each thread may wait behind a slow one.
const LEAD_PER_JOB: usize = 32;
const MOST_JOBS: usize = 256;
/// A game that is still going after this many moves is left unfinished.
const LONGEST_GAME: usize = 10_000;

/// The games share the cores, so a bot gets more than one only if its settings ask for that.
pub fn on_one_thread(settings: Settings) -> Settings {
    let threads = settings.threads().unwrap_or(1);
    settings.with_threads(threads)
}

/// Plays a game among computers to its end, or to 10,000 moves. `None` if `stop` was raised.
pub fn play_out(mut table: Table, computers: &mut Computers, stop: &Stop) -> Option<Table> {
    computers.play_on(&mut table, LONGEST_GAME, stop);
    (!stop.is_raised()).then_some(table)
}

/// Does the tasks on several threads, and hands their results to `collect` in the tasks' order, so
/// that nothing depends on the number of threads. It stops at `collect`'s first error.
///
/// # Errors
/// As `collect`.
pub fn in_order<T, R: Send, E>(
    tasks: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    collect: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    // A caller that asks for one job may change a player between two games.
    if jobs <= 1 {
        return tasks.map(work).try_for_each(collect);
    }
    let (tasks, jobs) = (Mutex::new(tasks), jobs.min(MOST_JOBS));
    std::thread::scope(|scope| {
        let (queue, promises) = sync_channel(jobs * LEAD_PER_JOB);
        for _ in 0..jobs {
            let (queue, tasks, work) = (queue.clone(), &tasks, &work);
            // A task is taken and its place in the queue is booked under one lock.
            let take = move || {
                let mut tasks = tasks.lock().unwrap_or_else(PoisonError::into_inner);
                let (task, (fulfil, promise)) = (tasks.next()?, sync_channel(1));
                queue.send(promise).ok().map(|()| (task, fulfil))
            };
            scope.spawn(move || {
                std::iter::from_fn(take).all(|(task, fulfil)| fulfil.send(work(task)).is_ok())
            });
        }
        drop(queue);
        promises.into_iter().map_while(|promise| promise.recv().ok()).try_for_each(collect)
    })
}
