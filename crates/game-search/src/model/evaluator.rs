//! One thread's use of a model.

use super::Model;
use crate::score::{Scores, scores, won_by};
use game_core::{Observation, Outcome, Seat};
use game_network::Accumulator;
use game_registry::{AnyGame, Erased, MoveId, Slot, Status, Workspace};

/// What a standard deviation of points is worth, where a win is worth 1.
const POINTS_WORTH: f32 = 0.1;
/// The same in a solitaire, whose win is usually just a mark on its scale of points.
const POINTS_WORTH_ALONE: f32 = 10.0;

const MOST_OUTPUTS: usize = 2 * Seat::LIMIT + 1;

/// What each seat can expect, in seat order.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospects {
    /// From 0 to 1.
    pub scores: Scores,
    /// In standard deviations from the mean of random games, or 0 in a game without points.
    pub points: Scores,
}

impl Prospects {
    /// Moves these prospects a `share` of the way to `other`.
    pub fn approach(&mut self, other: &Self, share: f32) {
        let own = self.scores.iter_mut().chain(&mut self.points);
        for (own, other) in own.zip(other.scores.iter().chain(&other.points)) {
            *own += share * (other - *own);
        }
    }

    /// What a seat plays for: its score, and its lead in points.
    #[inline]
    pub(crate) fn reward(&self, seat: Seat, seat_count: usize) -> f32 {
        let own = self.points[seat.index()];
        let others = self.points[..seat_count].iter().sum::<f32>() - own;
        let lead = own - others / (seat_count - 1).max(1) as f32;
        let worth = if seat_count == 1 { POINTS_WORTH_ALONE } else { POINTS_WORTH };
        self.scores[seat.index()] + worth * lead
    }

    pub(crate) fn rewards(&self, seat_count: usize) -> Scores {
        let mut rewards = Scores::default();
        for seat in Seat::FIRST.round(seat_count) {
            rewards[seat.index()] = self.reward(seat, seat_count);
        }
        rewards
    }
}

pub(crate) struct Evaluator<'a> {
    model: &'a Model,
    seen: Observation,
    /// One for each seat, since what one seat sees changes least from position to position.
    accumulators: Vec<Accumulator>,
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(model: &'a Model, seat_count: usize) -> Self {
        let accumulators = vec![model.network.accumulator(); seat_count];
        Self { model, seen: Observation::default(), accumulators }
    }

    /// The logit of the score of `seat`, which has just moved, in a game that is not over.
    #[inline]
    pub(crate) fn logit(&mut self, game: &dyn Erased, seat: Seat) -> f32 {
        let mut outputs = [0.0];
        self.run(game, seat, &mut outputs);
        outputs[0]
    }

    /// Everyone's prospects as `seat`, which has just moved, sees them. They are exact if the game
    /// is decided.
    pub(crate) fn prospects(
        &mut self,
        workspace: &dyn Workspace,
        at: Slot,
        seat: Seat,
    ) -> Prospects {
        self.judge((workspace.position(at), workspace.status(at)), seat)
    }

    /// The same after a move, or after waiting.
    #[inline]
    pub(crate) fn prospects_after(
        &mut self,
        workspace: &mut dyn Workspace,
        (at, mv): (Slot, Option<MoveId>),
        seat: Seat,
    ) -> Prospects {
        let Some(mv) = mv else { return self.prospects(workspace, at, seat) };
        let status = workspace.branch(at, mv);
        self.judge((workspace.position(at.next()), status), seat)
    }

    /// The same prospects, and the logit of the habit of making that move. The model must
    /// [have habits](super::has_habits).
    pub(crate) fn prospects_and_habit(
        &mut self,
        (game, status): (&dyn Erased, Status),
        seat: Seat,
    ) -> (Prospects, f32) {
        let mut outputs = [0.0; MOST_OUTPUTS];
        self.run(game, seat, &mut outputs);
        let prospects = match status.turn.map_or_else(|| game.outcome(), |_| None) {
            Some(outcome) => self.of_outcome(outcome),
            None => self.of_outputs(&outputs, status, seat),
        };
        (prospects, outputs[self.model.network.output_count() - 1])
    }

    #[inline]
    fn judge(&mut self, (game, status): (&dyn Erased, Status), seat: Seat) -> Prospects {
        if let Some(outcome) = status.turn.map_or_else(|| game.outcome(), |_| None) {
            return self.of_outcome(outcome);
        }
        let mut outputs = [0.0; MOST_OUTPUTS];
        self.run(game, seat, &mut outputs);
        self.of_outputs(&outputs, status, seat)
    }

    #[inline]
    fn of_outputs(&self, outputs: &[f32], status: Status, seat: Seat) -> Prospects {
        let (count, mut prospects) = (self.accumulators.len(), Prospects::default());
        for (index, other) in seat.round(count).enumerate() {
            prospects.scores[other.index()] = 1.0 / (1.0 + (-outputs[index]).exp());
            if self.model.points.is_some() {
                prospects.points[other.index()] = outputs[count + index];
            }
        }
        if let Some(winner) = status.proven_winner {
            prospects.scores = scores(won_by(winner.into()), count);
        }
        prospects
    }

    pub(crate) fn of_outcome(&self, outcome: Outcome) -> Prospects {
        let scores = scores(outcome, self.accumulators.len());
        let mut prospects = Prospects { scores, ..Default::default() };
        if let Some((unit, points)) = self.model.points.zip(outcome.points()) {
            for (scaled, &points) in prospects.points.iter_mut().zip(points) {
                *scaled = (points as f32 - unit.mean) / unit.deviation;
            }
        }
        prospects
    }

    #[inline]
    fn run(&mut self, game: &dyn Erased, seat: Seat, outputs: &mut [f32]) {
        game.observe(seat, &mut self.seen);
        let accumulator = &mut self.accumulators[seat.index()];
        self.model.network.evaluate(accumulator, self.seen.words(), outputs);
    }
}

impl Model {
    /// A function that gives the points that the first seat can expect once it has moved. It gives
    /// 0 in a game without points.
    pub fn points_judge(&self) -> impl FnMut(&AnyGame) -> f32 {
        let mut evaluator = Evaluator::new(self, 1);
        move |game| {
            let scaled = evaluator.prospects(&*game.workspace(), Slot::ROOT, Seat::FIRST).points[0];
            self.points.map_or(0.0, |unit| unit.mean + scaled * unit.deviation)
        }
    }
}
