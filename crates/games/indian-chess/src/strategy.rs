//! What the bots are told of good play.

use crate::IndianChess;
use game_core::{Hints, hash_of};

pub(crate) struct Strategy;

impl Hints<IndianChess> for Strategy {
    fn search_key(&self, game: &IndianChess, plies: u32) -> u64 {
        hash_of(&(
            game.pieces,
            game.mover,
            game.quiet.count_if_near(game.options.draw_after, plies),
        ))
    }
}
