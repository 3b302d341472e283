//! Work on another thread, which is stopped and forgotten when it is dropped.

use game_search::Stop;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// How often a screen looks at its jobs. With none, it sleeps until there is input.
pub(crate) const POLL: Duration = Duration::from_millis(40);

pub(crate) struct Job<T> {
    thread: Option<JoinHandle<T>>,
    stop: Stop,
    started: Instant,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn start(work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        let stop = Stop::new();
        let flag = stop.clone();
        Self { thread: Some(thread::spawn(move || work(&flag))), stop, started: Instant::now() }
    }

    /// The result, once, when there is one. A panic in the work goes on in the caller.
    pub(crate) fn finished(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }

    /// One to three dots, which show that the work goes on.
    pub(crate) fn dots(&self) -> &'static str {
        &"..."[..=(self.started.elapsed().as_millis() / 350 % 3) as usize]
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
