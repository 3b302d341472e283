//! A child process that is spoken to in lines, and that does not outlive us.

use crate::command_line::split_command;
use crate::plain_text;
use game_search::Stop;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

/// How late an answer may be before the process counts as hung.
pub const GRACE: Duration = Duration::from_secs(5);
const STOP_POLL: Duration = Duration::from_millis(20);
const LONGEST_LINE: u64 = 64 << 10;
/// Lines that it has left unread. Past this many, more are dropped.
const MOST_UNREAD: usize = 4096;
/// How much of the end of its standard error is kept, in bytes.
const STDERR_KEPT: usize = 400;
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
    watchdog: Option<Child>,
    input: Option<SyncSender<String>>,
    output: Receiver<String>,
    stderr_end: Receiver<String>,
}

impl Process {
    /// Starts the command, without a shell.
    pub fn spawn(command: &str) -> io::Result<Self> {
        let mut words = split_command(command).unwrap_or_default().into_iter();
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut watchdog = add_watchdog(&mut command);
        let mut child = command.spawn().inspect_err(|_| release(&mut watchdog))?;

        let (input, commands) = sync_channel::<String>(MOST_UNREAD);
        let (lines, output) = sync_channel(256);
        let (last_words, stderr_end) = channel();
        if let (Some(mut stdin), Some(stdout), Some(stderr)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        {
            thread::spawn(move || {
                commands.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            thread::spawn(move || read_lines(stdout).try_for_each(|line| lines.send(line)));
            thread::spawn(move || last_words.send(read_end(stderr)));
        }
        Ok(Self { child, watchdog, input: Some(input), output, stderr_end })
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

    /// Ends the process, and gives the end of its standard error as a harmless clause, if there is any.
    pub fn stderr_clause(&mut self) -> String {
        // Its input stays open, or the end of that could bring an error of its own.
        self.end(EXIT_TIME);
        let end = self.stderr_end.recv_timeout(5 * EXIT_TIME).unwrap_or_default();
        if end.is_empty() { end } else { format!("; its standard error ends: {end}") }
    }

    /// Closes its input, and ends it unless it leaves within this time.
    pub fn close(&mut self, time: Duration) {
        self.input = None;
        self.end(time);
    }

    fn end(&mut self, time: Duration) {
        let deadline = Instant::now() + time;
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            thread::sleep(Duration::from_millis(2));
        }
        // Both fail only if it has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
        release(&mut self.watchdog);
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.close(EXIT_TIME);
    }
}

/// Puts the command in a new process group, led by a shell that kills the group when its input
/// closes. That happens however we end, even by SIGKILL, and needs no signal handler.
#[cfg(unix)]
fn add_watchdog(command: &mut Command) -> Option<Child> {
    use std::os::unix::process::CommandExt;
    let watchdog = Command::new("/bin/sh")
        .args(["-c", "read line; kill -s KILL 0"])
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    command.process_group(watchdog.id().cast_signed());
    Some(watchdog)
}

#[cfg(not(unix))]
fn add_watchdog(_: &mut Command) -> Option<Child> {
    None
}

/// Lets the watchdog end whatever the process started: `wait` closes its input first.
fn release(watchdog: &mut Option<Child>) {
    if let Some(mut watchdog) = watchdog.take() {
        let _ = watchdog.wait();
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

fn read_end(pipe: impl Read) -> String {
    let (mut end, mut cut_mark) = (String::new(), "");
    for line in read_lines(pipe) {
        end += &line;
        if end.len() > STDERR_KEPT {
            end.drain(..end.ceil_char_boundary(end.len() - STDERR_KEPT));
            cut_mark = "…";
        }
    }
    format!("{cut_mark}{}", plain_text(&end))
}
