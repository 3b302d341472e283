//! Work that takes a while: other Python threads run meanwhile, and Ctrl-C ends it.

use game_search::Stop;
use pyo3::prelude::*;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const SIGNAL_POLL: Duration = Duration::from_millis(50);
/// As much as a main thread has. Searches recurse.
const STACK_BYTES: usize = 8 << 20;

type Call = Box<dyn FnOnce(Python<'_>, &Stop) -> PyResult<()> + Send>;

enum Message {
    Call(Call),
    Finished,
}

/// Runs work on another thread, while the calling thread waits without the GIL.
///
/// Whatever Python code the work needs runs on the calling thread, through a [`Caller`]. So Ctrl-C
/// interrupts that code too, and what a thread has of its own, such as a debugger, still holds.
pub(crate) struct Runner {
    sender: Sender<Message>,
    receiver: Mutex<Receiver<Message>>,
}

/// The way back to the thread that called [`Runner::run`].
#[derive(Clone)]
pub(crate) struct Caller(Sender<Message>);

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

    pub(crate) fn caller(&self) -> Caller {
        Caller(self.sender.clone())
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
            loop {
                match py.detach(|| self.receive()) {
                    Ok(Message::Finished) => break,
                    Ok(Message::Call(call)) if status.is_ok() => status = call(py, &stop),
                    _ => {}
                }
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

impl Caller {
    /// Has the calling thread do this with the GIL, and waits for it. It gives `None` if this or
    /// anything before it raised an exception, and the work's `Stop` is then raised.
    pub(crate) fn call<T: Send + 'static>(
        &self,
        call: impl FnOnce(Python<'_>) -> PyResult<T> + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = channel();
        let call: Call = Box::new(move |py, stop| {
            let _ = reply.send(call(py).inspect_err(|_| stop.raise())?);
            Ok(())
        });
        self.0.send(Message::Call(call)).ok()?;
        result.recv().ok()
    }
}
