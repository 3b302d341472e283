//! Hands and piles, packed so that a position is copied in a few instructions.
//! A chip is its colour, and a colour is the seat that it belongs to.

use game_core::{Seat, Seats};

pub(crate) const COLOURS: Seats = Seats::first_n(4);

/// How many chips of each colour a seat holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand([u8; 4]);

impl Hand {
    #[inline]
    pub(crate) fn count(self, colour: Seat) -> u8 {
        self.0[colour.index() & 3]
    }

    #[inline]
    pub(crate) fn total(self) -> u8 {
        self.0.iter().sum()
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == [0; 4]
    }

    #[inline]
    pub(crate) fn colours(self) -> Seats {
        (0..4).filter(|&colour| self.0[colour] > 0).map(Seat::new).collect()
    }

    /// Every chip, in the order of the colours.
    pub(crate) fn chips(self) -> impl Iterator<Item = Seat> {
        COLOURS
            .iter()
            .flat_map(move |colour| std::iter::repeat_n(colour, self.count(colour).into()))
    }

    #[inline]
    pub(crate) fn add(&mut self, colour: Seat) {
        self.0[colour.index() & 3] += 1;
    }

    #[inline]
    pub(crate) fn remove(&mut self, colour: Seat) {
        self.0[colour.index() & 3] -= 1;
    }
}

/// One pile: two bits for each chip, with the bottom one lowest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Pile {
    bits: u128,
    height: u32,
}

impl Pile {
    #[inline]
    pub(crate) fn height(self) -> u32 {
        self.height
    }

    /// From the bottom to the top.
    #[inline]
    pub(crate) fn chips(self) -> impl DoubleEndedIterator<Item = Seat> + Clone {
        (0..self.height).map(move |level| Seat::new((self.bits >> (2 * level)) as usize & 3))
    }

    #[inline]
    pub(crate) fn top(self) -> Option<Seat> {
        self.chips().next_back()
    }

    /// The colour of the top two chips, if they have one.
    #[inline]
    pub(crate) fn pair(self) -> Option<Seat> {
        self.top().filter(|&top| self.chips().nth_back(1) == Some(top))
    }

    #[inline]
    pub(crate) fn colours(self) -> Seats {
        self.chips().collect()
    }

    pub(crate) fn count(self, colour: Seat) -> usize {
        self.chips().filter(|&chip| chip == colour).count()
    }

    /// The pile with one more chip on top.
    #[inline]
    pub(crate) fn with(self, chip: Seat) -> Self {
        Self {
            bits: self.bits | (chip.index() as u128) << (2 * self.height),
            height: self.height + 1,
        }
    }
}

/// All the piles, end to end and oldest first. There are at most 60 chips, so they fit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Piles {
    chips: u128,
    /// A bit for each chip, set if it tops its pile.
    tops: u64,
}

impl Piles {
    #[inline]
    pub(crate) fn count(self) -> u8 {
        self.tops.count_ones() as u8
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Pile> + Clone {
        std::iter::from_fn(move || {
            let height = (self.tops != 0).then(|| self.tops.trailing_zeros() + 1)?;
            let pile = Pile { bits: self.chips & ((1 << (2 * height)) - 1), height };
            self = Self { chips: self.chips >> (2 * height), tops: self.tops >> height };
            Some(pile)
        })
    }

    /// The pile with this index from 0, or an empty one for the index after the last.
    #[inline]
    pub(crate) fn get(self, index: u8) -> Pile {
        self.iter().nth(index.into()).unwrap_or_default()
    }

    /// Puts `pile` in the place of the one at `index`, or after the last. The piles close up over an empty one.
    #[inline]
    pub(crate) fn set(&mut self, index: u8, pile: Pile) {
        let (mut start, mut later_tops) = (0, self.tops);
        for _ in 0..index {
            start = later_tops.trailing_zeros() + 1;
            later_tops &= later_tops - 1;
        }
        let old_end = if later_tops == 0 { start } else { later_tops.trailing_zeros() + 1 };
        let new_end = start + pile.height;
        let own_top = if pile.height == 0 { 0 } else { 1 << (new_end - 1) };
        self.tops = self.tops & ((1 << start) - 1) | own_top | self.tops >> old_end << new_end;
        self.chips = self.chips & ((1 << (2 * start)) - 1)
            | pile.bits << (2 * start)
            | self.chips >> (2 * old_end) << (2 * new_end);
    }
}

/// The living seats that have had the move, each once, most recent last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Trail([Option<Seat>; 4]);

impl Trail {
    #[inline]
    pub(crate) fn iter(self) -> impl DoubleEndedIterator<Item = Seat> {
        self.0.into_iter().flatten()
    }

    #[inline]
    pub(crate) fn last(self) -> Option<Seat> {
        self.0[3]
    }

    /// How many seats had the move between this one and the last, if it had the move earlier.
    #[inline]
    pub(crate) fn before_last(self, seat: Seat) -> Option<usize> {
        (0..3).find(|between| self.0[2 - between] == Some(seat))
    }

    /// Makes `seat` the most recent.
    #[inline]
    pub(crate) fn push(&mut self, seat: Seat) {
        self.remove(seat);
        self.0 = [self.0[1], self.0[2], self.0[3], Some(seat)];
    }

    #[inline]
    pub(crate) fn remove(&mut self, seat: Seat) {
        let mut newer = None;
        if self.0.contains(&Some(seat)) {
            for slot in &mut self.0 {
                newer = std::mem::replace(slot, newer);
                if newer == Some(seat) {
                    break;
                }
            }
        }
    }
}
