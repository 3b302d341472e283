//! What the bots are told of good play.

use crate::{Marry, Move, evaluation};
use game_core::{Game, Hints, Rng, Seat};

pub(crate) struct Strategy;

impl Hints<Marry> for Strategy {
    fn playout(&self, game: &mut Marry, limit: u32, rng: &mut Rng, _: &mut Vec<Move>) -> u32 {
        for plies in 0..limit {
            if game.is_married(game.mover.other()) || game.is_stale() {
                return plies;
            }
            let Some(mv) = rng.choose(&game.list_moves(game.mover)) else { return plies };
            game.apply(mv);
        }
        limit
    }

    #[inline]
    fn features(&self, game: &Marry, seat: Seat, note: impl FnMut(&'static str, i32, i32)) {
        evaluation::features(game, seat, note);
    }

    /// Houses, and the cards under a pile's top, matter to play only through the pairings.
    #[inline]
    fn search_key(&self, game: &Marry, plies: u32) -> u64 {
        let quiet = game.quiet.count_if_near(game.options.draw_after, plies);
        let turn = quiet.map_or(1 << 32, u64::from) << 1 | game.mover.index() as u64;
        Rng::derive(turn, [game.piles, game.pairings].as_flattened()).next_u64()
    }
}
