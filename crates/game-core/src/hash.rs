use crate::Rng;
use std::hash::{Hash, Hasher};

/// A fast, well-mixed hash, as [`Game::hash_key`](crate::Game::hash_key) and
/// [`Hints::search_key`](crate::Hints::search_key) need.
#[inline]
pub fn hash_of(value: &impl Hash) -> u64 {
    let mut mixer = Mixer(0);
    value.hash(&mut mixer);
    mixer.finish()
}

struct Mixer(u64);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.0 = Rng::new(self.0 ^ u64::from_le_bytes(word)).next_u64();
        }
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
