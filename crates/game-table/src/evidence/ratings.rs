//! Ratings on the Elo scale, by maximum likelihood.
//!
//! The model is Luce's: a player's share of a game is its strength over the sum of those at the
//! table. For two it is Bradley and Terry's, and Elo's, with a draw as half a win.

use super::Estimate;
use super::distributions::Z;
use std::collections::BTreeMap;

/// Elo points for each unit of the logarithm of strength.
pub(super) const ELO: f64 = 400.0 / std::f64::consts::LN_10;
/// Before any game, a rating is taken to lie within about this of 0. It keeps a clean sweep finite.
const PRIOR: f64 = 800.0 / ELO;

/// The games of one set of players.
#[derive(Clone, Debug, Default, PartialEq)]
struct Meetings {
    shares: Vec<f64>,
    games: f64,
    distinct: f64,
}

/// Who met whom, and how they shared the games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Encounters(BTreeMap<Vec<usize>, Meetings>);

impl Encounters {
    /// Adds a game: each player's index and score. One that nobody scored in is shared evenly.
    pub fn add(&mut self, scores: &BTreeMap<usize, f64>, is_new: bool) {
        let (meetings, sum) = (
            self.0.entry(scores.keys().copied().collect()).or_default(),
            scores.values().sum::<f64>(),
        );
        meetings.shares.resize(scores.len(), 0.0);
        for (share, score) in meetings.shares.iter_mut().zip(scores.values()) {
            *share += if sum > 0.0 { score / sum } else { 1.0 / scores.len() as f64 };
        }
        meetings.games += 1.0;
        meetings.distinct += f64::from(is_new);
    }

    /// One player's part of what it and another scored at the same tables, if that is anything.
    pub fn against(&self, player: usize, other: usize) -> Option<f64> {
        let shares = self.0.iter().filter_map(|(lineup, meetings)| {
            let share = |one| lineup.binary_search(&one).ok().map(|index| meetings.shares[index]);
            share(player).zip(share(other)).filter(|_| player != other)
        });
        let (own, theirs) =
            shares.fold((0.0, 0.0), |sum, shares| (sum.0 + shares.0, sum.1 + shares.1));
        (own + theirs > 0.0).then(|| own / (own + theirs))
    }

    /// The gradient of the log-likelihood, and the Fisher information. Duplicates count in the first.
    fn slopes(&self, strengths: &[f64], weight: fn(&Meetings) -> f64) -> (Vec<f64>, Vec<Vec<f64>>) {
        let count = strengths.len();
        let mut gradient: Vec<f64> = strengths.iter().map(|it| -it / PRIOR.powi(2)).collect();
        let row = |row| (0..count).map(|column| f64::from(row == column) / PRIOR.powi(2)).collect();
        let mut information: Vec<Vec<f64>> = (0..count).map(row).collect();
        for (lineup, meetings) in &self.0 {
            let sum: f64 = lineup.iter().map(|&player| strengths[player].exp()).sum();
            let expected = |player: usize| strengths[player].exp() / sum;
            for (&one, share) in lineup.iter().zip(&meetings.shares) {
                gradient[one] += share - meetings.games * expected(one);
                for &other in lineup {
                    information[one][other] += weight(meetings)
                        * expected(one)
                        * (f64::from(one == other) - expected(other));
                }
            }
        }
        (gradient, information)
    }

