//! What the bots are told of good play.

use crate::{Focus, Move, evaluation};
use game_core::{Hints, Seat};

pub(crate) struct Strategy;

impl Hints<Focus> for Strategy {
    #[inline]
    fn features(&self, game: &Focus, seat: Seat, note: impl FnMut(&'static str, i32, i32)) {
        evaluation::features(game, seat, note);
    }

    fn candidates(&self, game: &Focus, _: Seat, moves: &mut Vec<Move>) {
        evaluation::candidates(game, moves);
    }

    #[inline]
    fn priority(&self, game: &Focus, mv: Move) -> i32 {
        evaluation::priority(game, mv)
    }

    #[inline]
    fn search_key(&self, game: &Focus, plies: u32) -> u64 {
        game.key(game.quiet.count_if_near(game.options.draw_after, plies))
    }
}
