use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, PoisonError};

/// How many results for each thread may wait behind a slow one.
const LEAD_PER_JOB: usize = 32;

/// Does the tasks on several threads, and hands their results to `collect` in the tasks' order, so
/// that nothing depends on the number of threads. It stops at `collect`'s first error.
pub(crate) fn in_order<T, R: Send, E>(
    tasks: impl Iterator<Item = T> + Send,
    jobs: usize,
    work: impl Fn(T) -> R + Sync,
    collect: impl FnMut(R) -> Result<(), E>,
) -> Result<(), E> {
    let tasks = Mutex::new(tasks);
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
