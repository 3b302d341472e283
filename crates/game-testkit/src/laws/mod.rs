//! The laws, each a test of one position.

mod deals;
mod hints;
mod info;
mod layout;
mod learning;
mod moves;
mod new_secrets;
mod picks;
mod points;
mod randomness;
mod secret_moves;
mod secrets;
mod teaching;
mod texts;
mod views;

pub(crate) use info::info;
pub(crate) use learning::model;
pub(crate) use moves::{accepted, turn};
pub(crate) use teaching::{lessons, puzzles};

use crate::Failure;
use crate::failure::{LawResult, run_law};
use crate::position::{Position, Subject};
use game_core::Rng;
use game_registry::{AnyMove, NumberedMenus};
use std::collections::{HashMap, HashSet};

/// The most moves of a position that each get a close look.
const SAMPLE: usize = 10;
/// So many moves double the effort of an inspection, up to this much more.
const MOVES_PER_EFFORT: usize = 50;
const MOST_EFFORT: usize = 8;

/// What earlier positions under the same options showed.
#[derive(Default)]
pub(crate) struct Memory {
    pub(crate) inspections: usize,
    /// Those inspections, each counted by what it costs. With the defaults of `check`, `parse_move`
    /// and `menu`, that grows with the moves.
    pub(crate) effort: usize,
    /// Whether `resample` has ever changed a position.
    pub(crate) resampled: bool,
    /// Moves that were legal somewhere, with their texts there.
    moves: Vec<(AnyMove, String)>,
    positions_by_hash: HashMap<u64, String>,
    /// Whether there was an evaluation, and its features' names and weights.
    evaluation: Option<(bool, Vec<(&'static str, i32)>)>,
    /// Whether the endings had points.
    has_points: Option<bool>,
    feature_count: Option<usize>,
    /// Once the game has been asked for its vocabulary, the menus that go by it, if it has one.
    menus: Option<Option<NumberedMenus>>,
}

/// A position under inspection.
struct Case<'c> {
    subject: Subject,
    game: &'c Position,
    legal: HashSet<AnyMove>,
    /// All the legal moves, or some if they are many.
    sample: Vec<AnyMove>,
    /// Whether to run the tests that cost the most.
    thorough: bool,
    memory: &'c mut Memory,
    rng: &'c mut Rng,
}

type Law = (&'static str, fn(&mut Case) -> LawResult);

/// Tests every law on one position. Later laws take the earlier ones for granted.
pub(crate) fn inspect(
    subject: Subject,
    game: &Position,
    memory: &mut Memory,
    rng: &mut Rng,
) -> Result<(), Failure> {
    let mut sample = run_law("turn", || moves::turn(game).map(|()| game.legal_moves()))?;
    let legal = run_law("unique-moves", || moves::unique(subject, game, &sample))?;
    run_law("accepted", || moves::accepted(game, &sample, &sample))?;
    rng.shuffle(&mut sample);
    sample.truncate(SAMPLE);
    let thorough = legal.len() <= 4 || memory.inspections.is_multiple_of(8);
    memory.inspections += 1;
    memory.effort += 1 + (legal.len() / MOVES_PER_EFFORT).min(MOST_EFFORT);

    let laws: [Law; _] = [
        ("move-text", texts::move_text),
        ("refused", moves::refused),
        ("position-text", texts::position_text),
        ("serde", texts::serde),
        ("bad-text", texts::bad_text),
        ("view", views::view),
        ("points", points::points),
        ("description", views::description),
        ("picks", picks::picks),
        ("hash", hints::hash),
        ("random-move", randomness::random_move),
        ("playout", randomness::playout),
        ("winning-move", hints::winning_move),
        ("search-hints", hints::search_hints),
        ("evaluation", hints::evaluation),
        ("observation", learning::observation),
        ("proven-winner", hints::proven_winner),
        ("secrets", secrets::secrets),
        ("secrets", secret_moves::secret_moves),
        ("deals", deals::deals),
        ("vocabulary", learning::vocabulary),
    ];
    let mut case = Case { subject, game, legal, sample, thorough, memory, rng };
    laws.into_iter().try_for_each(|(law, test)| run_law(law, || test(&mut case)))
}

/// Lower-case words joined by hyphens, as names in records are.
fn is_name(text: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    text.split('-').all(is_word)
}

fn is_id(text: &str) -> bool {
    is_line(text) && !text.contains(char::is_whitespace)
}

fn is_line(text: &str) -> bool {
    !text.trim().is_empty() && !text.contains(char::is_control)
}

/// An item that comes twice.
fn repeated<T: Eq + std::hash::Hash>(items: impl IntoIterator<Item = T>) -> Option<T> {
    let mut seen = HashSet::new();
    items.into_iter().find_map(|item| seen.replace(item))
}
