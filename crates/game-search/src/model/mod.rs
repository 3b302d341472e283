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
pub use evaluator::{Prospects, observe};
pub use file::{FileKind, read_file};

use error::Cause;
use game_core::{Game, Info, Observation, Options, Rng, Seat};
use game_network::{Network, Weights};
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
    pub fn untrained<G: Game>(start: &G, rng: &mut Rng) -> Result<Self, ModelError> {
        let (mut probes, mut points) = (Vec::new(), Vec::new());
        for number in 0..SAMPLE_GAMES {
            let mut game = start.clone();
            game.playout(1 << (number % PROBES), rng, &mut Vec::new());
            if number < PROBES {
                let seen = Observation::of(&game, Seat::FIRST);
                probes.push((game.position_text(), seen.words().to_vec()));
            }
            game.playout(SAMPLE_PLIES, rng, &mut Vec::new());
            if let Some(outcome) = game.outcome() {
                points.extend(outcome.points().into_iter().flatten().map(|&it| it as f32));
            }
        }
        let inputs = Observation::of(start, Seat::FIRST).size();
        if inputs > Observation::LIMIT {
            return Err(Cause::TooManyFeatures(inputs).into());
        }
        let points = PointUnit::of(&points);
        let outputs = output_count(start, points);
        Ok(Self {
            game: G::INFO.name.to_owned(),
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
    pub fn check<G: Game>(&self, game: &G) -> Result<(), ModelError> {
        if self.game != G::INFO.name {
            return Err(Cause::OtherGame(self.game.clone(), G::INFO.name).into());
        }
        if let Some(OtherOption { name, trained, now }) = self.other_options(game).pop() {
            return Err(Cause::OtherOption { name, trained, now }.into());
        }
        let is_seen_alike = |(text, words): &(String, Vec<u64>)| {
            G::parse_position(text, game.options())
                .is_ok_and(|probe| Observation::of(&probe, Seat::FIRST).words() == words)
        };
        if self.has_shape_for(game) && self.probes.iter().all(is_seen_alike) {
            Ok(())
        } else {
            Err(Cause::OtherFeatures.into())
        }
    }

    /// Whether its network has the inputs and outputs that the game needs under its options.
    pub fn has_shape_for<G: Game>(&self, game: &G) -> bool {
        self.network.output_count() == output_count(game, self.points)
            && self.network.input_count() == Observation::of(game, Seat::FIRST).size()
    }

    /// An option that the game gained after the model was made must have its default.
    fn other_options<G: Game>(&self, game: &G) -> Vec<OtherOption> {
        let defaults = G::Options::default().values();
        let options = game.options().values().into_iter().zip(defaults);
        let others = options.filter_map(|((name, now), (_, default))| {
            let stored = self.options.iter().find(|option| option.0 == name);
            let trained = stored.map_or(default, |option| option.1.clone());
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

fn output_count<G: Game>(game: &G, points: Option<PointUnit>) -> usize {
    let seats = game.seat_count();
    seats * (1 + usize::from(points.is_some())) + usize::from(has_habits(&G::INFO, seats))
}

fn options_of<G: Game>(game: &G) -> Vec<(String, String)> {
    game.options().values().into_iter().map(|(name, value)| (name.to_owned(), value)).collect()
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
