//! The other seats, in the games of a model that [has habits](crate::model::has_habits).

use super::{GAME, Player, features};
use crate::budget::{Budget, Unit};
use crate::mcts::{self, Appraisal, SearchRequest, Style};
use crate::{Settings, Stop};
use game_core::{Rng, Seat};
use game_registry::{MoveId, Workspace};
use std::time::Duration;

/// What a real rival may spend on a move.
const REAL_NODES: u64 = 3000;
const REAL_TIME: Duration = Duration::from_millis(100);
/// A real rival is taken to pick a move in proportion to this power of its visits. There are too few
/// of its choices to learn from the picks alone: the model would learn their luck by heart.
const SHARPNESS: i32 = 4;
/// The share of the other games in which the model plays every seat.
const MODELS_SHARE: f64 = 0.15;
/// A move that is this much better for an imitated rival is e times as likely as habit makes it. By
/// habit alone it would blunder as no search does, and the model would learn to wait for that.
const TEMPERATURE: f32 = 0.06;

/// A decision of a real rival, from which its habits are learned.
pub struct RivalChoice {
    /// The features that it would see after each of its candidates.
    pub options: Vec<Box<[u16]>>,
    /// How likely it was to pick each. They add up to 1.
    pub shares: Vec<f32>,
}

impl RivalChoice {
    /// `None` if its best move is unlike any of the `candidates`.
    fn of(
        workspace: &mut dyn Workspace,
        seat: Seat,
        candidates: &[MoveId],
        appraisals: &[Appraisal],
    ) -> Option<Self> {
        let mut result = |mv| features(workspace.after(GAME, mv), seat);
        let options: Vec<_> = candidates.iter().map(|&mv| result(mv)).collect();
        // A move that is no candidate may still look like one.
        let mut option_of = |appraisal: &Appraisal| {
            let made = result(appraisal.mv?);
            options.iter().position(|option| *option == made)
        };
        let best =
            Appraisal::best(appraisals, seat.into()).filter(|best| option_of(best).is_some())?;
        let mut shares = vec![0.0; options.len()];
        for appraisal in appraisals {
            if let Some(option) = option_of(appraisal) {
                shares[option] += (appraisal.visits as f32 / best.visits as f32).powi(SHARPNESS);
            }
        }
        let total: f32 = shares.iter().sum();
        shares.iter_mut().for_each(|share| *share /= total);
        (total > 0.0).then_some(Self { options, shares })
    }
}

enum Kind {
    /// Plain tree search.
    Real,
    /// Moves drawn by their values and the habits learned so far, which is far faster.
    Imitated,
    /// The model itself, so that it also knows the positions of better players.
    Model,
}

pub(super) struct Rivals {
    /// The one seat that is not theirs.
    pub(super) learner: Seat,
    pub(super) choices: Vec<RivalChoice>,
    kind: Kind,
}

impl Rivals {
    pub(super) fn new(seat_count: usize, are_real: bool, rng: &mut Rng) -> Self {
        let kind = if are_real {
            Kind::Real
        } else if rng.fraction() < MODELS_SHARE {
            Kind::Model
        } else {
            Kind::Imitated
        };
        Self { learner: Seat::new(rng.below(seat_count)), choices: Vec::new(), kind }
    }

    /// Whether this seat's moves are theirs to [decide](Self::decide).
    pub(super) fn play(&self, seat: Seat) -> bool {
        seat != self.learner && !matches!(self.kind, Kind::Model)
    }

    /// A move of an awaited seat. It leaves the seat's candidates with the `player`.
    pub(super) fn decide(
        &mut self,
        player: &mut Player<'_>,
        seat: Seat,
        rng: &mut Rng,
    ) -> Option<MoveId> {
        player.list_moves(seat, false, rng);
        let seat_count = player.game().seat_count();
        let Player { workspace, moves, evaluator, stop, .. } = player;
        if let [only] = moves[..] {
            return Some(only);
        }
        if matches!(self.kind, Kind::Real) {
            let appraisals = plain_search(&mut **workspace, seat, rng, stop);
            self.choices.extend(RivalChoice::of(&mut **workspace, seat, moves, &appraisals));
            return Appraisal::best(&appraisals, seat.into())?.mv;
        }
        // The largest logit plus Gumbel noise is a draw from their softmax.
        let drawn = moves.iter().map(|&mv| {
            let status = workspace.branch(GAME, mv);
            let next = (workspace.position(GAME.next()), status);
            let (prospects, habit) = evaluator.prospects_and_habit(next, seat);
            let logit = habit + prospects.reward(seat, seat_count) / TEMPERATURE;
            (logit - (-(rng.fraction() as f32).ln()).ln(), mv)
        });
        drawn.max_by(|one, other| one.0.total_cmp(&other.0)).map(|best| best.1)
    }
}

/// What `mcts` makes of each legal move.
fn plain_search(
    workspace: &mut dyn Workspace,
    seat: Seat,
    rng: &mut Rng,
    stop: &Stop,
) -> Vec<Appraisal> {
    let settings = Settings::default().with_nodes(REAL_NODES).with_time(REAL_TIME);
    let moves = &Vec::from_iter(workspace.legal_moves(GAME, Some(seat)).iter().map(Some));
    let (at, style) = (GAME, Style::Plain);
    let request = SearchRequest { workspace, at, seat, moves, payoff: &|_| {}, style, model: None };
    mcts::search(&request, &Budget::new(&settings, Unit::Simulation, stop), rng)
}
