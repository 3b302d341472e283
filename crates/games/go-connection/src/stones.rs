//! Sets of squares, with a spare bit after each row so that a shift cannot wrap round.

use game_core::{Board, Space};

pub(crate) const BOARD: Board = Board::new(10, 10);
pub(crate) type Squares = u128;

const STRIDE: u32 = 11;
const ROW_1: Squares = 0x3ff;
const COLUMN_A: Squares = ((1 << (10 * STRIDE)) - 1) / ((1 << STRIDE) - 1);
pub(crate) const ALL: Squares = ROW_1 * COLUMN_A;
/// Each seat's two sides.
pub(crate) const SIDES: [[Squares; 2]; 2] =
    [[ROW_1, ROW_1 << (9 * STRIDE)], [COLUMN_A, COLUMN_A << 9]];

/// Nothing, for a space beyond the board.
pub(crate) fn square(space: Space) -> Squares {
    if BOARD.contains(space) {
        1 << (u32::from(space.rank()) * STRIDE + u32::from(space.file()))
    } else {
        0
    }
}

pub(crate) fn space(square: Squares) -> Space {
    let index = square.trailing_zeros();
    Space::new((index % STRIDE) as u8, (index / STRIDE) as u8)
}

pub(crate) fn each(mut squares: Squares) -> impl Iterator<Item = Squares> {
    std::iter::from_fn(move || {
        let lowest = squares & squares.wrapping_neg();
        squares ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

pub(crate) fn neighbours(squares: Squares) -> Squares {
    (squares << 1 | squares >> 1 | squares << STRIDE | squares >> STRIDE) & ALL
}

/// The `stones` that are joined to one of the `seeds`.
pub(crate) fn group(seeds: Squares, stones: Squares) -> Squares {
    let mut group = seeds & stones;
    loop {
        let grown = group | neighbours(group) & stones;
        if grown == group {
            return group;
        }
        group = grown;
    }
}

/// The group of a stone if it touches none of the `empty` squares, and otherwise nothing.
pub(crate) fn smothered(stone: Squares, stones: Squares, empty: Squares) -> Squares {
    let mut group = stone;
    loop {
        let around = neighbours(group);
        if around & empty != 0 {
            return 0;
        } else if around & stones & !group == 0 {
            return group;
        }
        group |= around & stones;
    }
}
