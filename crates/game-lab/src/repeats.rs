use game_core::Rng;

/// With a million games in it, the filter takes about one new game in 1,700 for a repeat.
const BITS: usize = 1 << 24;
const PROBES: usize = 8;

/// Counts games, and those among them that differ, in a Bloom filter of fixed size. It can err only
/// toward too few different games, which widens the intervals.
pub(crate) struct Repeats {
    filter: Vec<u64>,
    pub(crate) games: u64,
    pub(crate) distinct: u64,
}

impl Repeats {
    pub(crate) fn new() -> Self {
        Self { filter: vec![0; BITS / 64], games: 0, distinct: 0 }
    }

    pub(crate) fn add(&mut self, fingerprint: u64) {
        let (mut places, mut is_new) = (Rng::new(fingerprint), false);
        for _ in 0..PROBES {
            let place = places.below(BITS);
            is_new |= self.filter[place / 64] >> (place % 64) & 1 == 0;
            self.filter[place / 64] |= 1 << (place % 64);
        }
        self.games += 1;
        self.distinct += u64::from(is_new);
    }

    pub(crate) fn duplicates(&self) -> u64 {
        self.games - self.distinct
    }
}
