//! What a model is told of a position.

use crate::Elections;
use crate::count::{PLAYERS, owner};
use crate::rules::DECK_SIZE;
use game_core::{Observation, Seat};

/// Where a district lies hardly matters, so a model gets the points that each seat can expect.
#[inline(always)]
pub(crate) fn observe(game: &Elections, seat: Seat, seen: &mut Observation) {
    let poll = &game.frame.poll;
    let (points, laid) = (poll.expected_points(), poll.laid.map(i32::from));
    let (mean_points, mean_laid) = (points.iter().sum::<f32>() / 4.0, laid.iter().sum::<i32>() / 4);
    for other in seat.round(PLAYERS).map(Seat::index) {
        // Most moves are worth only a fraction of a point more than the next best.
        let lead = (8.0 * (points[other] - mean_points)).floor() as i32;
        seen.amount(lead, -40..=0);
        seen.amount(lead, 0..=64);
        seen.amount((laid[other] - mean_laid) / 4, -6..=6);
    }
    let held = game.hand(seat).iter().map(|&card| {
        let whose = (owner(card).index() + PLAYERS - seat.index()) % PLAYERS;
        DECK_SIZE / PLAYERS * whose + usize::from(card.rank()) - 1
    });
    seen.any_of(held, DECK_SIZE);
    seen.amount(game.laid() as i32 / 2 - 12, -12..=12);
}
