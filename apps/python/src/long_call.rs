//! Work that takes a while: other Python threads run meanwhile, and Ctrl-C ends it.

use game_search::Stop;
use pyo3::prelude::*;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const SIGNAL_POLL: Duration = Duration::from_millis(50);
/// As much as a main thread has. Searches recurse.
const STACK_BYTES: usize = 8 << 20;

enum Message {
    Finished,
}

/// Runs work on another thread, while the calling thread waits without the GIL.
pub(crate) struct Runner {
    sender: Sender<Message>,
    receiver: Mutex<Receiver<Message>>,
}

/// Says that the work has ended, also by a panic.
struct Finish<'s>(&'s Sender<Message>);

impl Drop for Finish<'_> {
    fn drop(&mut self) {
        // The runner holds the receiver for longer than the work lasts.
        let _ = self.0.send(Message::Finished);
    }
}

impl Runner {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver: Mutex::new(receiver) }
    }

    /// A signal, or an exception in a call, raises the work's `Stop`, and is raised in Python once
    /// the work has ended.
    pub(crate) fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Stop) -> T + Send,
    ) -> PyResult<T> {
        let stop = Stop::new();
        std::thread::scope(|scope| {
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            let worker = thread.spawn_scoped(scope, || {
                let _finish = Finish(&self.sender);
                work(&stop)
            })?;
            let mut status = Ok(());
            while py.detach(|| self.receive()).is_err() {
                status = status.and_then(|()| py.check_signals());
                if status.is_err() {
                    stop.raise();
                }
            }
            let result = py.detach(|| worker.join());
            let result = result.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
            status.map(|()| result)
        })
    }

    fn receive(&self) -> Result<Message, RecvTimeoutError> {
        self.receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(SIGNAL_POLL)
    }
}
