//! Which move a depth-first search tries next.

use game_core::Seat;
use game_registry::{MoveId, MoveIds, Rated, Slot, Workspace};

const HISTORY_SLOTS: usize = 4096;
const HISTORY_LIMIT: i32 = 8192;
/// What one step of a move's priority is worth, beside the history.
const PRIORITY_STEP: i32 = 512;
const KILLER_BONUS: i32 = 12_000;
/// A cut-off usually comes among the first few moves, so only these are picked without sorting.
const PICKED_SINGLY: usize = 3;

/// Sixteen bits that nearly always tell a move from the others in its position. Never 0.
#[inline]
pub(crate) fn mark(key: u64) -> u16 {
    ((key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16).max(1)
}

#[derive(Clone, Copy)]
pub(crate) struct Ranked {
    pub(crate) mv: MoveId,
    pub(crate) mark: u16,
    /// Neither the game nor the search so far has singled it out.
    pub(crate) ordinary: bool,
    pub(crate) rank: i32,
}

/// Brings the best of the moves from `index` on to `index`, and returns it.
#[inline]
pub(crate) fn pick(moves: &mut [Ranked], index: usize) -> Ranked {
    if index < PICKED_SINGLY {
        let best = (index..moves.len()).max_by_key(|&other| moves[other].rank);
        moves.swap(index, best.unwrap_or(index));
    } else if index == PICKED_SINGLY {
        moves[index..].sort_by_key(|ranked| -ranked.rank);
    }
    moves[index]
}

/// One thread's memory of the moves that refuted others, and its lists to reuse.
pub(crate) struct MoveOrdering {
    /// By seat and mark: how often the move was the best, less how often it was tried in vain.
    history: Vec<i16>,
    /// By ply: the last two moves that cut the search short.
    killers: Vec<[u16; 2]>,
    spare_lists: Vec<Vec<Ranked>>,
    rated: Vec<Rated>,
}

impl MoveOrdering {
    pub(crate) fn new() -> Self {
        let history = vec![0; 2 * HISTORY_SLOTS];
        Self { history, killers: Vec::new(), spare_lists: Vec::new(), rated: Vec::new() }
    }

    #[inline]
    fn slot(seat: Seat, mark: u16) -> usize {
        seat.index() % 2 * HISTORY_SLOTS + usize::from(mark) % HISTORY_SLOTS
    }

    /// The `listed` moves of a position with their ranks, of which the move marked `first` has the
    /// highest.
    #[inline]
    pub(crate) fn rank(
        &mut self,
        workspace: &dyn Workspace,
        (at, listed): (Slot, MoveIds),
        seat: Seat,
        ply: usize,
        first: u16,
    ) -> Vec<Ranked> {
        let mut moves = self.spare_lists.pop().unwrap_or_default();
        let killers = self.killers.get(ply).copied().unwrap_or_default();
        workspace.rate(at, listed, &mut self.rated);
        moves.extend(listed.iter().zip(&self.rated).map(|(mv, rated)| {
            let (mark, priority) = (mark(rated.key), rated.priority.clamp(-100, 100));
            let killer = killers.contains(&mark);
            let rank = i32::from(self.history[Self::slot(seat, mark)])
                + PRIORITY_STEP * priority
                + KILLER_BONUS * i32::from(killer);
            let ordinary = priority <= 0 && !killer;
            Ranked { mv, mark, ordinary, rank: if mark == first { i32::MAX } else { rank } }
        }));
        moves
    }

    /// Takes back a list that [`MoveOrdering::rank`] gave.
    #[inline]
    pub(crate) fn recycle(&mut self, mut moves: Vec<Ranked>) {
        moves.clear();
        self.spare_lists.push(moves);
    }

    /// Learns that the last of the `tried` moves cut off a search of this depth.
    pub(crate) fn learn(&mut self, seat: Seat, ply: usize, depth: i32, tried: &[Ranked]) {
        let Some((best, in_vain)) = tried.split_last() else { return };
        if self.killers.len() <= ply {
            self.killers.resize(ply + 1, [0; 2]);
        }
        if self.killers[ply][0] != best.mark {
            self.killers[ply] = [best.mark, self.killers[ply][0]];
        }
        let bonus = 32 * depth.min(7).pow(2);
        let mut nudge = |ranked: &Ranked, change: i32| {
            let score = &mut self.history[Self::slot(seat, ranked.mark)];
            *score += (change - i32::from(*score) * bonus / HISTORY_LIMIT) as i16;
        };
        nudge(best, bonus);
        in_vain.iter().for_each(|ranked| nudge(ranked, -bonus));
    }
}
