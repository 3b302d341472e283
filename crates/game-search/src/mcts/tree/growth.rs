//! Adding nodes to the tree.

use super::{Edge, FIRST_WIDTH, LEAF, Node, ROOT, Tree};
use crate::mcts::Style;
use crate::mcts::mixing::{Mixer, is_sealed};
use game_core::{Rng, Seat};
use game_registry::{Listing, Slot};

/// Below the root, a guided search keeps a random sample of this many moves.
const MOST_EDGES: usize = 256;
/// About what the strategy of a node with sealed moves takes.
const MIXER_BYTES: usize = 256;

impl Tree<'_> {
    /// The node that follows an edge, made if need be. `None` if the tree ends here.
    pub(super) fn child(
        &mut self,
        edge: usize,
        certain: bool,
        mover: Seat,
        rng: &mut Rng,
    ) -> Option<u32> {
        if certain && self.edges[edge].child != ROOT {
            return Some(self.edges[edge].child);
        }
        if certain {
            self.edges[edge].child = self.expand(mover, rng)?;
            return Some(self.edges[edge].child);
        }
        // Resampling with fixed numbers maps all that look alike to the mover to one position.
        let seen = self.workspace.copy(LEAF);
        self.workspace.resample(seen, mover.into(), &mut Rng::new(0));
        let seen = self.workspace.position(seen);
        let key = (if self.has_secrets { self.path.len() } else { edge }, seen.hash_key());
        if let Some(&known) = self.branches.get(&key) {
            return Some(known);
        }
        let child = self.expand(mover, rng)?;
        self.branches.insert(key, child);
        Some(child)
    }

    fn expand(&mut self, mover: Seat, rng: &mut Rng) -> Option<u32> {
        let used = size_of_val(&*self.nodes)
            + size_of_val(&*self.edges)
            + self.workspace.bytes()
            + self.endings.bytes()
            + self.mixers.len() * MIXER_BYTES
            + self.branches.capacity() * size_of::<((usize, u64), u64)>();
        // A vector that grows may for a moment hold its contents twice.
        if used >= self.bytes / 2 {
            return None;
        }
        let first_edge = self.edges.len();
        let complete = self.add_edges(mover, rng);
        (self.edges.len() > first_edge).then(|| self.add_node(mover, first_edge as u32, complete))
    }

    /// Adds a new node's edges, shuffled, and says whether no move was left out.
    fn add_edges(&mut self, mover: Seat, rng: &mut Rng) -> bool {
        let (workspace, first_edge) = (&mut *self.workspace, self.edges.len());
        let edge = |mv| Edge::new(Some(mv));
        if self.request.style == Style::Plain {
            self.edges.extend(workspace.list(LEAF, Listing::Legal(mover.into())).iter().map(edge));
            rng.shuffle(&mut self.edges[first_edge..]);
            return true;
        }
        let moves = workspace.choices(LEAF, mover, rng);
        let (count, kept) = (moves.len(), moves.len().min(MOST_EDGES));
        for index in 0..kept {
            workspace.swap(moves.get(index), moves.get(index + rng.below(count - index)));
        }
        workspace.forget(moves.get(kept));
        // Widening might never come to a winning move.
        if count > FIRST_WIDTH {
            self.edges.extend(workspace.winning_move(LEAF, mover).0.map(edge));
        }
        self.edges.extend(moves.iter().take(kept).map(edge));
        count <= MOST_EDGES
    }

    pub(super) fn add_node(&mut self, mover: Seat, first_edge: u32, complete: bool) -> u32 {
        let edge_count = self.edges.len() as u32 - first_edge;
        self.nodes.push(Node { mover, complete, first_edge, edge_count, tried: 0, visits: 0 });
        self.nodes.len() as u32 - 1
    }

    pub(super) fn mix_if_sealed(&mut self, node: u32, at: Slot, is_blind: bool) {
        let count = self.nodes[node as usize].edge_count;
        let edges = &self.edges[self.nodes[node as usize].edges(count)];
        let first = edges.iter().find_map(|edge| edge.mv);
        let is_sealed = |mv| is_sealed(self.workspace.position(at), &self.workspace.any_move(mv));
        if self.has_secrets && count > 1 && (is_blind || first.is_some_and(is_sealed)) {
            self.mixers.insert(node, Mixer::new(count as usize));
        }
    }
}
