//! Computer players for any game. They are compiled once, and see a game only through a
//! [`Workspace`](game_registry::Workspace).
//!
//! A [`Bot`] with some [`Settings`] chooses moves, by alpha-beta in open games of two seats that
//! have an evaluation, learned or written, and by Monte Carlo tree search in all others.
//! [`solve()`] proves results,
//! and [`Speed`] measures a game. A [`Stop`] ends any search at once.
//!
//! ```
//! use game_core::Rng;
//! use game_registry::AnyGame;
//! use game_search::{Bot, Stop};
//!
//! fn hint(game: &AnyGame) -> Option<String> {
//!     let bot = Bot::new("bot:nodes=5000".parse().ok()?);
//!     let choice = bot.choose(game, game.awaited().first()?, &mut Rng::new(1), &Stop::new())?;
//!     game.move_text(&choice.mv).ok()
//! }
//! ```

mod alpha_beta;
mod bargain;
mod bot;
mod budget;
mod level;
mod mcts;
mod model;
mod ordering;
mod rating;
mod score;
mod self_play;
mod settings;
mod solve;
mod speed;
mod stop;
mod tactics;
mod transposition;

pub use bargain::Intent;
pub use bot::{Bot, Choice};
pub use budget::Shortfall;
pub use model::ModelError;
pub use settings::{Settings, SettingsError};
pub use solve::{Solution, SolveError, Verdict, sole_win, solve, solve_by_proof_numbers};
pub use speed::Speed;
pub use stop::Stop;

/// What the trainer needs. Not part of the public interface.
#[doc(hidden)]
pub mod learning {
    pub use crate::model::{FileKind, Model, Prospects, has_habits, read_file};
    pub use crate::self_play::{Episode, EpisodeStep, Practice, RivalChoice, self_play};
}
