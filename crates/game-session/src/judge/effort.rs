//! The judge's searches. They are limited by nodes and not by the clock, so that they find the same
//! on any machine, however busy.

use game_core::{Rng, Seat};
use game_registry::{AnyGame, AnyMove};
use game_search::{Bot, Choice, Settings, Stop};

const MEMORY_MIB: usize = 32;
/// What a unit of effort buys: positions of alpha-beta or of the solver, or simulations of a tree.
const POSITIONS: u64 = 1500;
const SOLVER_POSITIONS: u64 = 20_000;
const SIMULATIONS: u64 = 60;

/// How much one search may do, in units that take about a millisecond in the stock games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effort(pub(crate) u64);

impl Effort {
    /// A bot at full strength.
    pub(super) fn bot(self, game: &AnyGame) -> Settings {
        let cost = u64::from(game.erased().playout_cost());
        limited(self.0 * POSITIONS).with_simulations(self.0 * SIMULATIONS / cost)
    }

    pub(crate) fn solver(self) -> Settings {
        limited(self.0 * SOLVER_POSITIONS)
    }

    /// One of so many equal parts.
    pub(crate) fn split(self, parts: usize) -> Self {
        Self(self.0.div_ceil(parts.max(1) as u64))
    }
}

fn limited(nodes: u64) -> Settings {
    Settings::default().with_nodes(nodes).with_threads(1).with_memory(MEMORY_MIB)
}

/// Two seats and nothing hidden, so that what one gains the other loses.
pub(super) fn is_duel(game: &AnyGame) -> bool {
    game.seats().len() == 2 && !game.info().hidden_information
}

/// Whether chance acts next. No proof starts there, since what follows is luck.
pub(super) fn is_up_to_chance(game: &AnyGame) -> bool {
    game.outcome().is_none() && game.awaited().is_empty()
}

/// The position after a move that is given as text.
pub(super) fn after(game: &AnyGame, text: &str) -> Option<AnyGame> {
    game.after(&game.read_move(text).ok()?).ok()
}

pub(super) fn choose(game: &AnyGame, seat: Seat, effort: Effort, stop: &Stop) -> Option<Choice> {
    Bot::new(effort.bot(game)).choose(game, seat, &mut Rng::new(0), stop)
}

/// The score that `seat` can expect of a move, or of waiting, from what it sees before. Luck that
/// comes after the move does not enter.
pub(super) fn worth(
    game: &AnyGame,
    (seat, mv): (Seat, Option<&AnyMove>),
    effort: Effort,
    stop: &Stop,
) -> Option<f32> {
    let next = mv.and_then(|mv| game.after(mv).ok()).filter(|_| is_duel(game));
    if let Some(outcome) = next.as_ref().and_then(AnyGame::outcome) {
        return Some(outcome.score(seat, 2));
    }
    match next.and_then(|next| Some((next.awaited().first()?, next))) {
        Some((mover, next)) => {
            let value = choose(&next, mover, effort, stop)?.value?;
            Some(if mover == seat { value } else { 1.0 - value })
        }
        // A second look must not repeat the luck of the first.
        None => Bot::new(effort.bot(game)).rate(game, (seat, mv), &mut Rng::new(effort.0), stop),
    }
}
