//! Which move of a node a simulation follows.

use super::{Edge, FIRST_WIDTH, LEAF, ROOT, Tree, expected_rewards};
use crate::mcts::Style;
use game_core::Rng;
use game_registry::Slot;
use std::ops::Range;

/// A model's values differ far less than the results of playouts, so they need less exploring.
const MODEL_EXPLORATION: f32 = 0.1;

impl Tree<'_> {
    /// The index of the edge to follow.
    pub(super) fn select(&mut self, node: u32) -> usize {
        if self.follows_habits(node) {
            self.select_by_habit(node)
        } else if self.evaluator.is_some() {
            self.select_by_model(node)
        } else {
            self.select_by_playouts(node)
        }
    }

    /// UCB1, over as many edges as the node's visits justify.
    fn select_by_playouts(&mut self, node: u32) -> usize {
        let (is_root, node) = (node == ROOT, &mut self.nodes[node as usize]);
        let (width, exploration) = match self.request.style {
            Style::Plain => (u32::MAX, 1.0),
            Style::Guided => (FIRST_WIDTH as u32 + 2 * node.visits.isqrt(), 0.5),
        };
        let tried = node.edges(node.tried);
        let all_proven = || self.edges[tried.clone()].iter().all(|edge| edge.proof.is_some());
        if node.tried < node.edge_count && (node.tried < width || all_proven()) {
            node.tried += 1;
            return tried.end;
        }
        let range = self.points.as_ref().map_or(1.0, |scale| scale.range(node.mover));
        let bonus = range * exploration * (node.visits as f32).ln().sqrt();
        self.highest(tried, is_root, |edge| {
            let share = 1.0 / edge.visits as f32;
            let doubt = if edge.proof.is_some() { 0.0 } else { bonus * share.sqrt() };
            edge.total as f32 * share + doubt
        })
    }

    /// UCB1, with the prior counting as each edge's first visit.
    fn select_by_model(&self, node: u32) -> usize {
        let (is_root, node) = (node == ROOT, &self.nodes[node as usize]);
        let bonus = MODEL_EXPLORATION * (node.visits as f32 + 1.0).ln().sqrt();
        self.highest(node.edges(node.edge_count), is_root, |edge| match edge.proof {
            Some(_) if edge.visits > 0 => edge.mean(1.0),
            _ => edge.mean(1.0) + bonus / (edge.visits as f32 + 1.0).sqrt(),
        })
    }

    /// The edge with the highest claim. Ties go to the one with fewer visits, or else a seat that
    /// can only pick which rival wins would always pick the same.
    #[inline]
    pub(super) fn highest(
        &self,
        edges: Range<usize>,
        is_root: bool,
        claim_of: impl Fn(&Edge) -> f32,
    ) -> usize {
        let mut best = (f32::NEG_INFINITY, edges.start);
        for (index, edge) in edges.clone().zip(&self.edges[edges]) {
            // A proven win would otherwise starve the moves that may yet prove a larger one.
            if is_root && edge.proof.is_some_and(|proof| proof.ending.is_some()) {
                continue;
            }
            let claim = claim_of(edge);
            if claim > best.0 || (claim == best.0 && edge.visits < self.edges[best.1].visits) {
                best = (claim, index);
            }
        }
        best.1
    }

    /// Has the model, if there is one, judge each move of a new node.
    pub(super) fn set_priors(&mut self, node: u32, at: Slot) {
        if self.follows_habits(node) {
            return self.set_habits(node, at);
        }
        let (Some(evaluator), node) = (&mut self.evaluator, &mut self.nodes[node as usize]) else {
            return;
        };
        node.tried = node.edge_count;
        for edge in &mut self.edges[node.edges(node.edge_count)] {
            let prospects =
                evaluator.prospects_after(&mut *self.workspace, (at, edge.mv), node.mover);
            let rewards = expected_rewards(self.request, self.seat_count, &prospects);
            edge.prior = rewards[node.mover.index()];
        }
    }

    /// Sets the priors from a fresh guess at what is hidden. Under the simulation's own guess, the
    /// mover would pick the card that turns out best, and be credited with it.
    pub(super) fn set_blind_priors(&mut self, node: u32, rng: &mut Rng) {
        let mut at = LEAF;
        if self.has_secrets && self.evaluator.is_some() {
            at = self.workspace.copy(LEAF);
            self.workspace.resample(at, self.nodes[node as usize].mover.into(), rng);
        }
        self.set_priors(node, at);
    }
}
