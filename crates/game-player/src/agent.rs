use crate::Turn;
use crate::driver::{Decider, Decision, SeatDriver};
use game_session::Request;
use game_table::extension::Fault;
use game_table::{CustomPlayer, Player};
use std::time::Duration;

/// Why an [`Agent`] cannot go on.
pub type AgentError = Box<dyn std::error::Error + Send + Sync>;

/// A player in Rust. [`agent`] seats one.
pub trait Agent: Send + 'static {
    /// One decision: a [`Request::Move`], `Offer`, `Answer`, `Resign` or `GoOn`.
    ///
    /// If it is [refused](Turn::refusal), the agent is asked again, and the third refusal in a row
    /// forfeits. While the agent is awaited, it may go on only after it has [talked](Turn::say).
    /// It has no limit of time.
    ///
    /// # Errors
    /// Any error forfeits the game.
    fn decide(&mut self, turn: &mut Turn) -> Result<Request, AgentError>;

    /// Whether it is also asked while the game does not wait for it: whenever another seat has done
    /// something, and it could bargain or move.
    fn acts_out_of_turn(&self) -> bool {
        false
    }

    /// Shows it the end of the game.
    fn finish(&mut self, _end: &Turn) {}
}

/// The player `agent:NAME`. `make` gives a new agent for each seat of each game.
pub fn agent<A: Agent>(name: &str, make: impl Fn() -> A + Send + Sync + 'static) -> Player {
    Player::Custom(CustomPlayer::new(
        &format!("agent:{}", name.trim()),
        Box::new(move |table, seat, _, _| Ok(SeatDriver::boxed(InProcess(make()), table, seat))),
    ))
}

struct InProcess<A>(A);

impl<A: Agent> Decider for InProcess<A> {
    fn acts_out_of_turn(&self) -> bool {
        self.0.acts_out_of_turn()
    }

    fn decide(&mut self, turn: &mut Turn, _: Duration) -> Result<Decision, Fault> {
        self.0.decide(turn).map(Ok).map_err(|error| Fault(format!("the agent failed ({error})")))
    }

    fn finish(&mut self, end: &Turn) {
        self.0.finish(end);
    }
}
