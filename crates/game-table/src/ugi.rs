//! Another program as a player, through the Universal Game Interface.

use crate::{Event, Table};
use game_core::{MoveError, Seat, quote};
use game_registry::AnyMove;
use game_search::Stop;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::{Duration, Instant};
use thiserror::Error;

/// How late an answer may be before the engine counts as hung.
const GRACE: Duration = Duration::from_secs(5);
const STOP_POLL: Duration = Duration::from_millis(20);
const LONGEST_LINE: u64 = 64 << 10;

/// Why an engine forfeits.
#[derive(Debug, Error)]
pub(crate) enum Failure {
    #[error("the engine could not be started ({0})")]
    Launch(std::io::Error),
    #[error("the engine exited before it said `{0}`")]
    Exited(&'static str),
    #[error("the engine did not say `{0}` in time")]
    Hung(&'static str),
    #[error("the engine played the illegal move {} ({})", quote(.0), .1)]
    Illegal(String, MoveError),
}

/// A running engine. Threads stand between us and its pipes, so that it can never block us.
pub(crate) struct Engine {
    command: String,
    options: Vec<(&'static str, String)>,
    child: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

impl Engine {
    /// Starts the command, without a shell, and greets it.
    pub(crate) fn launch(command: &str, table: &Table, stop: &Stop) -> Result<Self, Failure> {
        let mut words = shlex::split(command).unwrap_or_default().into_iter();
        let mut child = Command::new(words.next().unwrap_or_default())
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(Failure::Launch)?;
        let (input, commands) = channel::<String>();
        let (lines, output) = sync_channel(256);
        if let (Some(mut stdin), Some(stdout)) = (child.stdin.take(), child.stdout.take()) {
            std::thread::spawn(move || {
                commands.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
            });
            std::thread::spawn(move || {
                let mut reader = BufReader::new(stdout);
                let mut line = Vec::new();
                while reader
                    .by_ref()
                    .take(LONGEST_LINE)
                    .read_until(b'\n', &mut line)
                    .is_ok_and(|length| length > 0)
                    && lines.send(String::from_utf8_lossy(&line).into_owned()).is_ok()
                {
                    line.clear();
                }
            });
        }
        let engine = Self {
            command: command.to_owned(),
            options: table.start().options(),
            child,
            input,
            output,
        };

        engine.send("ugi");
        engine.expect("ugiok", GRACE, stop)?;
        for (name, value) in table.changed_options() {
            engine.send(&format!("setoption name {name} value {value}"));
        }
        engine.send("isready");
        engine.expect("readyok", GRACE, stop)?;
        engine.send("uginewgame");
        Ok(engine)
    }

    /// Whether this is the process to ask for that command at that table.
    pub(crate) fn serves(&self, command: &str, table: &Table) -> bool {
        self.command == command && self.options == table.start().options()
    }

    pub(crate) fn best_move(
        &self,
        table: &Table,
        seat: Seat,
        time: Duration,
        stop: &Stop,
    ) -> Result<AnyMove, Failure> {
        self.send(&position_command(table));
        self.send(&format!("go movetime {}", time.as_millis()));
        let text = self.expect("bestmove", time + GRACE, stop)?;
        table.read_move_for(seat.into(), &text).map_err(|error| Failure::Illegal(text, error))
    }

    fn send(&self, line: &str) {
        // An engine that has died is noticed when its answer is due.
        let _ = self.input.send(format!("{line}\n"));
    }

    /// Waits for a line that begins with `word`, and returns the word after it.
    fn expect(&self, word: &'static str, time: Duration, stop: &Stop) -> Result<String, Failure> {
        let deadline = Instant::now() + time;
        while Instant::now() < deadline && !stop.is_raised() {
            match self.output.recv_timeout(STOP_POLL) {
                Ok(line) => {
                    let mut words = line.split_whitespace();
                    if words.next() == Some(word) {
                        return Ok(words.next().unwrap_or_default().to_owned());
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Failure::Exited(word)),
            }
        }
        Err(Failure::Hung(word))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.send("quit");
        let deadline = Instant::now() + Duration::from_millis(200);
        while matches!(self.child.try_wait(), Ok(None)) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(2));
        }
        // Both fail only if it has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn position_command(table: &Table) -> String {
    let mut command = match table.unusual_start() {
        Some(position) => format!("position fen {position}"),
        None => "position startpos".to_owned(),
    };
    if table.ply() > 0 {
        command += " moves";
        command.extend(
            table.events().iter().filter_map(Event::move_text).flat_map(|text| [" ", text]),
        );
    }
    command
}
