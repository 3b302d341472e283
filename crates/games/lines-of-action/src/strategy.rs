//! What the bots are told of good play.

use crate::{LinesOfAction, Move, cpu, evaluation};
use game_core::{Hints, Rng, Seat};

pub(crate) struct Strategy;

impl Hints<LinesOfAction> for Strategy {
    fn playout(
        &self,
        game: &mut LinesOfAction,
        limit: u32,
        rng: &mut Rng,
        _: &mut Vec<Move>,
    ) -> u32 {
        cpu::with_best(
            #[inline(always)]
            |cpu| game.play_out(limit, cpu, rng),
        )
    }

    #[inline]
    fn features(&self, game: &LinesOfAction, seat: Seat, note: impl FnMut(&'static str, i32, i32)) {
        cpu::with_best(
            #[inline(always)]
            |_| evaluation::features(game, seat, note),
        );
    }

    #[inline]
    fn priority(&self, game: &LinesOfAction, mv: Move) -> i32 {
        let inward = evaluation::centrality(mv.to) - evaluation::centrality(mv.from);
        if game.captures(mv) { 10 * evaluation::centrality(mv.to) + inward } else { inward - 2 }
    }

    #[inline]
    fn search_key(&self, game: &LinesOfAction, plies: u32) -> u64 {
        game.key(game.quiet_moves.count_if_near(game.rules.draw_after, plies))
    }
}
