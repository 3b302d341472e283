//! The laws that every game must keep, checked in one call.
//!
//! ```no_run
//! # fn test<MyGame: game_core::Game>() {
//! game_testkit::check::<MyGame>();
//! # }
//! ```
//!
//! It checks the lessons and puzzles first. Then it plays seeded random games under every option
//! value, and a few with the bot, and inspects positions along the way. It [reports](Report) which
//! endings it met and how deep it came. [`Laws`] takes records that reach what it did not.
//! Of a number that takes more than 16 values, it tries the default, the two lowest and the highest.
//! Where a position has very many moves, it takes a sample of them.
//!
//! | law | what must hold |
//! |---|---|
//! | `info` | names, seats, the link, the primer and the options have the documented form |
//! | `turn` | a game that is not over waits for someone who can move, and each move knows its actor |
//! | `unique-moves` | no move is listed twice, and the order is repeatable |
//! | `accepted` | each listed move passes `check` |
//! | `refused` | any other move is refused |
//! | `move-text` | a move's text fits in a record, and reads back in any letter case |
//! | `position-text` | a position's text reads back as the same position |
//! | `serde` | so does its JSON, options included |
//! | `bad-text` | damaged text is refused, or gives a legal move or a playable position |
//! | `view` | a view's grids, diagram and zones are well formed, and its tokens differ without colour |
//! | `points` | every ending has points or none has, one for each seat, and the last view shows the same |
//! | `description` | a move has words, and its transfers turn one view into the next |
//! | `picks` | picks reach exactly the legal moves, with no dead end |
//! | `ending` | under each set of options, some game ends |
//! | `records` | the records that are given can be read, and are of this game |
//! | `random-move` | `random_move` is legal and uniform |
//! | `playout` | `playout` makes the moves that its default would, as often |
//! | `winning-move` | `winning_move` finds a win exactly when there is one |
//! | `search-hints` | `policy`, `deliberate`, `candidates`, `forcing_moves`, `plausible_move` and `solved_move` are legal, and `priority` is in range |
//! | `evaluation` | it is in range, and has the same features in every position |
//! | `observation` | `observe` lists as many features in every position, within the limit |
//! | `vocabulary` | if there is one, it has every pick and all terms, and picks are as fixed as it says |
//! | `model` | a shipped model is sound, fits the game's present features, and has at most 300 kB |
//! | `proven-winner` | the next move does not contradict it |
//! | `hash` | equal positions hash alike, and others do not |
//! | `secrets` | resampling changes nothing that the viewer sees, `observe` lists or `policy` does, and uses nothing else; a hidden draw or a sealed bid looks like any other |
//! | `deals` | terms fit in a record, bind the two parties, and have words |
//! | `lessons` | their positions, deals and moves are legal, every wrong move gets an answer, and none of those wins |
//! | `puzzles` | each line is legal, has the stated length, and ends in a win for the seat to move, and no other first move wins as quickly |

mod explore;
mod failure;
mod games;
mod laws;
mod position;
mod report;
mod rules;
mod variants;

pub use failure::Failure;
pub use report::Report;
pub use rules::{after, at, mean_length, random_game, refusal, winning_moves};

use game_core::Game;
use position::Subject;
use std::io::Write;

/// Checks a game against every law, and prints the [`Report`]. The game must be registered.
///
/// # Panics
/// If the game breaks a law, with the law's name and a record that leads to the fault.
#[track_caller]
pub fn check<G: Game>() {
    Laws::of::<G>().check();
}

/// [`check`], with more to go by.
///
/// ```no_run
/// # fn test<MyGame: game_core::Game>() {
/// game_testkit::Laws::of::<MyGame>().with_record("Game: my-game\n\nask-c3 claim").check();
/// # }
/// ```
pub struct Laws {
    subject: Subject,
    seed: u64,
    records: Vec<String>,
}

impl Laws {
    /// The laws as [`check`] applies them.
    pub fn of<G: Game>() -> Self {
        Self { subject: Subject::of::<G>(), seed: 1968, records: Vec::new() }
    }

    /// Plays the games of another seed.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Adds a record, as `sackson play` saves it or as typed. Its positions are inspected, and random
    /// games go on from them.
    #[must_use]
    pub fn with_record(mut self, record: impl Into<String>) -> Self {
        self.records.push(record.into());
        self
    }

    /// As [`check`].
    #[track_caller]
    pub fn check(&self) {
        match self.try_check() {
            // Past the test harness, which would keep it from whoever is writing the game.
            Ok(report) => drop(writeln!(std::io::stderr(), "{report}")),
            Err(failure) => panic!("{failure}"),
        }
    }

    /// The same without printing or a panic.
    ///
    /// # Errors
    /// The first law that was found broken. A panic in the game's code breaks the law under test.
    pub fn try_check(&self) -> Result<Report, Failure> {
        explore::explore(self.subject, self.seed, &self.records)
    }
}
