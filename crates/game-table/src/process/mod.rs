//! A child process that is spoken to in lines, and that does not outlive us.

mod errors;
mod input;
mod watchdog;

use crate::command_line::split_command;
use game_search::Stop;
use input::Input;
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};
use watchdog::Watchdog;

/// How late an answer may be before the process counts as hung.
pub const GRACE: Duration = Duration::from_secs(5);
const STOP_POLL: Duration = Duration::from_millis(20);
const LONGEST_LINE: u64 = 64 << 10;
/// Lines that it has left unread. Past this many, more are dropped.
const MOST_UNREAD: usize = 4096;
/// How long it gets to leave by itself, and its pipes get to close.
const EXIT_TIME: Duration = Duration::from_millis(200);

/// Why no line came.
pub enum Silence {
    /// Its output is closed.
    Exited,
    /// The deadline passed.
    Late,
    /// The line is no longer wanted.
    Stopped,
}

/// Threads stand between us and its pipes, so that it can never block us.
pub struct Process {
    child: Child,
    /// The id of the process that started it.
    parent: u32,
    watchdog: Option<Watchdog>,
    input: Option<SyncSender<String>>,
    output: Receiver<String>,
    /// It is disconnected once all its standard error has been passed on.
    errors_passed: Receiver<()>,
}

impl Process {
    /// Starts the command, without a shell.
    pub fn spawn(command: &str) -> io::Result<Self> {
        let mut words = split_command(command).unwrap_or_default().into_iter();
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut watchdog = Watchdog::over(&mut command);
        let mut child = command
            .spawn()
            .inspect_err(|_| watchdog.take().into_iter().for_each(Watchdog::release))?;

        let (input, commands) = sync_channel::<String>(MOST_UNREAD);
        let (lines, output) = sync_channel(256);
        let (passing, errors_passed) = channel();
        if let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take().map(Input::new), child.stdout.take(), child.stderr.take())
        {
            thread::spawn(move || commands.iter().try_for_each(|line| stdin.write(&line)));
            thread::spawn(move || read_lines(stdout).try_for_each(|line| lines.send(line)));
            thread::spawn(move || {
                read_lines(stderr).for_each(|line| errors::pass_on(&line));
                drop(passing);
            });
        }
        let parent = std::process::id();
        Ok(Self { child, parent, watchdog, input: Some(input), output, errors_passed })
    }

    /// While this is on, what processes write to their standard error is kept from the terminal.
    /// Its end is shown when it is turned off.
    pub fn hold_errors(on: bool) {
        errors::hold(on);
    }

    /// The file descriptors that a new fork must point elsewhere, or processes would not see their
    /// input end.
    pub fn inherited_inputs() -> Vec<i32> {
        input::open_descriptors()
    }

    /// Whether we are a fork of its parent. We can then neither speak to it nor end it.
    pub fn is_inherited(&self) -> bool {
        self.parent != std::process::id()
    }

    /// Writes a line. A process that has died or does not read is noticed when its answer is due.
    pub fn send(&self, line: &str) {
        if let Some(input) = &self.input {
            let _ = input.try_send(format!("{line}\n"));
        }
    }

    /// Waits for its next line.
    pub fn receive(&self, deadline: Instant, stop: &Stop) -> Result<String, Silence> {
        while !stop.is_raised() {
            if Instant::now() >= deadline {
                return Err(Silence::Late);
            }
            match self.output.recv_timeout(STOP_POLL) {
                Ok(line) => return Ok(line),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Silence::Exited),
            }
        }
        Err(Silence::Stopped)
    }

    /// Ends a process that has failed. Its input stays open, or the end of that could bring an
    /// error of its own.
    pub fn abandon(&mut self) {
        self.end(EXIT_TIME);
    }

    /// Closes its input, and ends it unless it leaves within this time.
    pub fn close(&mut self, time: Duration) {
        self.input = None;
        self.end(time);
    }

    fn end(&mut self, time: Duration) {
        if self.is_inherited() {
            return;
        }
        let deadline = Instant::now() + time;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        // Both fail only if it has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
        self.watchdog.take().into_iter().for_each(Watchdog::release);
        // Its last words come before ours.
        let _ = self.errors_passed.recv_timeout(5 * EXIT_TIME);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close(EXIT_TIME);
    }
}

fn read_lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(pipe);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()?;
        (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}
