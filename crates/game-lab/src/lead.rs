//! Who is ahead, and how often that changes.

use game_core::{Outcome, Rng, Seat, Seats};
use game_registry::AnyGame;

/// The lead is judged at this many moments at most, so that long games are not favoured.
const MOMENTS: usize = 12;
/// In the points of an evaluation, of which 400 are a clear lead.
const EVALUATION_MARGIN: i32 = 50;
/// Of a game that has no evaluation.
const PLAYOUTS: u32 = 48;
const LONGEST_PLAYOUT: usize = 1000;
/// In mean score: twice the noise that the playouts leave in the difference between two seats.
const PLAYOUT_MARGIN: f32 = 0.3;

/// How often a seat is clearly ahead after another was. The winner is the last leader.
pub(crate) fn changes_of_lead(
    positions: &[AnyGame],
    outcome: Option<Outcome>,
    rng: &mut Rng,
) -> u32 {
    let moments = positions.windows(2).step_by(positions.len().div_ceil(MOMENTS).max(1));
    let mut leaders: Vec<Seat> =
        moments.filter_map(|pair| leader(&pair[0], &pair[1], rng)).collect();
    leaders.extend(
        outcome
            .map(|end| end.winners())
            .filter(|winners| winners.len() == 1)
            .and_then(Seats::first),
    );
    leaders.windows(2).filter(|pair| pair[0] != pair[1]).count() as u32
}

fn leader(game: &AnyGame, next: &AnyGame, rng: &mut Rng) -> Option<Seat> {
    if game.evaluate(Seat::FIRST).is_none() {
        return ahead_by(PLAYOUT_MARGIN, &mean_scores(game, rng));
    }
    // An evaluation swings between a capture and its answer, so a lead must last for a move.
    let by_evaluation = |game: &AnyGame| {
        let seats = Seats::first_n(game.seats().len()).iter();
        let values: Option<Vec<f32>> =
            seats.map(|seat| Some(game.evaluate(seat)? as f32)).collect();
        // One seat's gain is another's loss, so the gap is twice the lead.
        ahead_by(2.0 * EVALUATION_MARGIN as f32, &values?)
    };
    by_evaluation(game).filter(|&seat| by_evaluation(next) == Some(seat))
}

/// The seat whose value beats every other by the margin.
fn ahead_by(margin: f32, values: &[f32]) -> Option<Seat> {
    let beats_all = |&seat: &usize| {
        (0..values.len()).all(|other| other == seat || values[seat] - values[other] >= margin)
    };
    (0..values.len()).find(beats_all).map(Seat::new)
}

fn mean_scores(game: &AnyGame, rng: &mut Rng) -> Vec<f32> {
    let seats = game.seats().len();
    let mut means = vec![0.0; seats];
    for _ in 0..PLAYOUTS {
        let mut end = game.clone();
        (0..LONGEST_PLAYOUT).all(|_| end.random_next(rng).is_some_and(|mv| end.play(&mv).is_ok()));
        let Some(outcome) = end.outcome() else { continue };
        for (seat, mean) in means.iter_mut().enumerate() {
            *mean += outcome.score(Seat::new(seat), seats) / PLAYOUTS as f32;
        }
    }
    means
}
