use crate::stack::Stack;
use crate::{FocusOptions, Move};
use game_core::{Board, DrawCounter, Rng, Seat};

pub(crate) const BOARD: Board = Board::new(8, 8);

/// A bit for each space, by its index: all but the three in each corner.
pub(crate) const SPACES: u64 = 0x3c7e_ffff_ffff_7e3c;

/// A position of Focus.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Focus {
    stacks: [Stack; 64],
    /// For each seat, a bit for each stack that it tops.
    pub(crate) topped: [u64; 2],
    pub(crate) reserves: [u8; 2],
    pub(crate) mover: Seat,
    pub(crate) quiet: DrawCounter,
    pub(crate) options: FocusOptions,
}

/// The indices of a set of spaces, in order.
#[inline]
pub(crate) fn indices(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let index = std::num::NonZero::new(set)?.trailing_zeros() as u8;
        set &= set - 1;
        Some(index)
    })
}

impl Focus {
    pub(crate) fn empty(
        reserves: [u8; 2],
        mover: Seat,
        quiet: DrawCounter,
        options: FocusOptions,
    ) -> Self {
        Self { stacks: [Stack::EMPTY; 64], topped: [0; 2], reserves, mover, quiet, options }
    }

    #[inline]
    pub(crate) fn stack(&self, index: u8) -> Stack {
        self.stacks[usize::from(index % 64)]
    }

    #[inline]
    pub(crate) fn set_stack(&mut self, index: u8, stack: Stack) {
        self.stacks[usize::from(index % 64)] = stack;
        for (seat, topped) in self.topped.iter_mut().enumerate() {
            let owned = stack.top() == Some(Seat::new(seat));
            *topped = *topped & !(1 << index) | u64::from(owned) << index;
        }
    }

    /// The pieces that a legal move carries.
    #[inline]
    pub(crate) fn carried(&self, mv: Move) -> Stack {
        mv.origin()
            .map_or(Stack::single(self.mover), |from| self.stack(from).split(mv.distance()).0)
    }

    #[inline]
    pub(crate) fn make(&mut self, mv: Move) {
        let (stack, shed) = self.stack(mv.to).receive(self.carried(mv));
        match mv.origin() {
            Some(from) => self.set_stack(from, self.stack(from).split(mv.distance()).1),
            None => self.reserves[self.mover] -= 1,
        }
        self.set_stack(mv.to, stack);
        self.reserves[self.mover] +=
            shed.pieces().filter(|&owner| owner == self.mover).count() as u8;
        self.quiet.record(shed != Stack::EMPTY);
        self.mover = self.mover.other();
    }

    /// A hash of the position, with this count of quiet moves or with none.
    #[inline]
    pub(crate) fn key(&self, quiet: Option<u32>) -> u64 {
        let ranks = self.stacks.as_chunks::<8>().0;
        let words: [u64; 8] =
            std::array::from_fn(|rank| u64::from_le_bytes(ranks[rank].map(|stack| stack.0)));
        let reserves = u64::from(u16::from_le_bytes(self.reserves));
        let rest =
            quiet.map_or(1 << 32, u64::from) << 17 | reserves << 1 | self.mover.index() as u64;
        Rng::derive(rest, &words).next_u64()
    }
}
