use super::distributions::{student, wilson_interval};
use serde::Serialize;

/// Rounds are added up in this many groups, which bounds the memory. It is a prime, so that each
/// group gets its share of every seating and opening.
pub(super) const GROUPS: usize = 509;

/// Where a game stands among the others.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    /// Its round.
    pub round: u64,
    /// Whether no earlier game had the same moves.
    pub is_new: bool,
}

/// A figure and its 95% interval, which a mean of fewer than two different rounds lacks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// Its ends.
    pub interval: Option<(f64, f64)>,
}

/// One quantity, game after game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    groups: Vec<Group>,
    rounds: u64,
    games: u64,
    distinct: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Group {
    sum: f64,
    games: u64,
    last_round: Option<u64>,
}

impl Series {
    /// Adds what one game gave.
    pub fn add(&mut self, trial: Trial, value: impl Into<f64>) {
        let index = (trial.round % GROUPS as u64) as usize;
        self.groups.resize(self.groups.len().max(index + 1), Group::default());
        let group = &mut self.groups[index];
        self.rounds += u64::from(group.last_round.replace(trial.round) != Some(trial.round));
        group.sum += value.into();
        group.games += 1;
        self.games += 1;
        self.distinct += u64::from(trial.is_new);
    }

    /// The number of games.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games that repeat an earlier one.
    pub fn duplicates(&self) -> u64 {
        self.games - self.distinct
    }

    /// The sum over all games.
    pub fn sum(&self) -> f64 {
        self.groups.iter().fold(0.0, |sum, group| sum + group.sum)
    }

    /// The mean, or 0 of no games.
    pub fn mean(&self) -> f64 {
        self.sum() / self.games.max(1) as f64
    }

    /// For results from 0 to 1: Wilson's interval, for as many games as are distinct, or for fewer
    /// if those of a round tend to end alike.
    pub fn share(&self) -> Estimate {
        let value = self.mean();
        let variance: f64 = self.residuals().map(|residual| residual * residual).sum();
        let independent = if variance > 0.0 { value * (1.0 - value) / variance } else { f64::MAX };
        let worth = independent.min(self.distinct as f64);
        let (low, high) = wilson_interval(value, worth);
        Estimate { value, interval: Some((low.min(value), high.max(value))) }
    }

    /// For a quantity that may be negative: Student's interval, over the rounds.
    pub fn amount(&self) -> Estimate {
        let value = self.mean();
        let squares: f64 = self.residuals().map(|residual| residual * residual).sum();
        let reach = self
            .freedom()
            .map(|freedom| student(freedom, 0.05) * (squares * self.inflation()).sqrt());
        Estimate { value, interval: reach.map(|reach| (value - reach, value + reach)) }
    }

    /// For a count, which is never negative.
    pub fn count(&self) -> Estimate {
        let Estimate { value, interval } = self.amount();
        // What was never seen may still happen in 3 of so many games.
        let unseen = if value == 0.0 { 3.0 / self.distinct as f64 } else { 0.0 };
        Estimate { value, interval: interval.map(|(low, high)| (low.max(0.0), high + unseen)) }
    }

    /// What each of the [`GROUPS`] adds to the error of the mean.
    pub(super) fn residuals(&self) -> impl Iterator<Item = f64> {
        let (mean, games) = (self.mean(), self.games.max(1) as f64);
        self.groups.iter().map(move |group| (group.sum - mean * group.games as f64) / games)
    }

    /// How many rounds the games are worth, without their duplicates.
    pub(super) fn distinct_rounds(&self) -> u64 {
        (u128::from(self.rounds) * u128::from(self.distinct) / u128::from(self.games.max(1))) as u64
    }

    pub(super) fn freedom(&self) -> Option<u64> {
        self.distinct_rounds().min(self.used_groups()).checked_sub(1).filter(|&left| left > 0)
    }

    /// From the sum of the squared residuals to the variance of the mean: Bessel's correction, and
    /// the discount of duplicates.
    pub(super) fn inflation(&self) -> f64 {
        let groups = self.used_groups() as f64;
        groups / (groups - 1.0) * self.games as f64 / self.distinct as f64
    }

    fn used_groups(&self) -> u64 {
        self.groups.iter().filter(|group| group.games > 0).count() as u64
    }
}
