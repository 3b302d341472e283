//! Proof and disproof numbers, and the table that keeps them.

/// The number of a side that has been refuted. Sums stop just below it.
pub(super) const INFINITE: u32 = u32::MAX / 2;
const BUCKET: usize = 4;
const FIRST_BUCKETS: usize = 1 << 8;

/// About how many positions are left to settle in order to prove a win, and to disprove it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Numbers {
    pub(super) proof: u32,
    pub(super) disproof: u32,
    /// Once it is settled, the longest line of the proof or the disproof.
    pub(super) plies: u16,
    /// A disproof that rests on a repetition, on luck or on the greatest depth only says that this
    /// search found no win. A proof never rests on those.
    pub(super) is_doubtful: bool,
}

impl Numbers {
    pub(super) const PROVED: Self = Self::open(0, INFINITE);
    pub(super) const DISPROVED: Self = Self::open(INFINITE, 0);
    pub(super) const GIVEN_UP: Self = Self { is_doubtful: true, ..Self::DISPROVED };

    pub(super) const fn open(proof: u32, disproof: u32) -> Self {
        Self { proof, disproof, plies: 0, is_doubtful: false }
    }

    pub(super) fn is_settled(self) -> bool {
        self.proof == 0 || self.disproof == 0
    }

    fn swapped(self) -> Self {
        Self { proof: self.disproof, disproof: self.proof, ..self }
    }

    /// The numbers of a win that needs both of these.
    pub(super) fn and(self, other: Self) -> Self {
        let certainty = |it: &Self| (it.disproof, it.is_doubtful, it.plies);
        let weaker = std::cmp::min_by_key(self, other, certainty);
        if weaker.disproof == 0 {
            return weaker;
        }
        Self {
            proof: (self.proof + other.proof).min(INFINITE - 1),
            disproof: weaker.disproof,
            plies: self.plies.max(other.plies),
            is_doubtful: self.is_doubtful || other.is_doubtful,
        }
    }

    /// The numbers of a win that needs either.
    pub(super) fn or(self, other: Self) -> Self {
        self.swapped().and(other.swapped()).swapped()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Record {
    pub(super) key: u64,
    pub(super) numbers: Numbers,
    /// The logarithm of the nodes that it took, or 0 in an empty place.
    pub(super) work: u8,
}

/// It grows as it fills. At its largest, it drops what took the least work.
pub(super) struct NumberTable {
    buckets: Vec<[Record; BUCKET]>,
    most_buckets: usize,
    used: usize,
}

impl NumberTable {
    pub(super) fn new(bytes: usize) -> Self {
        // The old table and the new one exist together while it grows.
        let most_buckets = (bytes / 3 * 2 / size_of::<[Record; BUCKET]>()).max(1);
        let buckets = vec![Default::default(); FIRST_BUCKETS.min(most_buckets)];
        Self { buckets, most_buckets, used: 0 }
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    pub(super) fn get(&self, key: u64) -> Option<Numbers> {
        self.buckets[self.index(key)]
            .iter()
            .find(|it| it.key == key && it.work > 0)
            .map(|it| it.numbers)
    }

    pub(super) fn put(&mut self, record: Record) {
        if self.used > self.buckets.len() && self.buckets.len() < self.most_buckets {
            self.grow();
        }
        let index = self.index(record.key);
        let places = self.buckets[index].iter_mut();
        let Some(place) = places.min_by_key(|it| (it.key != record.key, it.work)) else { return };
        self.used += usize::from(place.work == 0);
        let earlier = if place.key == record.key { place.work } else { 0 };
        *place = Record { work: record.work.max(earlier), ..record };
    }

    fn grow(&mut self) {
        // Halving down from the largest size, the last step is a whole doubling too.
        let mut sizes = std::iter::successors(Some(self.most_buckets), |size| Some(size / 2));
        let size = sizes.find(|size| size / 2 <= self.buckets.len()).unwrap_or(self.most_buckets);
        let mut larger = Vec::new();
        if larger.try_reserve_exact(size).is_err() {
            self.most_buckets = self.buckets.len();
            return;
        }
        larger.resize(size, Default::default());
        let old = std::mem::replace(&mut self.buckets, larger);
        self.used = 0;
        old.into_iter().flatten().filter(|it| it.work > 0).for_each(|record| self.put(record));
    }
}
