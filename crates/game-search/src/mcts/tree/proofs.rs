//! Carrying proofs toward the root.

use super::{ROOT, Tree};
use crate::mcts::Proof;

impl Tree<'_> {
    /// Notes the proof of the path's last edge, and carries it toward the root as far as it goes.
    pub(super) fn spread(&mut self, mut proof: Proof) {
        for step in (0..self.path.len()).rev() {
            let (node, edge) = self.path[step];
            let reward = self.proven_rewards(proof)[self.nodes[node as usize].mover.index()];
            let edge = &mut self.edges[edge];
            (edge.proof, edge.total) = (Some(proof), f64::from(reward) * f64::from(edge.visits));
            let Some(settled) = self.settle(node, proof) else { return };
            if node == ROOT {
                self.solved = true;
            } else if self.edges[self.path[step - 1].1].child != node {
                // This node is only one of the branches of the edge above.
                return;
            }
            proof = Proof { plies: settled.plies.saturating_add(1), ..settled };
        }
    }

    /// The node's proof, now that one of its edges has the `latest`.
    fn settle(&self, node: u32, latest: Proof) -> Option<Proof> {
        let node = &self.nodes[node as usize];
        if latest.winners == self.info.side_of(node.mover) && latest.ending.is_none() {
            return Some(latest);
        }
        let edges = &self.edges[node.edges(node.edge_count)];
        if !node.complete || edges.iter().any(|edge| edge.proof.is_none()) {
            return None;
        }
        let reward = |proof: Proof| self.proven_rewards(proof)[node.mover.index()];
        let mut proofs = edges.iter().filter_map(|edge| edge.proof);
        let best = proofs
            .clone()
            .max_by(|&a, &b| reward(a).total_cmp(&reward(b)).then(a.plies.cmp(&b.plies)))?;
        // A seat that can only pick which rival wins settles nothing.
        proofs
            .all(|other| other.winners == best.winners || reward(other) < reward(best))
            .then_some(best)
    }
}
