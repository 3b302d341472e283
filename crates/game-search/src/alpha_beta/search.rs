//! One thread's search: principal variation search, with late moves reduced or skipped.

use crate::budget::NodeCounter;
use crate::model::Evaluator;
use crate::ordering::{MoveOrdering, Ranked, pick};
use crate::score::{EVALUATION_SCALE, takings};
use crate::transposition::{Entry, TranspositionTable};
use game_core::{Outcome, Rng, Seat};
use game_registry::{Listing, MoveId, MoveIds, Slot, Workspace};

/// The value of winning now. Each ply until then takes one off.
pub(super) const WIN: i32 = 30_000;
/// Values above this are wins that count their plies.
pub(super) const WON: i32 = 20_000;
/// The value of a win that has a margin, before that is added. How soon it comes does not matter.
const WIN_ON_POINTS: i32 = 15_000;
const WIDEST_MARGIN: i32 = 4_000;
/// Values above this are wins of either kind.
pub(super) const DECIDED: i32 = WIN_ON_POINTS - WIDEST_MARGIN - 1;
pub(super) const DEEPEST: u32 = 100;
/// Forcing moves are followed this many plies past the depth.
const FORCING_PLIES: i32 = 4;
/// Near the leaves, a lead of this much for each remaining ply is taken to hold.
const MARGIN: i32 = 90;
/// Up to this depth, hopeless positions and late ordinary moves are skipped.
const PRUNING_DEPTH: i32 = 4;

const AT_LEAST: u8 = 1;
const AT_MOST: u8 = 2;

/// Where the search is, and what it needs to know there. Values are for `seat`.
#[derive(Clone, Copy)]
struct Frame {
    at: Slot,
    seat: Seat,
    /// Who made the move that led here.
    moved: Seat,
    ply: i32,
    depth: i32,
    alpha: i32,
    beta: i32,
}

