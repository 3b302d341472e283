//! Sets of spaces as bits. A rank takes eight bits for six files, so a jump cannot wrap around.

use game_core::{Board, Space};

pub(crate) const BOARD: Board = Board::new(6, 6);
const PADDED: Board = Board::new(8, 6);
pub(crate) const CELLS: usize = PADDED.area();
pub(crate) const ON_GRID: u64 = 0x3f3f_3f3f_3f3f;

pub(crate) fn cell(space: Space) -> u8 {
    PADDED.index(space) as u8
}

pub(crate) fn space(cell: u8) -> Space {
    PADDED.space(cell.into())
}

/// The cells of a set, in order.
#[inline]
pub(crate) fn cells(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The rectangle with these two corners, less the corners.
#[inline]
pub(crate) fn between(one: u8, other: u8) -> u64 {
    BETWEEN[usize::from(one)][usize::from(other)]
}

static BETWEEN: [[u64; CELLS]; CELLS] = {
    /// The bits from one group of `width` to another, both included.
    const fn span(one: usize, other: usize, width: usize) -> u64 {
        let (low, high) = if one < other { (one, other) } else { (other, one) };
        (1 << ((high + 1) * width)) - (1 << (low * width))
    }
    let mut table = [[0; CELLS]; CELLS];
    let mut pair = 0;
    while pair < CELLS * CELLS {
        let (one, other) = (pair / CELLS, pair % CELLS);
        let files = span(one % 8, other % 8, 1) * 0x0101_0101_0101;
        table[one][other] = files & span(one / 8, other / 8, 8) & !(1 << one | 1 << other);
        pair += 1;
    }
    table
};
