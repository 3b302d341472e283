//! Sets of spaces as 64 bits, numbered as [`Board::index`] does.

use game_core::{Board, Direction};

pub(crate) const BOARD: Board = Board::new(8, 8);
const FILE_A: u64 = 0x0101_0101_0101_0101;

/// What a piece on one space meets in one direction.
pub(crate) struct Ray {
    /// The whole line, both ways.
    pub(crate) line: u64,
    /// For each distance, the space reached, or none past the edge, and the spaces passed over.
    pub(crate) steps: [(u64, u64); 9],
}

/// By space, and then by direction.
pub(crate) static RAYS: [[Ray; 8]; 64] = {
    let mut rays = [const { [const { Ray { line: 0, steps: [(0, 0); 9] } }; 8] }; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (from, direction) = (index / 8, index % 8);
        let (mut distance, mut passed) = (1, 0);
        while let Some(to) = BOARD.step(BOARD.space(from), Direction::ALL[direction], distance) {
            rays[from][direction].steps[distance as usize] = (1 << BOARD.index(to), passed);
            passed |= 1 << BOARD.index(to);
            distance += 1;
        }
        rays[from][direction].line |= passed | 1 << from;
        rays[from][(direction + 4) % 8].line |= passed;
        index += 1;
    }
    rays
};

/// The indices of the spaces in a set.
#[inline(always)]
pub(crate) fn indices(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        index
    })
}

#[inline(always)]
pub(crate) const fn east(set: u64) -> u64 {
    set << 1 & !FILE_A
}

#[inline(always)]
pub(crate) const fn west(set: u64) -> u64 {
    (set & !FILE_A) >> 1
}

/// The spaces that touch a space of the set.
#[inline(always)]
pub(crate) const fn neighbours(set: u64) -> u64 {
    let beside = east(set) | west(set);
    beside | (beside | set) << 8 | (beside | set) >> 8
}

/// Whether the pieces form one group.
#[inline(always)]
pub(crate) fn is_united(pieces: u64) -> bool {
    let mut group = pieces & pieces.wrapping_neg();
    // Nearly always some piece touches no other, which settles it without a loop.
    if pieces & !neighbours(pieces) != 0 {
        return group == pieces;
    }
    loop {
        let grown = (group | neighbours(group)) & pieces;
        if grown == group {
            return group == pieces;
        }
        group = grown;
    }
}
