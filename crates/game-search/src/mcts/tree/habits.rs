//! The nodes of rivals, where the model [knows their habits](crate::model::has_habits).

use super::{Tree, expected_rewards};
use game_registry::Slot;

/// A move that is this much better for a rival is e times as likely as habit alone makes it.
const TEMPERATURE: f32 = 0.2;

impl Tree<'_> {
    pub(super) fn follows_habits(&self, node: u32) -> bool {
        self.knows_habits && self.nodes[node as usize].mover != self.request.seat
    }

    /// Has the model judge each move of a rival's new node, and say how likely it is.
    pub(super) fn set_habits(&mut self, node: u32, at: Slot) {
        let (Some(evaluator), node) = (&mut self.evaluator, &mut self.nodes[node as usize]) else {
            return;
        };
        node.tried = node.edge_count;
        for edge in &mut self.edges[node.edges(node.edge_count)] {
            let Some(mv) = edge.mv else { continue };
            let status = self.workspace.branch(at, mv);
            let next = (self.workspace.position(at.next()), status);
            let (prospects, habit) = evaluator.prospects_and_habit(next, node.mover);
            let rewards = expected_rewards(self.request, self.seat_count, &prospects);
            edge.prior = rewards[node.mover.index()];
            edge.habit = habit;
        }
    }

    /// Shares out the node's visits in proportion to habit, tilted toward the moves that the search
    /// finds better for the rival.
    pub(super) fn select_by_habit(&self, node: u32) -> usize {
        let node = &self.nodes[node as usize];
        self.highest(node.edges(node.edge_count), false, |edge| {
            edge.habit + edge.mean(1.0) / TEMPERATURE - (edge.visits as f32 + 0.5).ln()
        })
    }
}
