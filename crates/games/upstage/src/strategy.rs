//! A round is small enough to solve.

use crate::Upstage;
use game_core::{Hints, Rng, Seat, Space};

pub(crate) struct Strategy;

/// Whether the seat that makes this move wins the round with best play.
fn wins_round(game: &Upstage, seat: Seat, space: Space) -> bool {
    let mut next = game.clone();
    next.place(seat, space);
    !next.open_to(seat.other()).iter().any(|reply| wins_round(&next, seat.other(), reply))
}

impl Hints<Upstage> for Strategy {
    /// Of the moves that lose, it takes the one that leaves the least share of right answers.
    fn deliberate(&self, game: &Upstage, seat: Seat, rng: &mut Rng) -> Option<Space> {
        const TRIED_IN_VAIN: usize = 6;
        let mut moves: Vec<Space> = game.open_to(seat).iter().collect();
        rng.shuffle(&mut moves);
        let right_answers = |&space: &Space| {
            let mut next = game.clone();
            next.place(seat, space);
            let replies = next.open_to(seat.other());
            let right = replies.iter().filter(|&reply| wins_round(&next, seat.other(), reply));
            100 * right.count() / replies.len()
        };
        let win = moves.iter().copied().find(|&space| wins_round(game, seat, space));
        win.or_else(|| moves.into_iter().take(TRIED_IN_VAIN).min_by_key(right_answers))
    }
}
