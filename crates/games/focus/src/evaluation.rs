use crate::Focus;
use crate::position::indices;
use game_core::Seat;

/// The pieces in the stacks that a seat tops, and those in its reserve.
pub(crate) fn evaluate(game: &Focus, seat: Seat) -> i32 {
    let worth = |seat: Seat| {
        let held: u8 = indices(game.topped[seat.index()]).map(|at| game.stack(at).height()).sum();
        25 * i32::from(held) + 100 * i32::from(game.reserves[seat.index()])
    };
    worth(seat) - worth(seat.other())
}
