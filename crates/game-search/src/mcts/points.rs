//! Playing for points, once the win is seen to.

use crate::score::Scores;
use game_core::{Outcome, Seat};

/// The share of a reward that points decide. The win has the rest, and so comes first.
const WEIGHT: f32 = 0.1;
/// The playouts from which a game's usual points are judged.
const SAMPLES: usize = 12;

/// Puts points, whose units only the game knows, between 0 and 1.
pub(super) struct PointScale {
    /// Each seat's usual points from the root, which count for a half.
    usual: Scores,
    spread: f32,
    /// The least and the most reward that each seat has had.
    seen: [(f32, f32); Seat::LIMIT],
}

impl PointScale {
    /// `first` is the outcome that showed the game to have points, and `play_out` gives another.
    pub(super) fn sample(first: Outcome, mut play_out: impl FnMut() -> Option<Outcome>) -> Self {
        let more = (1..SAMPLES).filter_map(|_| play_out());
        let samples: Vec<Outcome> = more.chain([first]).collect();
        let samples: Vec<&[i32]> = samples.iter().filter_map(Outcome::points).collect();
        let mut usual = Scores::default();
        let each = || samples.iter().flat_map(|points| points.iter().enumerate());
        each().for_each(|(seat, &points)| usual[seat] += points as f32 / samples.len() as f32);
        let squares: f32 =
            each().map(|(seat, &points)| (points as f32 - usual[seat]).powi(2)).sum();
        let spread = (squares / each().count() as f32).sqrt().max(1.0);
        Self { usual, spread, seen: [(f32::MAX, f32::MIN); Seat::LIMIT] }
    }

    /// Each seat's score, with its points mixed in.
    pub(super) fn blend(&self, mut scores: Scores, points: Option<&[i32]>) -> Scores {
        for (seat, score) in scores.iter_mut().enumerate() {
            let own = points.and_then(|points| points.get(seat));
            let lead = own.map_or(0.0, |&own| (own as f32 - self.usual[seat]) / self.spread);
            // Unlike the logistic curve, this one still tells far-off results apart.
            *score = (1.0 - WEIGHT) * *score + WEIGHT * (0.5 + lead / (4.0 + 2.0 * lead.abs()));
        }
        scores
    }

    pub(super) fn note(&mut self, rewards: &Scores) {
        for ((least, most), &reward) in self.seen.iter_mut().zip(rewards) {
            (*least, *most) = (least.min(reward), most.max(reward));
        }
    }

    /// How far the seat's rewards have differed. Where the win is out of reach or safe that is
    /// little, and the search must explore that much less to tell the points apart.
    pub(super) fn range(&self, seat: Seat) -> f32 {
        let (least, most) = self.seen[seat.index()];
        (most - least).clamp(f32::EPSILON, 1.0)
    }
}
