//! Any program as a player: JSON messages, one a line, on its standard input and output.

use crate::Turn;
use crate::driver::{Decider, Decision, SeatDriver, seed_of};
use crate::messages::{Greeting, ToProgram, answer_json, decision_in, state_json};
use game_core::{Seat, quote};
use game_search::Stop;
use game_session::protocol::messages::Message;
use game_session::{Code, Refusal, Reply};
use game_table::extension::{Fault, GRACE, Process, Silence, split_command};
use game_table::{CustomPlayer, Player, PlayerError, Table};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::time::{Duration, Instant};

/// How long a program has to leave once its input is closed. It may be saving what it learned.
const EXIT_TIME: Duration = Duration::from_secs(2);
const LATE_ADVICE: &str = "it must flush its output, and --engine-time gives it longer";

pub(crate) fn player(command: &str) -> Result<Player, PlayerError> {
    split_command(command).ok_or(PlayerError::BadProgram)?;
    let (text, command) = (format!("program:{command}"), command.to_owned());
    Ok(Player::Custom(CustomPlayer::new(
        &text,
        Box::new(move |table, seat, time, stop| {
            Ok(SeatDriver::boxed(Program::start(&command, table, seat, time, stop)?, table, seat))
        }),
    )))
}

struct Program {
    process: Process,
    acts_out_of_turn: bool,
    /// The `id` of its last decision.
    decision_id: Option<u64>,
    /// A turn that was cut short, whose decision it still owes.
    overtaken: Option<Turn>,
}

impl Program {
    fn start(
        command: &str,
        table: &Table,
        seat: Seat,
        time: Duration,
        stop: &Stop,
    ) -> Result<Self, Fault> {
        let process = Process::spawn(command)
            .map_err(|cause| Fault(format!("the program could not be started ({cause})")))?;
        let mut program =
            Self { process, acts_out_of_turn: false, decision_id: None, overtaken: None };
        let first = program.receive("its hello", Instant::now() + time + GRACE, stop)?;
        let Ok(Greeting::Hello { out_of_turn }) = Greeting::deserialize(&first) else {
            let (hello, first) = (r#"{"type": "hello"}"#, quote(&first.to_string()));
            return Err(program.fault(format!("the program must begin with {hello}, not {first}")));
        };
        program.acts_out_of_turn = out_of_turn;
        let (seed, time_ms) = (seed_of(table, seat), time.as_millis() as u64);
        program.send(&ToProgram::Welcome { seat: seat.index(), seed, time_ms });
        Ok(program)
    }

    fn send(&self, message: &impl Serialize) {
        // Strings, numbers and lists of them always serialise.
        self.process.send(&serde_json::to_string(message).unwrap_or_default());
    }

    /// The next message. `awaited` says what is due, for the cause of a fault.
    fn receive(&mut self, awaited: &str, deadline: Instant, stop: &Stop) -> Result<Value, Fault> {
        let cause = loop {
            match self.process.receive(deadline, stop) {
                Ok(line) if line.trim().is_empty() => {}
                // Some Windows tools begin their output with a byte order mark.
                Ok(line) => match serde_json::from_str(line.trim_start_matches('\u{feff}')) {
                    Ok(message @ Value::Object(_)) => return Ok(message),
                    _ => break format!("wrote {}, which is no JSON object", quote(line.trim())),
                },
                Err(Silence::Stopped) => return Err(Fault("it was interrupted".to_owned())),
                Err(Silence::Exited) => break format!("exited before {awaited}"),
                Err(Silence::Late) => {
                    break format!("did not send {awaited} in time ({LATE_ADVICE})");
                }
            }
        };
        Err(self.fault(format!("the program {cause}")))
    }

    /// Ends the program.
    fn fault(&mut self, cause: String) -> Fault {
        self.process.abandon();
        Fault(cause)
    }

    /// Answers its questions until it decides.
    fn hear_out(
        &mut self,
        turn: &mut Turn,
        time: Duration,
        stop: &Stop,
    ) -> Result<Decision, Fault> {
        let (deadline, mut awaited) = (Instant::now() + time + GRACE, "its decision".to_owned());
        loop {
            let message = self.receive(&awaited, deadline, stop)?;
            if let Some(decision) = decision_in(&message) {
                self.decision_id = message["id"].as_u64();
                return Ok(decision);
            }
            let answer = answer_json(turn, &message);
            // A decision with a misspelt type looks like a hang, unless this is told.
            if let Some(cause) = answer["message"].as_str() {
                awaited = format!("its decision (a request was refused: {cause})");
            }
            self.send(&answer);
        }
    }
}

impl Decider for Program {
    fn acts_out_of_turn(&self) -> bool {
        self.acts_out_of_turn
    }

    fn decide(&mut self, turn: &mut Turn, time: Duration) -> Result<Decision, Fault> {
        let stop = turn.stop().clone();
        self.send(&state_json(turn));
        self.hear_out(turn, time, &stop).inspect_err(|_| self.overtaken = Some(turn.clone()))
    }

    /// Waits for the decision of a turn that was cut short, so that it answers no later state.
    fn catch_up(&mut self, time: Duration, stop: &Stop) -> Result<(), Fault> {
        if let Some(mut turn) = self.overtaken.clone() {
            self.hear_out(&mut turn, time, stop).map(drop)?;
            self.acknowledge(Some(&Code::Stale.because("the game has moved on")));
            self.overtaken = None;
        }
        Ok(())
    }

    fn acknowledge(&mut self, refusal: Option<&Refusal>) {
        let reply = refusal.cloned().map_or(Ok(Reply::Done), Err);
        self.send(&Message::answer(self.decision_id, reply));
    }

    fn finish(&mut self, end: &Turn) {
        self.overtaken = None;
        self.send(&state_json(end));
    }

    fn is_inherited(&self) -> bool {
        self.process.is_inherited()
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.process.close(if self.overtaken.is_some() { Duration::ZERO } else { EXIT_TIME });
    }
}
