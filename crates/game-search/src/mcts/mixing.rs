//! Sealed moves, which must be mixed so that they cannot be foreseen. They are chosen by regret
//! matching, whose average play tends to an equilibrium, where UCB would settle on one move.

use game_core::{Rng, Viewer};
use game_registry::{AnyMove, Erased};

/// The share of its simulations that a node spends on moves at random.
const EXPLORATION: f32 = 0.15;
/// A move with less than this share of the favourite's weight is taken for noise, and never made.
const NOISE: f32 = 0.2;

/// Whether the other seats are not told what this move is.
pub(super) fn is_sealed(game: &dyn Erased, mv: &AnyMove) -> bool {
    game.move_text_for(mv, Viewer::Spectator) != game.move_text(mv)
}

/// One node's strategy.
pub(super) struct Mixer {
    regrets: Vec<f32>,
    /// The sum of its strategies so far, the later ones weighing more.
    average: Vec<f32>,
    rounds: f32,
    mean_reward: f32,
    /// The move of the present simulation, and how likely it was.
    chosen: (usize, f32),
}

impl Mixer {
    pub(super) fn new(moves: usize) -> Self {
        let zeros = vec![0.0; moves];
        Self {
            regrets: zeros.clone(),
            average: zeros,
            rounds: 0.0,
            mean_reward: 0.0,
            chosen: (0, 1.0),
        }
    }

    /// Each move's share of the positive regret, or equal shares if there is none.
    fn strategy(&self) -> Vec<f32> {
        let sum: f32 = self.regrets.iter().map(|regret| regret.max(0.0)).sum();
        let share = |regret: &f32| {
            if sum > 0.0 { regret.max(0.0) / sum } else { 1.0 / self.regrets.len() as f32 }
        };
        self.regrets.iter().map(share).collect()
    }

    pub(super) fn choose(&mut self, rng: &mut Rng) -> usize {
        let floor = EXPLORATION / self.regrets.len() as f32;
        let odds: Vec<f32> =
            self.strategy().iter().map(|it| (1.0 - EXPLORATION) * it + floor).collect();
        let index = draw(&odds, rng);
        self.chosen = (index, odds[index]);
        index
    }

    pub(super) fn learn(&mut self, reward: f32) {
        let ((chosen, odds), strategy) = (self.chosen, self.strategy());
        self.rounds += 1.0;
        self.mean_reward += (reward - self.mean_reward) / self.rounds;
        // Measuring from the mean leaves the estimate unbiased, and far less noisy.
        let gain = (reward - self.mean_reward) / odds;
        self.regrets.iter_mut().for_each(|regret| *regret -= strategy[chosen] * gain);
        self.regrets[chosen] += gain;
        self.average.iter_mut().zip(strategy).for_each(|(sum, share)| *sum += self.rounds * share);
    }

    /// How much of the time the move should be made.
    pub(super) fn weight(&self, index: usize) -> f32 {
        self.average[index] / self.average.iter().sum::<f32>().max(f32::MIN_POSITIVE)
    }
}

/// An index, drawn by these weights without their noise.
pub(super) fn draw_clear(weights: &[f32], rng: &mut Rng) -> usize {
    let least = NOISE * weights.iter().copied().fold(0.0, f32::max);
    draw(&weights.iter().map(|&it| if it < least { 0.0 } else { it }).collect::<Vec<_>>(), rng)
}

fn draw(weights: &[f32], rng: &mut Rng) -> usize {
    const STEPS: usize = 1 << 20;
    let mut left = weights.iter().sum::<f32>() * rng.below(STEPS) as f32 / STEPS as f32;
    let reaches = |weight: &f32| {
        left -= weight;
        left < 0.0
    };
    weights.iter().position(reaches).unwrap_or(0)
}
