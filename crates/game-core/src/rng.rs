/// A small, fast random number generator (wyrand), not fit for secrets.
///
/// It is our own so that a seed gives the same numbers on every platform and in every release.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// The seed from which [`Rng::new`] goes on as this generator does.
    pub const fn state(&self) -> u64 {
        self.0
    }

    /// The generator for this seed.
    #[inline]
    pub const fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// An independent generator for each `path` under one seed, such as `[ply, seat]`.
    pub fn derive(seed: u64, path: &[u64]) -> Self {
        // The state is hashed once more than the step, or seed and step could swap places unnoticed.
        let mix = |state: u64, step: &u64| {
            Self(Self(state).next_u64() ^ Self(*step).next_u64()).next_u64()
        };
        Self(path.iter().fold(Self(seed).next_u64(), mix))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        (product >> 64) as u64 ^ product as u64
    }

    /// A number in `0..bound`, or 0 if `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `0.0..1.0`.
    #[inline]
    pub fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// One of `items`, each as likely as any other.
    #[inline]
    pub fn choose<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
