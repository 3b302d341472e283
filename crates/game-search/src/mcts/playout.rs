//! From a leaf of the tree to each seat's score.

use super::Style;
use crate::score::{Scores, expected_score, won_by};
use game_core::{Actor, Game, GameExt, Outcome, Rng, Seats, Turn};

/// Games can be endless, so a playout stops here.
pub(crate) const LONGEST_PLAYOUT: u32 = 2000;

/// Plays the game out. `None` if that had to be given up.
pub(super) fn finish<G: Game>(
    game: &mut G,
    style: Style,
    rng: &mut Rng,
    scratch: &mut Vec<G::Move>,
) -> Option<Outcome> {
    if style == Style::Plain {
        game.playout(LONGEST_PLAYOUT, rng, scratch);
        return game.outcome().or(Some(won_by(Seats::NONE)));
    }
    for _ in 0..LONGEST_PLAYOUT {
        if let Some(outcome) = ending(game) {
            return Some(outcome);
        }
        let mv = match game.turn().first() {
            Actor::Seat(seat) => game.plausible_move(seat, rng, scratch),
            Actor::Chance => game.random_next(rng, scratch),
        };
        let Some(mv) = mv else { break };
        game.apply(mv);
    }
    ending(game)
}

/// Makes chance's moves until a seat is awaited.
pub(super) fn roll<G: Game>(game: &mut G, rng: &mut Rng, scratch: &mut Vec<G::Move>) {
    let mut rolls = 0;
    while rolls < LONGEST_PLAYOUT
        && game.waiting_for() == Some(Turn::Chance)
        && let Some(mv) = game.random_next(rng, scratch)
    {
        game.apply(mv);
        rolls += 1;
    }
}

#[inline]
fn ending<G: Game>(game: &G) -> Option<Outcome> {
    game.outcome().or_else(|| game.proven_winner().map(|seat| won_by(seat.into())))
}

/// Shares one point by the evaluations, or evenly if there are none. A seat that plays alone shares
/// it with the chance of losing.
pub(super) fn estimate<G: Game>(game: &G) -> Scores {
    let mut scores = Scores::default();
    for seat in Seats::first_n(game.seat_count()).iter() {
        scores[seat.index()] = expected_score(game.evaluate(seat).unwrap_or(0));
    }
    let sum = if game.seat_count() == 1 {
        1.0
    } else {
        scores.iter().sum::<f32>().max(f32::MIN_POSITIVE)
    };
    scores.map(|score| score / sum)
}
