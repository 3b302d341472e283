//! A position as the inputs of a network.

mod from_view;

use crate::{Game, GameExt, Seat, SpaceSet};
use std::ops::RangeInclusive;

/// One more than the features fill, so that a block can always be written as two words.
const WORDS: usize = Observation::LIMIT / 64 + 1;

/// What a seat can see of a position, as features that are each on or off: see [`Game::observe`].
///
/// Each method appends a block of features, so a feature's number is decided by the calls before it.
///
/// ```
/// let mut seen = game_core::Observation::default();
/// seen.flag(true);
/// seen.one_of(2, 4);
/// seen.amount(2, 0..=3);
/// assert_eq!((seen.size(), seen.active().collect()), (8, vec![0, 3, 5, 6]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    words: [u64; WORDS],
    size: usize,
}

impl Default for Observation {
    fn default() -> Self {
        Self { words: [0; WORDS], size: 0 }
    }
}

impl Observation {
    /// The most features that a game can have.
    pub const LIMIT: usize = 4096;

    /// What `seat` sees of a game.
    pub fn of<G: Game>(game: &G, seat: Seat) -> Self {
        let mut seen = Self::default();
        game.observe(seat, &mut seen);
        seen
    }

    /// One feature.
    #[inline(always)]
    pub fn flag(&mut self, on: bool) {
        self.bits(on.into(), 1);
    }

    /// `count` features, of which the one with this index is on, if any.
    #[inline(always)]
    pub fn one_of(&mut self, index: impl Into<Option<usize>>, count: usize) {
        self.any_of(index.into(), count);
    }

    /// `count` features, of which those with these indices are on. A higher index is left out.
    #[inline(always)]
    pub fn any_of(&mut self, indices: impl IntoIterator<Item = usize>, count: usize) {
        let first = self.size;
        for index in indices.into_iter().filter(|&index| index < count) {
            let feature = (first + index).min(Self::LIMIT);
            self.words[feature / 64] |= 1 << (feature % 64);
        }
        self.size = first + count;
    }

    /// The lowest `count` bits of a bitboard, up to 64, as a feature each.
    #[inline(always)]
    pub fn bits(&mut self, bits: u64, count: usize) {
        let (first, count) = (self.size, count.min(64));
        if first < Self::LIMIT {
            let placed = u128::from(bits & lowest(count as u32)) << (first % 64);
            self.words[first / 64] |= placed as u64;
            self.words[first / 64 + 1] |= (placed >> 64) as u64;
        }
        self.size = first + count;
    }

    /// A feature for each space of an 8×8 board.
    #[inline(always)]
    pub fn spaces(&mut self, spaces: SpaceSet) {
        self.bits(spaces.bits(), 64);
    }

    /// A number, as a feature for each step of a range of up to 64 steps. Those between 0 and the
    /// number are on, so numbers that are near each other look alike. One beyond the range counts
    /// as its end.
    #[inline(always)]
    pub fn amount(&mut self, amount: impl Into<i32>, range: RangeInclusive<i32>) {
        let (least, most) = range.into_inner();
        let steps = |amount: i32| amount.min(most).max(least).abs_diff(least);
        self.bits(lowest(steps(amount.into())) ^ lowest(steps(0)), steps(most) as usize);
    }

    /// Whether the game waits for each seat, starting with `seat` and going round the table.
    #[inline(always)]
    pub fn awaited<G: Game>(&mut self, game: &G, seat: Seat) {
        let awaited = game.waiting_for().map(|turn| turn.seats()).unwrap_or_default();
        seat.round(game.seat_count()).for_each(|other| self.flag(awaited.contains(other)));
    }

    /// How many features there are, on or off.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The numbers of the features that are on, in order.
    pub fn active(&self) -> impl Iterator<Item = usize> {
        self.words().iter().enumerate().flat_map(|(index, &word)| {
            let nonzero = |rest: u64| (rest != 0).then_some(rest);
            std::iter::successors(nonzero(word), move |rest| nonzero(rest & (rest - 1)))
                .map(move |rest| 64 * index + rest.trailing_zeros() as usize)
        })
    }

    /// The features, 64 to a word.
    #[doc(hidden)]
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words[..self.size.min(Self::LIMIT).div_ceil(64)]
    }

    /// Makes it ready for another position.
    #[doc(hidden)]
    #[inline(always)]
    pub fn clear(&mut self) {
        self.words[..=self.size.min(Self::LIMIT) / 64].fill(0);
        self.size = 0;
    }
}

#[inline(always)]
fn lowest(count: u32) -> u64 {
    !u64::MAX.unbounded_shl(count)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn active(write: impl Fn(&mut Observation)) -> Vec<usize> {
        let mut seen = Observation::default();
        write(&mut seen);
        seen.active().collect()
    }

    #[test]
    fn an_amount_spreads_from_zero_and_stops_at_its_ends() {
        assert_eq!(active(|seen| seen.amount(0, -2..=3)), []);
        assert_eq!(active(|seen| seen.amount(-1, -2..=3)), [1]);
        assert_eq!(active(|seen| seen.amount(i32::MIN, -2..=3)), [0, 1]);
        assert_eq!(active(|seen| seen.amount(i32::MAX, -2..=3)), [2, 3, 4]);
        assert_eq!(active(|seen| seen.amount(6, 4..=9)), [0, 1]);
    }

    #[test]
    fn a_block_may_cross_words_but_never_spills_into_the_next_block() {
        let crossing = |seen: &mut Observation| {
            seen.one_of(62, 62);
            seen.bits(0b11101, 4);
            seen.flag(false);
        };
        assert_eq!(active(crossing), [62, 64, 65]);
    }

    #[test]
    fn features_past_the_limit_are_counted_and_left_out() {
        let mut seen = Observation::default();
        seen.any_of([5, 4096, 9000], 10_000);
        seen.bits(1, 1);
        assert_eq!((seen.size(), seen.active().collect()), (10_001, vec![5]));
        seen.clear();
        assert_eq!(seen, Observation::default());
    }
}
