//! Monte Carlo tree search. Each thread grows a tree of its own, and their roots are added up.

mod endings;
mod mixing;
mod playout;
mod points;
mod tree;

use crate::budget::Budget;
use crate::model::Model;
use game_core::{Rng, Seat, Seats};
use game_registry::{MoveId, Slot, Workspace};
use std::cmp::Ordering;
use std::num::NonZeroU16;
use tree::Tree;

pub(crate) use playout::LONGEST_PLAYOUT;

/// Turns each seat's score at the end of a playout into its reward, in place and in seat order.
/// Rewards should stay between 0 and 1. `&|_| {}` has every seat play for itself.
pub(crate) type Payoff<'a> = &'a (dyn Fn(&mut [f32]) + Sync);

/// How much a search knows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// UCT over all moves, with uniformly random playouts.
    Plain,
    /// With the game's hints, proofs, and widening.
    Guided,
}

/// What a search is asked.
pub(crate) struct SearchRequest<'a> {
    pub(crate) workspace: &'a dyn Workspace,
    /// Where the position is.
    pub(crate) at: Slot,
    pub(crate) seat: Seat,
    /// Legal moves of the seat. `None` stands for waiting, and letting the awaited seats go on.
    pub(crate) moves: &'a [Option<MoveId>],
    pub(crate) payoff: Payoff<'a>,
    pub(crate) style: Style,
    /// It judges the leaves in place of playouts, and gives each move a value to start from.
    pub(crate) model: Option<&'a Model>,
}

/// How the game ends if every seat plays its best candidate, and none acts out of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    /// Nobody, in a draw.
    pub(crate) winners: Seats,
    /// How soon. It is large where the game's proven winner stands in for the rest of the game.
    pub(crate) plies: u16,
    /// Where the winners are not all that matters: the outcome's number in its tree's [`Endings`].
    ///
    /// [`Endings`]: endings::Endings
    ending: Option<NonZeroU16>,
}

/// What a search made of one of its root moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Appraisal {
    pub(crate) mv: Option<MoveId>,
    pub(crate) visits: u64,
    /// The seat's mean reward: exact if there is a proof. Without a visit it is the model's, or 0.
    pub(crate) reward: f32,
    /// The same for its score alone, without points or a [`Payoff`].
    pub(crate) score: f32,
    /// For a sealed move, how much of the time it should be made. Otherwise 0.
    weight: f32,
    pub(crate) proof: Option<Proof>,
}

impl Appraisal {
    /// The [best](Self::best) move, or among sealed moves one that is drawn by their weights.
    pub(crate) fn choose(appraisals: &[Self], side: Seats, rng: &mut Rng) -> Option<Self> {
        if appraisals.iter().all(|one| one.weight == 0.0) {
            return Self::best(appraisals, side);
        }
        let weights: Vec<f32> = appraisals.iter().map(|one| one.weight).collect();
        // What the seat can expect is the worth of the mixture, whichever move comes of it.
        let score = appraisals.iter().map(|one| one.score * one.weight).sum::<f32>()
            / weights.iter().sum::<f32>();
        Some(Self { score, ..appraisals[mixing::draw_clear(&weights, rng)] })
    }

    /// The move for a seat of this `side` to make: the largest proven win, and of those the quickest;
    /// or else the most visited open move,
    /// unless a proven one is worth more; and of proven losses the slowest.
    pub(crate) fn best(appraisals: &[Self], side: Seats) -> Option<Self> {
        let plies = |one: &Self| one.proof.map_or(0, |proof| proof.plies);
        let by_reward = |a: &Self, b: &Self| a.reward.total_cmp(&b.reward);
        let proven = appraisals.iter().copied().filter(|one| one.proof.is_some());
        let wins = |one: &Self| one.proof.is_some_and(|proof| proof.winners == side);
        let largest_first = |a: &Self, b: &Self| by_reward(b, a).then(plies(a).cmp(&plies(b)));
        if let Some(win) = proven.clone().filter(wins).min_by(largest_first) {
            return Some(win);
        }
        let proven = proven.max_by(|a, b| by_reward(a, b).then(plies(a).cmp(&plies(b))));
        let open = appraisals.iter().copied().filter(|one| one.proof.is_none());
        let open = open.max_by(|a, b| a.visits.cmp(&b.visits).then(by_reward(a, b)));
        match (proven, open) {
            (Some(proven), Some(open)) if by_reward(&proven, &open) == Ordering::Greater => {
                Some(proven)
            }
            _ => open.or(proven),
        }
    }
}

/// Appraises each of the request's moves, in their order.
pub(crate) fn search(
    request: &SearchRequest<'_>,
    budget: &Budget,
    rng: &mut Rng,
) -> Vec<Appraisal> {
    if request.moves.is_empty() {
        return Vec::new();
    }
    // All threads widen in one order, so that their visits add up on the same moves.
    let mut order: Vec<usize> = (0..request.moves.len()).collect();
    rng.shuffle(&mut order);
    let roots = budget.on_each_thread(rng, |_, mut rng| {
        let moves = order.iter().map(|&index| request.moves[index]);
        let mut tree = Tree::new(request, moves, budget.bytes / budget.threads);
        if tree.weighs_luck_by_model() {
            tree.halve(budget, &mut rng);
        } else {
            for _ in 0..budget.nodes_per_thread() {
                tree.simulate(None, &mut rng);
                if tree.is_finished() || budget.time_is_up() {
                    break;
                }
            }
        }
        tree.appraisals()
    });
    let blank =
        |&mv| Appraisal { mv, visits: 0, reward: 0.0, score: 0.0, weight: 0.0, proof: None };
    let mut sums: Vec<_> = request.moves.iter().map(blank).collect();
    for root in roots {
        for (&index, part) in order.iter().zip(root) {
            add(&mut sums[index], part);
        }
    }
    sums
}

fn add(sum: &mut Appraisal, part: Appraisal) {
    sum.visits += part.visits;
    sum.weight += part.weight;
    if part.proof.is_some() {
        (sum.proof, sum.reward, sum.score) = (part.proof, part.reward, part.score);
    } else if sum.proof.is_none() && sum.visits == 0 {
        sum.reward = part.reward;
    } else if sum.proof.is_none() {
        sum.reward += (part.reward - sum.reward) * part.visits as f32 / sum.visits as f32;
        sum.score += (part.score - sum.score) * part.visits as f32 / sum.visits as f32;
    }
}
