//! Another program as a player, through the Universal Game Interface.

use crate::custom::Fault;
use crate::process::{GRACE, Process, Silence};
use crate::{CustomPlayer, Event, Table};
use game_core::{MoveError, Seat, quote};
use game_registry::AnyMove;
use game_search::{ModelError, Settings, Stop};
use std::time::{Duration, Instant};
use thiserror::Error;

/// Why an engine, a program or a bot with a model file could not be made ready to play. The message has the
/// player and the cause, in one line that is free of control characters.
#[derive(Debug, Error)]
#[error("{}: {failure}", quote(player))]
pub struct EngineError {
    player: String,
    pub(crate) failure: Failure,
}

impl EngineError {
    pub(crate) fn of_model(settings: Settings, cause: ModelError) -> Self {
        Self { player: settings.to_string(), failure: Failure::Model(cause) }
    }

    pub(crate) fn of_custom(player: &CustomPlayer, Fault(cause): Fault) -> Self {
        Self { player: player.to_string(), failure: Failure::Custom(cause) }
    }
}

/// What an engine or a bot did wrong.
#[derive(Debug, Error)]
pub(crate) enum Failure {
    #[error("the engine could not be started ({0})")]
    Launch(std::io::Error),
    #[error("the engine exited before it said `{0}`")]
    Exited(&'static str),
    #[error("the engine did not say `{0}` in time (--engine-time gives it longer)")]
    Hung(&'static str),
    #[error("the engine played the illegal move {} ({})", quote(.0), .1)]
    Illegal(String, MoveError),
    #[error("the model cannot be used: {0}")]
    Model(ModelError),
    #[error("{}", crate::plain_text(.0))]
    Custom(String),
}

/// A running engine, set up for one game.
pub(crate) struct Engine {
    command: String,
    options: Vec<(&'static str, String)>,
    seed: u64,
    process: Process,
}

impl Engine {
    /// Starts the command, and waits until it is ready for the table's game. It has `time` for each answer.
    pub(crate) fn launch(
        command: &str,
        table: &Table,
        time: Duration,
        stop: &Stop,
    ) -> Result<Self, EngineError> {
        let error = |failure| EngineError { player: format!("ugi:{command}"), failure };
        let process = Process::spawn(command).map_err(|cause| error(Failure::Launch(cause)))?;
        let (options, seed) = (table.start().options(), table.seed());
        let mut engine = Self { command: command.to_owned(), options, seed, process };
        engine.greet(table, time, stop).inspect_err(|_| engine.process.abandon()).map_err(error)?;
        Ok(engine)
    }

    fn greet(&self, table: &Table, time: Duration, stop: &Stop) -> Result<(), Failure> {
        self.process.send("ugi");
        self.expect("ugiok", time, stop)?;
        for (name, value) in table.changed_options() {
            self.process.send(&format!("setoption name {name} value {value}"));
        }
        self.wait_until_ready(time, stop)?;
        // Clearing its tables may take a while, which must not count against its first move.
        self.process.send("uginewgame");
        self.wait_until_ready(time, stop)
    }

    fn wait_until_ready(&self, time: Duration, stop: &Stop) -> Result<(), Failure> {
        self.process.send("isready");
        self.expect("readyok", time, stop).map(drop)
    }

    /// Whether this is the process to ask for that command at that table.
    pub(crate) fn serves(&self, command: &str, table: &Table) -> bool {
        self.command == command
            && !self.process.is_inherited()
            && self.seed == table.seed()
            && self.options == table.start().options()
    }

    pub(crate) fn best_move(
        &self,
        table: &Table,
        seat: Seat,
        time: Duration,
        stop: &Stop,
    ) -> Result<AnyMove, Failure> {
        self.process.send(&position_command(table));
        self.process.send(&format!("go movetime {}", time.as_millis()));
        let text = self.expect("bestmove", time, stop)?;
        table.read_move_for(seat.into(), &text).map_err(|error| Failure::Illegal(text, error))
    }

    /// Waits, with some grace, for a line that begins with `word`, and returns the word after it.
    fn expect(&self, word: &'static str, time: Duration, stop: &Stop) -> Result<String, Failure> {
        let deadline = Instant::now() + time + GRACE;
        loop {
            let line = self.process.receive(deadline, stop).map_err(|silence| match silence {
                Silence::Exited => Failure::Exited(word),
                Silence::Late | Silence::Stopped => Failure::Hung(word),
            })?;
            let mut words = line.split_whitespace();
            if words.next() == Some(word) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.process.send("quit");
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
