//! Evaluations as expected scores, and outcomes that say more than who won.

use game_core::{Outcome, Reason, Seat, Seats};

/// A score or reward for each seat.
pub(crate) type Scores = [f32; Seat::LIMIT];

/// An evaluation this far ahead makes the odds of winning e to 1. So 400, a clear lead, scores 0.83.
pub(crate) const EVALUATION_SCALE: f32 = 250.0;

/// The score, from 0 to 1, that a seat with this evaluation can expect.
pub(crate) fn expected_score(evaluation: i32) -> f32 {
    1.0 / (1.0 + (-evaluation as f32 / EVALUATION_SCALE).exp())
}

/// What the seat has besides the win or the loss: its points, or else its score in 255ths.
pub(crate) fn takings(outcome: Outcome, seat: Seat, seat_count: usize) -> i32 {
    match outcome.points() {
        Some(points) => points.get(seat.index()).copied().unwrap_or(0),
        None => (255.0 * outcome.score(seat, seat_count)).round() as i32,
    }
}

/// An outcome with these winners and the usual scores.
pub(crate) fn won_by(winners: Seats) -> Outcome {
    Outcome::win(winners, Reason::new("", ""))
}

pub(crate) fn scores(outcome: Outcome, seat_count: usize) -> Scores {
    let mut scores = Scores::default();
    for seat in Seats::first_n(seat_count).iter() {
        scores[seat.index()] = outcome.score(seat, seat_count);
    }
    scores
}
