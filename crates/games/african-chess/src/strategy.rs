//! What the bots are told of good play.

use crate::{AfricanChess, Move, evaluation};
use game_core::{Hints, Seat};

pub(crate) struct Strategy;

impl Hints<AfricanChess> for Strategy {
    fn winning_move(
        &self,
        game: &AfricanChess,
        seat: Seat,
        scratch: &mut Vec<Move>,
    ) -> Option<Move> {
        let target = game.touchstone(seat.other())?;
        game.capture_on(seat, target).or_else(|| game.smothering_move(scratch))
    }

    #[inline]
    fn features(&self, game: &AfricanChess, seat: Seat, note: impl FnMut(&'static str, i32, i32)) {
        evaluation::features(game, seat, note);
    }

    fn candidates(&self, game: &AfricanChess, seat: Seat, moves: &mut Vec<Move>) {
        game.list_candidates(seat, moves);
    }

    fn forcing_moves(&self, game: &AfricanChess, seat: Seat, moves: &mut Vec<Move>) {
        game.list_forcing_moves(seat, moves);
    }

    #[inline]
    fn priority(&self, game: &AfricanChess, mv: Move) -> i32 {
        match game.sowing(game.mover, mv) {
            None => 5,
            Some(sowing) if sowing.captives == 0 => 0,
            Some(sowing) if game.touchstone(game.mover.other()) == Some(sowing.last) => 100,
            Some(sowing) => 20 * i32::from(sowing.captives),
        }
    }

    #[inline]
    fn search_key(&self, game: &AfricanChess, plies: u32) -> u64 {
        game.key(game.quiet.count_if_near(game.options.draw_after, plies))
    }
}
