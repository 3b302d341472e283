//! The intervals and the correction, against made-up games whose truth is known.

use super::*;
use game_core::Rng;

const RUNS: usize = 1000;

/// Each round gives the results of its games.
fn series<const N: usize>(rounds: impl IntoIterator<Item = [f64; N]>) -> Series {
    let mut series = Series::default();
    for (round, results) in (0..).zip(rounds) {
        results.into_iter().for_each(|value| series.add(Trial { round, is_new: true }, value));
    }
    series
}

fn coin(chance: f64, rng: &mut Rng) -> f64 {
    f64::from(rng.fraction() < chance)
}

/// Nearly normal, with a mean of 0 and a standard deviation of 1.
fn noise(rng: &mut Rng) -> f64 {
    (0..12).map(|_| rng.fraction() - 0.5).sum()
}

fn times(mut happens: impl FnMut(&mut Rng) -> bool) -> usize {
    let mut rng = Rng::new(1968);
    (0..RUNS).filter(|_| happens(&mut rng)).count()
}

fn holds(estimate: Estimate, truth: f64) -> bool {
    estimate.interval.is_some_and(|(low, high)| (low..=high).contains(&truth))
}

fn differ(one: &Series, other: &Series, is_share: bool) -> bool {
    Judge::over(|judge| judge.weigh(&Contrast::between(one, other), is_share)).beyond_noise
}

#[test]
fn a_means_interval_is_the_textbook_one() {
    let values = series([2.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 9.0].map(|value| [value]));
    let (low, high) = values.amount().interval.unwrap();
    assert_eq!(format!("{low:.2} {high:.2}"), "3.21 6.79");
    assert_eq!(series([[2.0, 4.0]]).amount().interval, None);
}

#[test]
fn intervals_hold_the_truth_though_the_opening_decides_a_round() {
    for (rounds, alike) in [(10, 0.0), (10, 1.0), (50, 0.5), (50, 1.0), (700, 1.0)] {
        let held = times(|rng| {
            let round = |_| {
                let first = coin(0.3, rng);
                [first, if rng.fraction() < alike { first } else { coin(0.3, rng) }]
            };
            holds(series((0..rounds).map(round)).share(), 0.3)
        });
        assert!((910..=985).contains(&held), "{held} with {rounds} rounds, {alike} alike");
    }
    let held = times(|rng| {
        let round = |_| [noise(rng); 2].map(|luck| luck + noise(rng));
        holds(series((0..20).map(round)).amount(), 0.0)
    });
    assert!((930..=970).contains(&held), "{held}");
}

#[test]
fn repeated_games_are_no_new_evidence() {
    let [mut wins, mut losses] = [Series::default(), Series::default()];
    for round in 0..100 {
        let trial = Trial { round, is_new: round < 4 };
        wins.add(trial, round % 4 != 0);
        losses.add(trial, round % 4 == 0);
    }
    assert_eq!(wins.share().interval, Some(wilson_interval(0.75, 4.0)));
    assert!(!differ(&wins, &losses, true) && !differ(&wins, &losses, false));
}

#[test]
fn pairs_show_a_gain_that_the_luck_of_the_deal_would_hide() {
    let found = |gain: f64| {
        times(|rng| {
            let deals: Vec<f64> = (0..50).map(|_| 300.0 * noise(rng)).collect();
            let [one, other] = [gain, 0.0]
                .map(|gain| series(deals.iter().map(|luck| [luck + gain + 50.0 * noise(rng)])));
            differ(&one, &other, false)
        })
    };
    // Taken apart, the two means would differ by 50 ± 120.
    assert!(found(50.0) > 980);
    assert!((30..=70).contains(&found(0.0)));
}

#[test]
fn equal_players_are_seldom_told_apart_however_few_their_games() {
    for (rounds, chance) in [(3, 0.5), (5, 0.5), (10, 0.5), (40, 0.1), (100, 0.5)] {
        let alarms = times(|rng| {
            let [one, other] = [(); 2].map(|()| series((0..rounds).map(|_| [coin(chance, rng)])));
            differ(&one, &other, true)
        });
        assert!(alarms <= 65, "{alarms} with {rounds} rounds");
    }
}

#[test]
fn one_report_in_twenty_has_a_false_alarm_however_many_comparisons_it_makes() {
    let alarms = times(|rng| {
        let pairs = [(); 20].map(|()| [(); 2].map(|()| series((0..12).map(|_| [noise(rng)]))));
        Judge::over(|judge| {
            let weigh =
                |[one, other]: &[Series; 2]| judge.weigh(&Contrast::between(one, other), false);
            pairs.iter().map(weigh).filter(|difference| difference.beyond_noise).count() > 0
        })
    });
    // With no correction it would be 640.
    assert!((25..=70).contains(&alarms), "{alarms}");
}
