//! Our ends of processes' inputs. A process sees its input end only when every copy of that is
//! closed, so a fork of ours must let go of the copies that it inherits.

use std::io::{self, Write};
use std::process::ChildStdin;
use std::sync::{Mutex, PoisonError};

/// The file descriptor of each [`Input`].
static OPEN: Mutex<Vec<i32>> = Mutex::new(Vec::new());

pub(super) struct Input(ChildStdin);

impl Input {
    pub(super) fn new(pipe: ChildStdin) -> Self {
        OPEN.lock().unwrap_or_else(PoisonError::into_inner).extend(descriptor(&pipe));
        Self(pipe)
    }

    pub(super) fn write(&mut self, text: &str) -> io::Result<()> {
        self.0.write_all(text.as_bytes())
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        let mut open = OPEN.lock().unwrap_or_else(PoisonError::into_inner);
        open.retain(|&other| Some(other) != descriptor(&self.0));
    }
}

/// It never waits: in a fork, the thread that held the lock is gone.
pub(super) fn open_descriptors() -> Vec<i32> {
    OPEN.try_lock().map(|open| open.clone()).unwrap_or_default()
}

#[cfg(unix)]
fn descriptor(pipe: &ChildStdin) -> Option<i32> {
    Some(std::os::fd::AsRawFd::as_raw_fd(pipe))
}

#[cfg(not(unix))]
fn descriptor(_: &ChildStdin) -> Option<i32> {
    None
}
