//! The examples that one thread has lately played, with their targets from TD(λ).

use game_core::{Rng, Seat};
use game_network::Weights;
use game_search::learning::{Episode, Prospects};

/// How much of a position's target comes from later in the game, and not from the next move.
const LAMBDA: f32 = 0.7;
const CAPACITY: usize = 100_000;
/// How much an error in points counts, beside one in a score.
const POINTS_LOSS: f32 = 0.5;
/// The same in a solitaire, where points tell far more of a move than a rare win does.
const POINTS_LOSS_ALONE: f32 = 20.0;

struct Example {
    features: Box<[u16]>,
    /// In the order of the network's outputs.
    targets: Box<[f32]>,
}

/// A replay buffer. Once it is full, each example takes the place of the oldest.
pub(crate) struct Replay {
    examples: Vec<Example>,
    added: usize,
    seat_count: usize,
}

impl Replay {
    pub(crate) fn new(seat_count: usize) -> Self {
        Self { examples: Vec::new(), added: 0, seat_count }
    }

    /// Works back through a game, and returns how many examples it gave.
    pub(crate) fn add(&mut self, episode: Episode) -> usize {
        let (mut target, before) = (episode.end, self.added);
        for step in episode.steps.into_iter().rev() {
            if let Some(features) = step.features {
                self.push(Example { features, targets: self.targets(&target, step.seat) });
            }
            // What followed a random move says nothing of the position before it.
            target.approach(&step.best, if step.explored { 1.0 } else { 1.0 - LAMBDA });
        }
        self.added - before
    }

    fn targets(&self, prospects: &Prospects, seat: Seat) -> Box<[f32]> {
        let mut targets = Vec::with_capacity(2 * self.seat_count);
        for values in [&prospects.scores, &prospects.points] {
            targets.extend(seat.round(self.seat_count).map(|other| values[other.index()]));
        }
        targets.into()
    }

    fn push(&mut self, example: Example) {
        match self.examples.get_mut(self.added % CAPACITY) {
            Some(oldest) => *oldest = example,
            None => self.examples.push(example),
        }
        self.added += 1;
    }

    /// Adds the gradient of a random example: cross-entropy for scores, squared error for points.
    /// Those are the first so many `values` of the outputs.
    pub(crate) fn learn_one(
        &self,
        values: usize,
        weights: &Weights,
        gradient: &mut Weights,
        rng: &mut Rng,
    ) {
        let Some(example) = self.examples.get(rng.below(self.examples.len())) else { return };
        let points_loss = if self.seat_count == 1 { POINTS_LOSS_ALONE } else { POINTS_LOSS };
        let mut slope = |output: usize, value: f32| {
            if output >= values {
                0.0
            } else if output < self.seat_count {
                1.0 / (1.0 + (-value).exp()) - example.targets[output]
            } else {
                points_loss * (value - example.targets[output])
            }
        };
        weights.backpropagate(&example.features, &mut slope, gradient);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_search::learning::EpisodeStep;

    fn prospects(first: f32) -> Prospects {
        let mut prospects = Prospects::default();
        prospects.scores[..2].copy_from_slice(&[first, 1.0 - first]);
        prospects
    }

    #[test]
    fn a_result_fades_backwards_and_stops_at_a_random_move() {
        let step = |seat, best, explored| EpisodeStep {
            seat: Seat::new(seat),
            best: prospects(best),
            explored,
            features: Some([].into()),
        };
        let steps = vec![step(0, 0.5, false), step(1, 0.25, true), step(0, 0.0, false)];
        let mut replay = Replay::new(2);
        assert_eq!(
            replay.add(Episode { steps, end: prospects(1.0), rival_choices: Vec::new() }),
            3
        );
        let own_scores: Vec<f32> = replay.examples.iter().map(|it| it.targets[0]).collect();
        for (score, expected) in own_scores.into_iter().zip([1.0, 1.0 - LAMBDA, 0.25]) {
            assert!((score - expected).abs() < 1e-6, "{score} is not {expected}");
        }
    }
}
