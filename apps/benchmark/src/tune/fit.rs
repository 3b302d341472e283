//! Logistic regression, by Newton's method on one weight at a time.

/// A sum of weighted features this large makes the odds e to 1, as in `game-search`: 250 points.
const SCALE: f64 = 2500.0;
const PASSES: usize = 150;
/// Pulls each weight toward 0, which keeps a rare feature from getting a wild one.
const RIDGE: f64 = 2.0 / (SCALE * SCALE);

pub(super) struct Sample {
    pub(super) amounts: Vec<f64>,
    /// What the position proved to be worth, from 0 to 1.
    pub(super) score: f64,
}

/// The weights that best predict the samples' scores, sought from `start`.
pub(super) fn fit(samples: &[Sample], start: &[i32]) -> Vec<i32> {
    let mut weights: Vec<f64> = start.iter().map(|&weight| weight.into()).collect();
    let sum = |sample: &Sample| {
        sample.amounts.iter().zip(&weights).map(|(amount, weight)| amount * weight).sum()
    };
    let mut sums: Vec<f64> = samples.iter().map(sum).collect();
    for _ in 0..PASSES {
        for (feature, weight) in weights.iter_mut().enumerate() {
            let (mut slope, mut curvature) = (RIDGE * *weight, RIDGE);
            for (sample, sum) in samples.iter().zip(&sums) {
                let (predicted, amount) =
                    (1.0 / (1.0 + (-sum / SCALE).exp()), sample.amounts[feature] / SCALE);
                slope += (predicted - sample.score) * amount;
                // The floor keeps a step short where the prediction is near certain.
                curvature += (predicted * (1.0 - predicted)).max(0.1) * amount * amount;
            }
            let step = -slope / curvature;
            *weight += step;
            samples
                .iter()
                .zip(&mut sums)
                .for_each(|(sample, sum)| *sum += step * sample.amounts[feature]);
        }
    }
    weights.into_iter().map(|weight| weight.round() as i32).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_recovers_the_weights_that_made_the_scores() {
        let sample = |index: i32| {
            let amounts = vec![f64::from(index % 21 - 10), f64::from(index % 13 - 6)];
            let sum = 300.0 * amounts[0] - 500.0 * amounts[1];
            Sample { amounts, score: 1.0 / (1.0 + (-sum / SCALE).exp()) }
        };
        assert_eq!(fit(&(0..2000).map(sample).collect::<Vec<_>>(), &[-900, 0]), [300, -500]);
    }
}
