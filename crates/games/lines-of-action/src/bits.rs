//! Sets of spaces as 64 bits, numbered as [`Board::index`] does.

use game_core::{Board, Direction};

pub(crate) const BOARD: Board = Board::new(8, 8);
const FILE_A: u64 = 0x0101_0101_0101_0101;

/// The geometry around one space, in a form small enough for the processor's first cache.
pub(crate) struct Surroundings {
    /// By direction, the whole line that it runs along. Opposite directions share one.
    lines: [u64; 4],
    /// By direction, the spaces ahead.
    rays: [u64; 8],
    /// By distance, the spaces of all rays that are exactly that far, and those that are nearer.
    rings: [(u64, u64); 8],
}

impl Surroundings {
    /// How many of the pieces are on the line that runs in this direction.
    #[inline(always)]
    pub(crate) fn count(&self, pieces: u64, direction: usize) -> u32 {
        (self.lines[direction % 4] & pieces).count_ones()
    }

    /// The space reached, or none past the edge, and the spaces passed over. `distance` is 1 to 8.
    #[inline(always)]
    pub(crate) fn step(&self, direction: usize, distance: u32) -> (u64, u64) {
        let (ring, nearer) = self.rings[distance as usize % 8];
        (self.rays[direction] & ring, self.rays[direction] & nearer)
    }
}

pub(crate) static AROUND: [Surroundings; 64] = {
    let mut all = [const { Surroundings { lines: [0; 4], rays: [0; 8], rings: [(0, 0); 8] } }; 64];
    let mut index = 0;
    while index < 64 * 8 {
        let (from, direction, mut distance) = (index / 8, index % 8, 1);
        let around = &mut all[from];
        while let Some(to) = BOARD.step(BOARD.space(from), Direction::ALL[direction], distance) {
            around.rings[distance as usize].0 |= 1 << BOARD.index(to);
            around.rings[distance as usize].1 |= around.rays[direction];
            around.rays[direction] |= 1 << BOARD.index(to);
            distance += 1;
        }
        around.lines[direction % 4] |= around.rays[direction] | 1 << from;
        index += 1;
    }
    all
};

/// The set with files and ranks exchanged.
#[inline(always)]
pub(crate) fn transposed(set: u64) -> u64 {
    // Within squares of 2, 4 and 8, each step exchanges the two quarters that are off the diagonal.
    let steps = [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0xf0f0_f0f0)];
    steps.into_iter().fold(set, |set, (distance, quarter): (u32, u64)| {
        let differing = (set ^ set >> distance) & quarter;
        set ^ differing ^ differing << distance
    })
}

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
