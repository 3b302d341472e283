use crate::rules::{IssysCheckers, Move, far_row};
use game_core::{Hints, Seat};

/// What a stack is worth in each row, from its own side.
const BY_ROW: [i32; 8] = [2, 0, 0, 1, 2, 5, 12, 0];

pub(crate) struct Strategy;

impl Hints<IssysCheckers> for Strategy {
    fn features(
        &self,
        game: &IssysCheckers,
        seat: Seat,
        mut note: impl FnMut(&'static str, i32, i32),
    ) {
        let lead = |of: &dyn Fn(Seat) -> i32| of(seat) - of(seat.other());
        let progress = |side: Seat| {
            let row = |rank: u8| usize::from(if side == Seat::FIRST { rank } else { 7 - rank });
            game.tops[side].iter().map(|space| BY_ROW[row(space.rank())]).sum()
        };
        note("stacks", 1500, lead(&|side| game.tops[side].len() as i32));
        note("kings", 900, lead(&|side| (game.tops[side] & game.kings).len() as i32));
        note("progress", 120, lead(&progress));
        note("home row", 400, lead(&|side| (game.tops[side] & far_row(side.other())).len() as i32));
    }

    fn forcing_moves(&self, game: &IssysCheckers, _: Seat, moves: &mut Vec<Move>) {
        game.list_jumps(moves);
    }
}
