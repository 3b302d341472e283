//! Evaluations as expected scores.

/// An evaluation this far ahead makes the odds of winning e to 1. So 400, a clear lead, scores 0.83.
const EVALUATION_SCALE: f32 = 250.0;

/// The score, from 0 to 1, that a seat with this evaluation can expect.
pub(crate) fn expected_score(evaluation: i32) -> f32 {
    1.0 / (1.0 + (-evaluation as f32 / EVALUATION_SCALE).exp())
}
