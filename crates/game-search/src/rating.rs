//! What a bot thinks of moves that it did not choose.

use crate::{Bot, Stop};
use game_core::{Rng, Seat};
use game_registry::{AnyGame, AnyMove};
use std::cmp::Reverse;

impl Bot {
    /// The score that `seat` can expect after `mv`, by tree search from what it can see before the
    /// move. Without a move it is for the position, in which another seat must be awaited. `None`
    /// if there is no such position or move.
    pub fn rate(
        &self,
        game: &AnyGame,
        (seat, mv): (Seat, Option<&AnyMove>),
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<f32> {
        let is_possible = match mv {
            Some(mv) => game.actor(mv) == Ok(seat.into()),
            None => seat.index() < game.seats().len() && !game.awaited().without(seat).is_empty(),
        };
        let mut searcher = self.searcher(game, seat, stop).filter(|_| is_possible)?;
        let mv = mv.map(|mv| searcher.workspace.add(mv));
        Some(searcher.appraise(&[mv], &|_| {}, 1.0, rng).first()?.score)
    }

    /// The moves of an awaited seat that a tree search likes, the likeliest first.
    pub fn rank(&self, game: &AnyGame, seat: Seat, rng: &mut Rng, stop: &Stop) -> Vec<AnyMove> {
        let searcher = self.searcher(game, seat, stop).filter(|_| game.awaited().contains(seat));
        let Some(mut searcher) = searcher else { return Vec::new() };
        let moves: Vec<_> = searcher.shortlist(rng).into_iter().map(Some).collect();
        let mut appraisals = searcher.appraise(&moves, &|_| {}, 1.0, rng);
        appraisals.sort_by_key(|appraisal| Reverse(appraisal.visits));
        appraisals.iter().filter_map(|it| Some(searcher.workspace.any_move(it.mv?))).collect()
    }
}
