//! What a bot thinks of moves that it did not choose.

use crate::{Bot, Stop};
use game_core::{Game, GameExt, Rng, Seat};
use std::cmp::Reverse;

impl<G: Game> Bot<G> {
    /// The score that `seat` can expect after `mv`, by tree search from what it can see before the
    /// move. Without a move it is for the position, in which another seat must be awaited. `None`
    /// if there is no such position or move.
    pub fn rate(
        &self,
        game: &G,
        (seat, mv): (Seat, Option<G::Move>),
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<f32> {
        let awaited = game.waiting_for()?.seats();
        let is_possible = match mv {
            Some(mv) => game.check(mv).is_ok() && game.actor(mv) == seat.into(),
            None => seat.index() < game.seat_count() && !awaited.without(seat).is_empty(),
        };
        let appraisals =
            is_possible.then(|| self.appraise(game, seat, &[mv], &|_| {}, 1.0, rng, stop));
        Some(appraisals?.first()?.score)
    }

    /// The moves of an awaited seat that a tree search likes, the likeliest first.
    pub fn rank(&self, game: &G, seat: Seat, rng: &mut Rng, stop: &Stop) -> Vec<G::Move> {
        if !game.waiting_for().is_some_and(|turn| turn.seats().contains(seat)) {
            return Vec::new();
        }
        let moves: Vec<_> =
            self.shortlisted_moves(game, seat, rng, stop).into_iter().map(Some).collect();
        let mut appraisals = self.appraise(game, seat, &moves, &|_| {}, 1.0, rng, stop);
        appraisals.sort_by_key(|appraisal| Reverse(appraisal.visits));
        appraisals.into_iter().filter_map(|appraisal| appraisal.mv).collect()
    }
}
