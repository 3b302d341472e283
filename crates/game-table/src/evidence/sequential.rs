//! A sequential probability ratio test (SPRT), in the generalised form that chess engines use: the
//! likelihoods are normal, with the variance that has been seen.

use super::ratings::ELO;
use serde::Serialize;

/// No verdict comes sooner, since the variance is still a guess.
const FEWEST_ROUNDS: u64 = 10;
/// The variance is guessed as if so many more rounds had been won or lost outright.
const WILD_ROUNDS: f64 = 2.0;

/// Whether the first player is stronger than the second by a margin, or not stronger at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SequentialTest {
    margin: f64,
    /// The lead in score that the margin brings.
    lead: f64,
    rounds: u64,
    sum: f64,
    squares: f64,
}

/// Where a [`SequentialTest`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct TestResult {
    /// `None` while it is undecided.
    pub stronger: Option<bool>,
    /// In Elo points.
    pub margin: f64,
    /// The chance of a yes for equal players, and of a no for one that leads by the margin.
    pub error_rate: f64,
    /// The logarithm of the likelihood ratio.
    pub llr: f64,
    /// It decides at this, or at minus this.
    pub bound: f64,
}

impl SequentialTest {
    /// Of each kind.
    pub const ERROR_RATE: f64 = 0.05;
    /// In Elo points.
    pub const USUAL_MARGIN: f64 = 50.0;

    /// For a game in which so many sides share each point.
    pub fn new(margin: f64, sides: usize) -> Self {
        let strength = (margin / ELO).exp();
        let lead = (strength - 1.0) / (strength + sides.max(2) as f64 - 1.0);
        Self { margin, lead, rounds: 0, sum: 0.0, squares: 0.0 }
    }

    /// Adds the first player's mean score in a round, less the second's.
    pub fn add(&mut self, lead: f64) {
        (self.rounds, self.sum, self.squares) =
            (self.rounds + 1, self.sum + lead, self.squares + lead * lead);
    }

    /// Its verdict, if it has one yet.
    pub fn result(&self) -> TestResult {
        let rounds = self.rounds.max(1) as f64;
        let variance =
            (self.squares - self.sum * self.sum / rounds + WILD_ROUNDS) / (rounds + WILD_ROUNDS);
        let llr = self.lead * (self.sum - self.rounds as f64 * self.lead / 2.0) / variance;
        let bound = ((1.0 - Self::ERROR_RATE) / Self::ERROR_RATE).ln();
        let stronger = (self.rounds >= FEWEST_ROUNDS && llr.abs() >= bound).then_some(llr > 0.0);
        TestResult { stronger, margin: self.margin, error_rate: Self::ERROR_RATE, llr, bound }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_core::Rng;

    /// How many of 2,000 tests say yes, where a round is two games that are drawn so often.
    fn yeses(margin: f64, true_lead: f64, draws: f64) -> usize {
        let mut rng = Rng::new(1);
        let wins = (1.0 - draws + SequentialTest::new(true_lead, 2).lead) / 2.0;
        let mut game = || match rng.fraction() {
            luck if luck < draws => 0.0,
            luck if luck < draws + wins => 1.0,
            _ => -1.0,
        };
        let verdicts = (0..2000).map(|_| {
            let mut test = SequentialTest::new(margin, 2);
            while test.result().stronger.is_none() {
                test.add((game() + game()) / 2.0);
            }
            test.result().stronger
        });
        verdicts.filter(|&it| it == Some(true)).count()
    }

    #[test]
    fn each_error_comes_about_once_in_twenty_or_less() {
        for (margin, draws) in [(50.0, 0.0), (50.0, 0.7), (20.0, 0.3), (200.0, 0.0)] {
            let errors = [yeses(margin, 0.0, draws), 2000 - yeses(margin, margin, draws)];
            assert!(
                errors.iter().all(|count| (20..=120).contains(count)),
                "{margin} {draws}: {errors:?}"
            );
        }
    }
}