    /// The ratings of so many players, whose mean is 0, each with its 95% interval about that mean.
    pub fn ratings(&self, players: usize) -> Vec<Estimate> {
        let mut strengths = vec![0.0; players];
        for _ in 0..100 {
            let (gradient, information) = self.slopes(&strengths, |it| it.games);
            let steps = solved(information, gradient);
            let longest = steps.iter().fold(0.0, |most: f64, step| most.max(step.abs()));
            // Newton's step can overshoot where the games are one-sided.
            strengths.iter_mut().zip(&steps).for_each(|(it, step)| *it += step / longest.max(1.0));
            if longest < 1e-9 {
                break;
            }
        }
        let (mean, information) = (
            strengths.iter().sum::<f64>() / players as f64,
            self.slopes(&strengths, |it| it.distinct).1,
        );
        let estimate = |player: usize| {
            let contrast: Vec<f64> =
                (0..players).map(|it| f64::from(it == player) - 1.0 / players as f64).collect();
            let variance: f64 = solved(information.clone(), contrast.clone())
                .iter()
                .zip(contrast)
                .map(|(a, b)| a * b)
                .sum();
            let (value, reach) = (ELO * (strengths[player] - mean), ELO * Z * variance.sqrt());
            Estimate { value, interval: Some((value - reach, value + reach)) }
        };
        (0..players).map(estimate).collect()
    }
}

/// Solves a positive definite system by Gauss and Jordan's elimination.
fn solved(mut matrix: Vec<Vec<f64>>, mut values: Vec<f64>) -> Vec<f64> {
    for pivot in 0..values.len() {
        let (pivot_row, pivot_value) = (matrix[pivot].clone(), values[pivot]);
        for row in (0..values.len()).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / pivot_row[pivot];
            matrix[row].iter_mut().zip(&pivot_row).for_each(|(it, by)| *it -= factor * by);
            values[row] -= factor * pivot_value;
        }
    }
    values.iter().enumerate().map(|(row, value)| value / matrix[row][row]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use game_core::Rng;

    const TRUE_RATINGS: [f64; 5] = [-250.0, -100.0, 0.0, 50.0, 300.0];

    fn round_robin(seats: u32, rounds: usize, rng: &mut Rng) -> Encounters {
        let mut encounters = Encounters::default();
        for set in
            (0..32u32).filter(|set| set.count_ones() == seats).flat_map(|set| vec![set; rounds])
        {
            let lineup = (0..5).filter(|player| set >> player & 1 == 1);
            // The least of exponential times falls to each player in proportion to its strength.
            let times: Vec<_> = lineup
                .map(|it| (it, -(1.0 - rng.fraction()).ln() / (TRUE_RATINGS[it] / ELO).exp()))
                .collect();
            let least = times.iter().map(|it| it.1).fold(f64::MAX, f64::min);
            encounters
                .add(&times.iter().map(|it| (it.0, f64::from(it.1 == least))).collect(), true);
        }
        encounters
    }

    #[test]
    fn known_strengths_are_found_and_the_intervals_hold_them_19_times_in_20() {
        for seats in [2, 4] {
            let rng = &mut Rng::new(1);
            for (rating, truth) in round_robin(seats, 3000, rng).ratings(5).iter().zip(TRUE_RATINGS)
            {
                assert!((rating.value - truth).abs() < 15.0, "{rating:?} for {truth}");
            }
            let estimates = (0..200)
                .flat_map(|_| round_robin(seats, 40, rng).ratings(5).into_iter().zip(TRUE_RATINGS));
            let held = estimates.filter(|(it, truth)| {
                it.interval.is_some_and(|(low, high)| (low..high).contains(truth))
            });
            assert!((930..975).contains(&held.count()), "{seats} seats");
        }
    }

    #[test]
    fn three_wins_in_four_are_191_points_and_a_clean_sweep_is_finite() {
        let after = |wins: usize, losses: usize| {
            let mut encounters = Encounters::default();
            (0..wins + losses).for_each(|game| {
                encounters
                    .add(&[(0, f64::from(game < wins)), (1, f64::from(game >= wins))].into(), true)
            });
            (encounters.ratings(2)[0].value * 2.0, encounters.against(0, 1))
        };
        assert_eq!((after(3000, 1000).0.round(), after(3000, 1000).1), (191.0, Some(0.75)));
        assert!((400.0..1200.0).contains(&after(20, 0).0));
    }
}
