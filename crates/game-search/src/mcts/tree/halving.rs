//! Sequential halving at the root, with common random numbers.
//!
//! A model's values differ far less from move to move than from one throw or deal to the next. So
//! the root's moves are tried in rounds, in which all get the same luck, and it cancels.

use super::{ROOT, Tree};
use crate::budget::Budget;
use crate::mcts::SearchRequest;
use game_core::{Rng, Turn};
use game_registry::Slot;

/// At most this many moves are tried: those that the model likes best.
const WIDTH: u64 = 12;
/// What the model says of a move itself is free of luck, and counts as this many simulations.
const PRIOR_VISITS: f32 = 4.0;

impl Tree<'_> {
    /// Whether a model judges the root's moves, and luck comes right after them. Sealed moves are
    /// mixed instead.
    pub(in crate::mcts) fn weighs_luck_by_model(&mut self) -> bool {
        let SearchRequest { moves, model, .. } = *self.request;
        let meets_chance = |&mv| self.workspace.branch(Slot::ROOT, mv).turn == Some(Turn::Chance);
        model.is_some()
            && self.mixers.is_empty()
            && (self.has_secrets || moves.iter().flatten().any(meets_chance))
    }

    /// Spends the budget in equal phases, and drops the worse half of the moves after each. The
    /// move that is left has the most visits.
    pub(in crate::mcts) fn halve(&mut self, budget: &Budget, rng: &mut Rng) {
        let mut left = Vec::from_iter(0..self.nodes[ROOT as usize].edge_count as usize);
        self.keep_best(&mut left, budget.nodes_per_thread().isqrt().min(WIDTH) as usize);
        let phases = left.len().next_power_of_two().ilog2().max(1);
        // One simulation is kept for the winner.
        let mut spent = 1;
        for phase in 1..=phases {
            let (part, round) = (budget.part(f64::from(phase) / f64::from(phases)), left.len());
            while spent + round as u64 <= part.nodes_per_thread()
                && !part.time_is_up()
                && !self.is_finished()
            {
                let luck = Rng::new(rng.next_u64());
                left.iter().for_each(|&edge| self.simulate(Some(edge), &mut luck.clone()));
                spent += round as u64;
            }
            self.keep_best(&mut left, round.div_ceil(2));
        }
        self.simulate(left.first().copied(), rng);
    }

    fn keep_best(&self, edges: &mut Vec<usize>, count: usize) {
        let mean = |edge: usize| self.edges[edge].mean(PRIOR_VISITS);
        edges.sort_by(|&one, &other| mean(other).total_cmp(&mean(one)));
        edges.truncate(count);
    }
}
