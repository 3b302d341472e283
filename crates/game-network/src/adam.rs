//! Adam (Kingma and Ba, 2015), which needs no tuning from game to game.

use crate::weights::{LARGEST, Weights};
use multiversion::multiversion;

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
/// Added to each gradient, so that the moments of a feature that is never on do not decay into
/// subnormal numbers, which are very slow.
const FLOOR: f32 = 1e-12;
const EPSILON: f32 = 1e-3;

/// Running means of a gradient and of its square.
pub struct Adam {
    means: Weights,
    squares: Weights,
    steps: i32,
}

impl Adam {
    /// An optimiser for weights of this shape.
    pub fn new(weights: &Weights) -> Self {
        Self { means: weights.zeroed(), squares: weights.zeroed(), steps: 0 }
    }

    /// Moves each weight by about `rate` against the gradient, and sets the gradient to 0.
    pub fn step(&mut self, weights: &mut Weights, gradient: &mut Weights, rate: f32) {
        self.steps = self.steps.saturating_add(1);
        let unbiased =
            (1.0 - SQUARE_DECAY.powi(self.steps)).sqrt() / (1.0 - MEAN_DECAY.powi(self.steps));
        step(
            weights.rows.as_flattened_mut(),
            gradient.rows.as_flattened_mut(),
            self.means.rows.as_flattened_mut(),
            self.squares.rows.as_flattened_mut(),
            rate * unbiased,
        );
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn step(
    weights: &mut [f32],
    gradient: &mut [f32],
    means: &mut [f32],
    squares: &mut [f32],
    rate: f32,
) {
    let moments = means.iter_mut().zip(squares);
    for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
        let slope = std::mem::take(slope) + FLOOR;
        *mean = MEAN_DECAY * *mean + (1.0 - MEAN_DECAY) * slope;
        *square = SQUARE_DECAY * *square + (1.0 - SQUARE_DECAY) * slope * slope;
        *weight = (*weight - rate * *mean / (square.sqrt() + EPSILON)).clamp(-LARGEST, LARGEST);
    }
}
