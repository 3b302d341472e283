//! Comparisons, round by round, so that the luck of a shared deal or opening cancels.

use super::distributions::student;
use super::series::{GROUPS, Series};
use serde::Serialize;
use std::cell::Cell;

/// The chance that a report calls any difference real which is only noise.
const FALSE_ALARMS: f64 = 0.05;

/// A weighted sum of the means of some series, which is 0 if only noise sets them apart.
#[derive(Clone, Debug)]
pub struct Contrast<'s>(Vec<(f64, &'s Series)>);

/// What a [`Contrast`] comes to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// Its size.
    pub value: f64,
    /// Those of one report hold all together, 95 times in 100. It needs two different rounds.
    pub interval: Option<(f64, f64)>,
    /// Whether the interval excludes 0.
    pub beyond_noise: bool,
}

impl<'s> Contrast<'s> {
    /// How far `one` lies above `other`.
    pub fn between(one: &'s Series, other: &'s Series) -> Self {
        Self(vec![(1.0, one), (-1.0, other)])
    }

    /// How far one of several `rivals` lies above the mean of the others. `par` is the mean of all.
    pub fn lead(one: &'s Series, par: &'s Series, rivals: usize) -> Self {
        let weight = rivals as f64 / (rivals - 1) as f64;
        Self(vec![(weight, one), (-weight, par)])
    }

    /// How far this lies above `other`.
    #[must_use]
    pub fn minus(mut self, other: Self) -> Self {
        self.0.extend(other.0.into_iter().map(|(weight, series)| (-weight, series)));
        self
    }

    fn value(&self) -> f64 {
        self.0.iter().map(|(weight, series)| weight * series.mean()).sum()
    }

    fn variance(&self) -> f64 {
        let mut residuals = [0.0; GROUPS];
        for (weight, series) in &self.0 {
            for (sum, residual) in residuals.iter_mut().zip(series.residuals()) {
                *sum += weight * residual;
            }
        }
        let inflation = self.0.iter().map(|(_, series)| series.inflation()).fold(1.0, f64::max);
        inflation * residuals.iter().map(|residual| residual * residual).sum::<f64>()
    }

    /// An interval that misses the truth with this chance.
    fn interval(&self, is_share: bool, chance: f64) -> Option<(f64, f64)> {
        // `None` is the least, so one series without any freedom leaves no interval.
        let freedom = self.0.iter().map(|(_, series)| series.freedom()).min()??;
        let rounds = self.0.iter().map(|(_, series)| series.distinct_rounds()).min()?;
        let (value, variance) = (self.value(), self.variance());
        let (centre, variance) = match is_share {
            true => with_a_round_each_way(value, variance, rounds as f64),
            false => (value, variance),
        };
        let reach = student(freedom, chance) * variance.sqrt();
        let widest = if is_share { 1.0 } else { f64::INFINITY };
        Some(((centre - reach).max(-widest).min(value), (centre + reach).min(widest).max(value)))
    }
}

/// The mean and its variance, had one more round been won outright and one lost. Without them, a
/// few rounds that all went one way would seem certain.
fn with_a_round_each_way(mean: f64, variance: f64, rounds: f64) -> (f64, f64) {
    let centre = mean * rounds / (rounds + 2.0);
    let squares = variance * rounds * (rounds - 1.0) + 2.0 * mean * centre + 2.0;
    (centre, squares / (rounds + 1.0) / (rounds + 2.0))
}

/// Tells differences from noise for one report, with Bonferroni's correction for their number.
#[derive(Debug)]
pub struct Judge {
    comparisons: usize,
    asked: Cell<usize>,
}

impl Judge {
    /// Makes a report twice: first to count its comparisons, and then in earnest.
    pub fn over<R>(report: impl Fn(&Self) -> R) -> R {
        let counter = Self { comparisons: 1, asked: Cell::new(0) };
        report(&counter);
        report(&Self { comparisons: counter.asked.get(), ..counter })
    }

    /// How many comparisons the report makes.
    pub fn comparisons(&self) -> usize {
        self.comparisons
    }

    /// `is_share` says that the series run from 0 to 1.
    pub fn weigh(&self, contrast: &Contrast<'_>, is_share: bool) -> Difference {
        self.asked.set(self.asked.get() + 1);
        let interval = contrast.interval(is_share, FALSE_ALARMS / self.comparisons as f64);
        let beyond_noise = interval.is_some_and(|(low, high)| low > 1e-9 || high < -1e-9);
        Difference { value: contrast.value(), interval, beyond_noise }
    }
}
