//! Learned evaluations.
//!
//! A model judges *afterstates*: a position as it is seen by the seat that has just moved, before
//! chance has its turn. That seat is the one that must compare them, whatever is hidden.

mod choice;
mod error;
mod evaluator;
mod file;
mod shipped;

pub(crate) use choice::ModelChoice;
pub use error::ModelError;
pub(crate) use evaluator::Evaluator;
pub use evaluator::Prospects;
pub use file::{FileKind, read_file};

use error::Cause;
use game_core::{Info, Observation, Rng, Seat};
use game_network::{Network, Weights};
use game_registry::{AnyGame, Slot};
use serde::{Deserialize, Serialize};
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The random games that set the scale of points and supply the probes, and their longest length.
const SAMPLE_GAMES: usize = 64;
const SAMPLE_PLIES: u32 = 1000;
const PROBES: usize = 8;

/// A network, and what it was trained for.
///
/// Its outputs are each seat's score as a logit, and then each seat's points if the game has any.
/// Both go round the table from the seat that looks. A model [with habits](has_habits) has one more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    game: String,
    options: Vec<(String, String)>,
    /// Positions, with the features that the first seat saw in them. If it now sees others, the
    /// game's `observe` has changed, and the network would be reading nonsense.
    probes: Vec<(String, Vec<u64>)>,
    points: Option<PointUnit>,
    network: Network,
}

/// The mean and standard deviation of points in random games, by which outputs are scaled.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct PointUnit {
    mean: f32,
    deviation: f32,
}

/// An option whose value is not the one that a model was trained with.
struct OtherOption {
    name: &'static str,
    trained: String,
    now: String,
}

impl Model {
    /// A model that knows nothing yet, for the game and options of `start`.
    pub fn untrained(start: &AnyGame, rng: &mut Rng) -> Result<Self, ModelError> {
        let (mut probes, mut points, mut workspace) = (Vec::new(), Vec::new(), start.workspace());
        for number in 0..SAMPLE_GAMES {
            let at = workspace.copy(Slot::ROOT);
            workspace.playout(at, 1 << (number % PROBES), rng);
            if number < PROBES {
                let game = workspace.position(at);
                probes.push((game.position_text(), game.observation(Seat::FIRST).words().to_vec()));
            }
            workspace.playout(at, SAMPLE_PLIES, rng);
            if let Some(outcome) = workspace.position(at).outcome() {
                points.extend(outcome.points().into_iter().flatten().map(|&it| it as f32));
            }
        }
        let inputs = seen(start).size();
        if inputs > Observation::LIMIT {
            return Err(Cause::TooManyFeatures(inputs).into());
        }
        let points = PointUnit::of(&points);
        let outputs = output_count(start, points);
        Ok(Self {
            game: start.info().name.to_owned(),
            options: options_of(start),
            probes,
            points,
            network: Weights::random(inputs, outputs, rng).quantize(),
        })
    }

    /// Its network.
    pub fn network(&self) -> &Network {
        &self.network
    }

    /// The same model with its network trained further.
    #[must_use]
    pub fn with_network(&self, network: Network) -> Self {
        let (game, options) = (self.game.clone(), self.options.clone());
        Self { game, options, probes: self.probes.clone(), points: self.points, network }
    }

    /// Says why the model cannot play this game under its options, if it cannot.
    pub fn check(&self, game: &AnyGame) -> Result<(), ModelError> {
        if self.game != game.info().name {
            return Err(Cause::OtherGame(self.game.clone(), game.info().name).into());
        }
        if let Some(OtherOption { name, trained, now }) = self.other_options(game).pop() {
            return Err(Cause::OtherOption { name, trained, now }.into());
        }
        let is_seen_alike = |(text, words): &(String, Vec<u64>)| {
            game.with_position(text).is_ok_and(|probe| seen(&probe).words() == words)
        };
        if self.has_shape_for(game) && self.probes.iter().all(is_seen_alike) {
            Ok(())
        } else {
            Err(Cause::OtherFeatures.into())
        }
    }

    /// Whether its network has the inputs and outputs that the game needs under its options.
    pub fn has_shape_for(&self, game: &AnyGame) -> bool {
        self.network.output_count() == output_count(game, self.points)
            && self.network.input_count() == seen(game).size()
    }

    /// An option that the game gained after the model was made must have its default.
    fn other_options(&self, game: &AnyGame) -> Vec<OtherOption> {
        let options = game.options().into_iter().zip(game.kind().options());
        let others = options.filter_map(|((name, now), spec)| {
            let stored = self.options.iter().find(|option| option.0 == name);
            let trained = stored.map_or(spec.default, |option| option.1.clone());
            (trained != now).then_some(OtherOption { name, trained, now })
        });
        others.collect()
    }
}

/// Whether the game's models learn the *habits* of rivals: how likely a rival is to pick each move.
///
/// Among three seats or more, no way of playing is best whatever the others do. A seat that cannot
/// win still picks who does, and self-play settles such choices by conventions that no stranger
/// shares. So such a model judges a position for a seat that looks and plays its best, while the
/// others lean toward their habits. Its last output is the logit of a rival's choosing the afterstate.
pub fn has_habits(info: &Info, seat_count: usize) -> bool {
    !info.hidden_information && seat_count > 2
}

fn seen(game: &AnyGame) -> Observation {
    game.erased().observation(Seat::FIRST)
}

fn output_count(game: &AnyGame, points: Option<PointUnit>) -> usize {
    let seats = game.seats().len();
    seats * (1 + usize::from(points.is_some())) + usize::from(has_habits(game.info(), seats))
}

fn options_of(game: &AnyGame) -> Vec<(String, String)> {
    game.options().into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl PointUnit {
    fn of(points: &[f32]) -> Option<Self> {
        let count = (!points.is_empty()).then_some(points.len() as f32)?;
        let mean = points.iter().sum::<f32>() / count;
        let variance = points.iter().map(|it| (it - mean).powi(2)).sum::<f32>() / count;
        Some(Self { mean, deviation: variance.sqrt().max(1.0) })
    }
}
