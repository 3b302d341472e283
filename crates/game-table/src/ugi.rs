//! Another program as a player, through the Universal Game Interface.

use crate::command_line::split_command;
use crate::custom::{Driver, Fault};
use crate::process::{GRACE, Process, Silence};
use crate::{Action, CustomPlayer, Event, PlayerError, Table};
use game_core::{Seat, quote};
use game_search::Stop;
use std::time::{Duration, Instant};

/// The player that starts this command when it sits down.
pub(crate) fn player(command: &str) -> Result<CustomPlayer, PlayerError> {
    split_command(command).ok_or(PlayerError::BadCommand)?;
    let (text, command) = (format!("ugi:{command}"), command.to_owned());
    Ok(CustomPlayer::new(
        &text,
        Box::new(move |table, seat, time, stop| {
            Ok(Box::new(Engine::launch(&command, (table, seat), time, stop)?))
        }),
    ))
}

/// A running engine, set up for one seat of one game.
struct Engine {
    process: Process,
    seat: Seat,
    /// It was cut short, so its next move would answer an earlier position.
    owes_a_move: bool,
}

impl Engine {
    /// Starts the command, and waits until it is ready for the table's game. It has `time` for each answer.
    fn launch(
        command: &str,
        (table, seat): (&Table, Seat),
        time: Duration,
        stop: &Stop,
    ) -> Result<Self, Fault> {
        let process = Process::spawn(command)
            .map_err(|cause| Fault(format!("the engine could not be started ({cause})")))?;
        let mut engine = Self { process, seat, owes_a_move: false };
        engine.greet(table, time, stop).inspect_err(|_| engine.process.abandon())?;
        Ok(engine)
    }

    fn greet(&self, table: &Table, time: Duration, stop: &Stop) -> Result<(), Fault> {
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

    fn wait_until_ready(&self, time: Duration, stop: &Stop) -> Result<(), Fault> {
        self.process.send("isready");
        self.expect("readyok", time, stop).map(drop)
    }

    /// Waits, with some grace, for a line that begins with `word`, and returns the word after it.
    fn expect(&self, word: &str, time: Duration, stop: &Stop) -> Result<String, Fault> {
        let deadline = Instant::now() + time + GRACE;
        loop {
            let line = self.process.receive(deadline, stop).map_err(|silence| {
                Fault(match silence {
                    Silence::Exited => format!("the engine exited before it said `{word}`"),
                    Silence::Late | Silence::Stopped => format!(
                        "the engine did not say `{word}` in time (--engine-time gives it longer)"
                    ),
                })
            })?;
            let mut words = line.split_whitespace();
            if words.next() == Some(word) {
                return Ok(words.next().unwrap_or_default().to_owned());
            }
        }
    }
}

impl Driver for Engine {
    fn decide(&mut self, table: &Table, time: Duration, stop: &Stop) -> Result<Vec<Action>, Fault> {
        if let Some(offer) = table.pending_offers().find(|offer| offer.to == self.seat) {
            return Ok(vec![Action::Decline(offer)]);
        }
        if !table.awaited().contains(self.seat) {
            return Ok(Vec::new());
        }
        self.process.send(&position_command(table));
        self.process.send(&format!("go movetime {}", time.as_millis()));
        let text = self.expect("bestmove", time, stop).inspect_err(|_| self.owes_a_move = true)?;
        let mv = table.read_move_for(self.seat.into(), &text).map_err(|rule| {
            Fault(format!("the engine played the illegal move {} ({rule})", quote(&text)))
        })?;
        Ok(vec![Action::Move(mv)])
    }

    fn finish(&mut self, _: &Table) {}

    fn must_restart(&self) -> bool {
        self.owes_a_move || self.process.is_inherited()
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
