//! The laws that every game must keep, checked in one call.
//!
//! ```no_run
//! # fn test<MyGame: game_core::Game + serde::Serialize + serde::de::DeserializeOwned>() {
//! game_testkit::check::<MyGame>();
//! # }
//! ```
//!
//! It plays seeded random games under every option value, and inspects positions along the way.
//! Of a number that takes more than 16 values, it tries the default, the two lowest and the highest.
//! Where a position has very many moves, it takes a sample of them.
//!
//! | law | what must hold |
//! |---|---|
//! | `info` | names, seats, the link, the primer and the options have the documented form |
//! | `turn` | a game that is not over waits for someone who can move, and each move knows its actor |
//! | `unique-moves` | no move is listed twice, and the order is repeatable |
//! | `accepted` | each listed move passes `check` |
//! | `refused` | any other move is refused, and leaves the position unchanged |
//! | `move-text` | a move's text fits in a record, and reads back in any letter case |
//! | `position-text` | a position's text reads back as the same position |
//! | `serde` | so does its JSON, options included |
//! | `bad-text` | damaged text is refused, or gives a legal move or a playable position |
//! | `view` | a view's grids, diagram and zones are well formed, and its tokens differ without colour |
//! | `points` | every ending has points or none has, one for each seat, and the last view shows the same |
//! | `description` | a move has words, and its transfers turn one view into the next |
//! | `picks` | picks reach exactly the legal moves, with no dead end |
//! | `ending` | a random game ends within 20,000 moves |
//! | `random-move` | `random_move` is legal and uniform |
//! | `playout` | `playout` makes the moves that its default would, as often |
//! | `winning-move` | `winning_move` finds a win exactly when there is one |
//! | `search-hints` | `candidates`, `forcing_moves`, `plausible_move` and `solved_move` are legal, and `priority` is in range |
//! | `evaluation` | it is in range, and has the same features in every position |
//! | `observation` | `observe` lists as many features in every position, within the limit |
//! | `vocabulary` | if there is one, it has every pick and all terms, and picks are as fixed as it says |
//! | `model` | a shipped model is sound, fits the game's present features, and has at most 300 kB |
//! | `proven-winner` | the next move does not contradict it |
//! | `hash` | equal positions hash alike, and others do not |
//! | `secrets` | resampling changes nothing that the viewer sees or `observe` lists, and uses nothing else; a hidden draw or a sealed bid looks like any other |
//! | `deals` | terms fit in a record, bind the two parties, and have words |
//! | `lessons` | their positions, deals and moves are legal, every wrong move gets an answer, and none of those wins |
//! | `puzzles` | each line is legal, has the stated length, and ends in a win for the seat to move |

mod explore;
mod failure;
mod laws;
mod variants;

pub use failure::Failure;

use game_core::{Game, GameExt, Rng};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Checks a game against every law. `register_game!` gives a game the serde traits.
///
/// # Panics
/// If the game breaks a law, with the law's name and a record that leads to the fault.
#[track_caller]
pub fn check<G: Game + Serialize + DeserializeOwned>() {
    if let Err(failure) = try_check::<G>(1968) {
        panic!("{failure}");
    }
}

/// As [`check`], along the games of another seed, and without a panic.
///
/// # Errors
/// The first law that was found broken. A panic in the game's code breaks the law under test.
pub fn try_check<G: Game + Serialize + DeserializeOwned>(seed: u64) -> Result<(), Failure> {
    explore::explore::<G>(seed)
}

/// Every position of one random game, from `start` to the end, for a test of the game's own rules.
/// A game that does not end is cut off after 20,000 moves.
pub fn random_game<G: Game>(start: G, seed: u64) -> Vec<G> {
    let (mut rng, mut scratch) = (Rng::derive(seed, &[]), Vec::new());
    let next = |game: &G| Some(laws::after(game, game.random_next(&mut rng, &mut scratch)?));
    std::iter::successors(Some(start), next).take(explore::LONGEST_GAME + 1).collect()
}
