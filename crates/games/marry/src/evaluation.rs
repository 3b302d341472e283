use crate::Marry;
use game_core::Seat;

/// Fewer piles are nearer to a win, and more moves are further from a loss.
pub(crate) fn evaluate(game: &Marry, seat: Seat) -> i32 {
    let worth = |seat: Seat| {
        15 * game.list_moves(seat).len() as i32 - 60 * game.piles[seat.index()].count_ones() as i32
    };
    worth(seat) - worth(seat.other())
}
