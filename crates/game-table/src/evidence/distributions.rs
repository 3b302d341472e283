use std::f64::consts::FRAC_PI_2;

/// A normal value lies within this of 0 with a chance of 95%.
pub(super) const Z: f64 = 1.959_964;

/// Wilson's 95% interval for a `share`, from 0 to 1, that was seen in this many independent trials.
/// For a mean of scores between 0 and 1 it errs on the wide side.
///
/// ```
/// let (low, high) = game_table::wilson_interval(0.5, 100.0);
/// assert_eq!(format!("{low:.3} {high:.3}"), "0.404 0.596");
/// ```
pub fn wilson_interval(share: f64, trials: f64) -> (f64, f64) {
    let pull = Z * Z;
    let centre = (share * trials + pull / 2.0) / (trials + pull);
    let reach = Z * (share * (1.0 - share) * trials + pull / 4.0).sqrt() / (trials + pull);
    ((centre - reach).max(0.0), (centre + reach).min(1.0))
}

/// The distance from 0 that Student's t exceeds with this chance, on either side together.
pub(super) fn student(freedom: u64, chance: f64) -> f64 {
    let (mut low, mut high) = (0.0, FRAC_PI_2);
    for _ in 0..50 {
        let middle = f64::midpoint(low, high);
        *(if chance_within(freedom, middle) < 1.0 - chance { &mut low } else { &mut high }) =
            middle;
    }
    (freedom as f64).sqrt() * high.tan()
}

/// The chance that t is no further from 0 than `√freedom × tan(angle)`, by its finite series.
fn chance_within(freedom: u64, angle: f64) -> f64 {
    let ((sine, cosine), is_odd) = (angle.sin_cos(), freedom % 2 == 1);
    let (mut sum, mut term) = (0.0, if is_odd { cosine } else { 1.0 });
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum += term;
        term *= cosine * cosine * (power + 1) as f64 / (power + 2) as f64;
    }
    if is_odd { (angle + sine * sum) / FRAC_PI_2 } else { sine * sum }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_t_matches_the_tables() {
        for (freedom, chance, point) in [
            (1, 0.05, 12.706),
            (2, 0.05, 4.303),
            (5, 0.01, 4.032),
            (10, 0.05, 2.228),
            (30, 0.001, 3.646),
            (500, 0.05, 1.965),
        ] {
            assert!((student(freedom, chance) - point).abs() < 0.001, "{freedom}");
        }
    }
}
