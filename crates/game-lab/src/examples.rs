use crate::sample::Sample;
use std::collections::BTreeMap;

/// The games of one reading that a report may show.
#[derive(Default)]
pub(crate) struct Examples {
    shortest: Option<Sample>,
    longest: Option<Sample>,
    /// The first game of each ending and band of lengths, among which the typical one will be.
    first_of_kind: BTreeMap<(String, u32), Sample>,
}

impl Examples {
    /// Says whether it keeps the game.
    pub(crate) fn offer(&mut self, sample: &Sample) -> bool {
        // Lengths in one band are within 5% of each other.
        let band = (sample.ending.clone(), (sample.moves as f64).log(1.05) as u32);
        let is_first = !self.first_of_kind.contains_key(&band);
        let is_shortest = self.shortest.as_ref().is_none_or(|best| sample.moves < best.moves);
        let is_longest = self.longest.as_ref().is_none_or(|best| sample.moves > best.moves);
        if is_first {
            self.first_of_kind.insert(band, sample.clone());
        }
        for (beats, best) in [(is_shortest, &mut self.shortest), (is_longest, &mut self.longest)] {
            if beats {
                *best = Some(sample.clone());
            }
        }
        is_first || is_shortest || is_longest
    }

    /// The typical game has this ending, and nearly this length.
    pub(crate) fn chosen(
        &self,
        ending: &str,
        length: usize,
    ) -> [(&'static str, Option<&Sample>); 3] {
        let alike = self.first_of_kind.values().filter(|sample| sample.ending == ending);
        [
            ("typical", alike.min_by_key(|sample| sample.moves.abs_diff(length))),
            ("shortest", self.shortest.as_ref()),
            ("longest", self.longest.as_ref()),
        ]
    }
}
