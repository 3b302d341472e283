//! Players of your own, for every game: an [`Agent`] in Rust, or any program, by [`read_player`].
//!
//! Both see only their seat's view, and act through the requests of the web interface. Each becomes
//! a [`Player`], which can sit at a table, in a contest or in a study.
//!
//! ```
//! # use sackson_catalog as _;
//! use game_player::{Agent, AgentError, Turn};
//! use game_session::Request;
//!
//! struct FirstMove;
//!
//! impl Agent for FirstMove {
//!     fn decide(&mut self, turn: &mut Turn) -> Result<Request, AgentError> {
//!         Ok(Request::typed_move(turn.state().ply, &turn.legal_moves()[0]))
//!     }
//! }
//!
//! let players = vec![game_player::agent("first-move", || FirstMove), "random".parse()?];
//! let mut contest = game_table::Contest::new(game_registry::find("cups")?.start(), players)?;
//! contest.games = 4;
//! let standings = contest.run(|_, _, _| {});
//! assert_eq!((standings.games, standings.forfeits[0]), (4, 0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod agent;
mod driver;
mod messages;
mod portable;
mod program;
mod turn;

pub use agent::{Agent, AgentError, agent};
#[doc(hidden)]
pub use messages::{answer_json, state_json};
#[doc(hidden)]
pub use portable::PortableTurn;
pub use turn::Turn;

use game_table::{Player, PlayerError};

/// Reads a player as the launcher does. Unlike `str::parse`, it gives a `program:COMMAND` that is
/// started when it sits down, so never pass it a stranger's text.
///
/// # Errors
/// If the text names no player, or an `agent:`, whose code no text can give.
pub fn read_player(text: &str) -> Result<Player, PlayerError> {
    let player: Player = text.parse()?;
    if let Player::Custom(custom) = &player
        && let ("program", Some(command)) = (custom.kind(), custom.command())
    {
        return program::player(command);
    }
    player.check_can_run().map(|()| player)
}