pub(super) struct Search<'a> {
    workspace: Box<dyn Workspace>,
    table: &'a TranspositionTable,
    evaluator: Option<Evaluator<'a>>,
    ordering: MoveOrdering,
    pub(super) counter: NodeCounter<'a>,
    pub(super) met_chance: bool,
    /// The most that an evaluation is off by, either way.
    noise: i32,
    noise_seed: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        workspace: Box<dyn Workspace>,
        table: &'a TranspositionTable,
        evaluator: Option<Evaluator<'a>>,
        counter: NodeCounter<'a>,
        (noise, noise_seed): (i32, u64),
    ) -> Self {
        Self {
            workspace,
            table,
            evaluator,
            ordering: MoveOrdering::new(),
            counter,
            met_chance: false,
            noise,
            noise_seed,
        }
    }

    /// Once this is true, values mean nothing.
    #[inline]
    pub(super) fn is_over(&self) -> bool {
        self.counter.is_spent() || self.met_chance
    }

    /// Brings the best move to the front and returns its value. If the search is cut off, that is
    /// the best of the moves that it finished, if any. If those all lose, and the last depth found
    /// no loss, the first unfinished move is chosen instead: it may still save the game.
    pub(super) fn root(
        &mut self,
        seat: Seat,
        moves: &mut [MoveId],
        depth: i32,
        was_lost: bool,
    ) -> Option<i32> {
        // However few its nodes, a search looks at each move once.
        self.counter.limit_nodes(depth > 1);
        let mut frame =
            Frame { at: Slot::ROOT, seat, moved: seat, ply: 0, depth, alpha: -WIN, beta: WIN };
        for index in 0..moves.len() {
            let reduction = reduction(depth, index) / 2;
            let value = self.try_move(moves[index], index == 0, reduction, frame);
            if self.is_over() {
                if !was_lost && frame.alpha < -DECIDED {
                    moves.swap(0, index);
                    frame.alpha = -DECIDED;
                }
                return (index > 0).then_some(frame.alpha);
            }
            if value > frame.alpha {
                frame.alpha = value;
                moves[..=index].rotate_right(1);
            }
        }
        Some(frame.alpha)
    }

    /// A move's value. Unless it is the `first`, cheaper searches must show that it may be better.
    #[inline]
    fn try_move(&mut self, mv: MoveId, first: bool, reduction: i32, frame: Frame) -> i32 {
        let seat = match self.arrive(mv, frame) {
            Ok(seat) => seat,
            Err(value) => return value,
        };
        if !first {
            let narrow = Frame { beta: frame.alpha + 1, ..frame };
            let mut value = self.descend(seat, Frame { depth: frame.depth - reduction, ..narrow });
            if value > frame.alpha && reduction > 0 {
                value = self.descend(seat, narrow);
            }
            if value <= frame.alpha || value >= frame.beta {
                return value;
            }
        }
        self.descend(seat, frame)
    }

    /// Makes a move, and gives the seat to move next, or else the move's value.
    #[inline]
    fn arrive(&mut self, mv: MoveId, frame: Frame) -> Result<Seat, i32> {
        self.counter.tick();
        let status = self.workspace.branch(frame.at, mv);
        let Some(turn) = status.turn else {
            let outcome = self.workspace.position(frame.at.next()).outcome();
            return Err(outcome.map_or(0, |outcome| final_value(outcome, frame)));
        };
        if let Some(winner) = status.proven_winner {
            return Err(if winner == frame.seat { WON } else { -WON });
        }
        turn.first().seat().ok_or_else(|| {
            self.met_chance = true;
            0
        })
    }

    /// The value, in the frame before, of a position in which `seat` is to move.
    #[inline]
    fn descend(&mut self, seat: Seat, before: Frame) -> i32 {
        if self.is_over() {
            return 0;
        }
        let same = seat == before.seat;
        let (alpha, beta) =
            if same { (before.alpha, before.beta) } else { (-before.beta, -before.alpha) };
        let frame = Frame {
            at: before.at.next(),
            seat,
            moved: before.seat,
            ply: before.ply + 1,
            depth: before.depth - 1,
            alpha,
            beta,
        };
        let value = if frame.depth > 0 { self.search(frame) } else { self.quiesce(frame) };
        if same { value } else { -value }
    }

    fn search(&mut self, frame: Frame) -> i32 {
        let key = self.workspace.position(frame.at).search_key(frame.depth as u32);
        let known = self.table.get(key).unwrap_or_default();
        let narrow = frame.beta - frame.alpha == 1;
        let value = from_root(known.value.into(), frame.ply);
        let bound = if value >= frame.beta { AT_LEAST } else { AT_MOST };
        if narrow && i32::from(known.depth) >= frame.depth && known.kind & bound != 0 {
            return value;
        }
        let may_prune = narrow && frame.depth <= PRUNING_DEPTH && frame.beta.abs() < DECIDED;
        if may_prune {
            let evaluation = self.evaluate(frame);
            if evaluation - MARGIN * frame.depth >= frame.beta {
                return evaluation;
            }
        }
        let listed = self.workspace.list(frame.at, Listing::Candidates(frame.seat));
        let mut moves = self.rank(listed, frame, known.best);
        let (value, best) = self.search_moves(&mut moves, may_prune, frame);
        self.ordering.recycle(moves);
        self.workspace.forget(listed.get(0));
        if !self.is_over() {
            let kind =
                AT_LEAST * u8::from(value > frame.alpha) + AT_MOST * u8::from(value < frame.beta);
            let (depth, best) = (frame.depth as u16, best.unwrap_or(known.best));
            self.table
                .put(key, Entry { depth, value: from_root(value, -frame.ply) as i16, kind, best });
        }
        value
    }

    /// The best value, and the mark of its move if that is above alpha.
    #[inline]
    fn search_moves(
        &mut self,
        moves: &mut [Ranked],
        may_prune: bool,
        mut frame: Frame,
    ) -> (i32, Option<u16>) {
        let (mut best, mut best_mark) = (-WIN, None);
        let late = if may_prune { 5 + 3 * frame.depth.pow(2) as usize } else { usize::MAX };
        for index in 0..moves.len() {
            let ranked = pick(moves, index);
            if index >= late && ranked.ordinary && best > -DECIDED {
                continue;
            }
            let reduction = (reduction(frame.depth, index) - i32::from(!ranked.ordinary)).max(0);
            let value = self.try_move(ranked.mv, index == 0, reduction, frame);
            if self.is_over() {
                break;
            }
            best = best.max(value);
            if value > frame.alpha {
                (frame.alpha, best_mark) = (value, Some(ranked.mark));
            }
            if value >= frame.beta {
                self.ordering.learn(frame.seat, frame.ply as usize, frame.depth, &moves[..=index]);
                break;
            }
        }
        (best, best_mark)
    }

    /// Past the depth, the mover may keep the evaluation or make a forcing move.
    fn quiesce(&mut self, mut frame: Frame) -> i32 {
        let mut best = self.evaluate(frame);
        if best >= frame.beta || frame.depth <= -FORCING_PLIES {
            return best;
        }
        let listed = self.workspace.list(frame.at, Listing::Forcing(frame.seat));
        if listed.is_empty() {
            return best;
        }
        let mut moves = self.rank(listed, frame, 0);
        for index in 0..moves.len() {
            frame.alpha = frame.alpha.max(best);
            best = best.max(self.try_move(pick(&mut moves, index).mv, true, 0, frame));
            if best >= frame.beta || self.is_over() {
                break;
            }
        }
        self.ordering.recycle(moves);
        self.workspace.forget(listed.get(0));
        best
    }

    #[inline]
    fn rank(&mut self, listed: MoveIds, frame: Frame, first: u16) -> Vec<Ranked> {
        let ply = frame.ply as usize;
        self.ordering.rank(&*self.workspace, (frame.at, listed), frame.seat, ply, first)
    }

    #[inline]
    fn evaluate(&mut self, Frame { at, seat, moved, .. }: Frame) -> i32 {
        let game = self.workspace.position(at);
        let evaluation = match &mut self.evaluator {
            Some(evaluator) => {
                let lead = (EVALUATION_SCALE * evaluator.logit(game, moved)) as i32;
                if moved == seat { lead } else { lead.saturating_neg() }
            }
            None => game.evaluate(seat).unwrap_or(0),
        };
        let evaluation = evaluation.clamp(-10_000, 10_000);
        if self.noise == 0 {
            return evaluation;
        }
        let error = Rng::new(game.hash_key() ^ self.noise_seed).below(2 * self.noise as usize + 1);
        evaluation + error as i32 - self.noise
    }
}

#[inline]
fn final_value(outcome: Outcome, Frame { seat, ply, .. }: Frame) -> i32 {
    let wins = |seat| i32::from(outcome.winners().contains(seat));
    let sign = wins(seat) - wins(seat.other());
    if !outcome.has_margin(2) {
        return sign * (WIN - ply - 1);
    }
    let margin = takings(outcome, seat, 2).saturating_sub(takings(outcome, seat.other(), 2));
    sign * WIN_ON_POINTS + margin.clamp(-WIDEST_MARGIN, WIDEST_MARGIN)
}

/// How many plies less a move gets for coming this late. It leaves at least one.
#[inline]
fn reduction(depth: i32, index: usize) -> i32 {
    if depth < 3 || index < 2 {
        return 0;
    }
    ((depth.ilog2() * index.ilog2() + 2) as i32 / 3).min(depth - 2)
}

/// The table counts a win's plies from its own position, and the search from the root.
#[inline]
fn from_root(value: i32, ply: i32) -> i32 {
    if value.abs() > WON { value - value.signum() * ply } else { value }
}
