use game_core::Rng;
use std::fmt;

/// With a million games in it, the filter takes about one new game in 1,700 for a repeat.
const BITS: usize = 1 << 24;
const PROBES: usize = 8;

/// A hash of some texts that is the same on every machine and with every compiler.
pub fn fingerprint<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> u64 {
    let mix = |hash: u64, byte: u8| Rng::new(hash ^ u64::from(byte)).next_u64();
    texts.into_iter().fold(0, |hash, text| text.as_ref().bytes().chain([0]).fold(hash, mix))
}

/// The games seen so far, in a Bloom filter of fixed size. It can err only toward too few different
/// games, which widens the intervals.
#[derive(Clone, PartialEq)]
pub struct Repeats(Vec<u64>);

impl Default for Repeats {
    fn default() -> Self {
        Self(vec![0; BITS / 64])
    }
}

impl Repeats {
    /// Notes a game, and says whether it is new.
    pub fn insert(&mut self, fingerprint: u64) -> bool {
        let (mut places, mut is_new) = (Rng::new(fingerprint), false);
        for _ in 0..PROBES {
            let place = places.below(BITS);
            is_new |= self.0[place / 64] >> (place % 64) & 1 == 0;
            self.0[place / 64] |= 1 << (place % 64);
        }
        is_new
    }
}

impl fmt::Debug for Repeats {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Repeats").finish_non_exhaustive()
    }
}
