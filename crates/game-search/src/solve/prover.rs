//! Whether one seat can force a win within so many plies. It skips no move and trusts no evaluation.

use super::Claim;
use crate::budget::NodeCounter;
use crate::ordering::{MoveOrdering, Ranked, pick};
use crate::transposition::{Entry, TranspositionTable};
use game_core::{Actor, Rng, Seat, Seats, Turn};
use game_registry::{Listing, MoveId, MoveIds, Slot, Workspace};

/// From this depth, moves are also ordered by the evaluation of where they lead.
const EVALUATING_DEPTH: u32 = 4;
const EVALUATION_STEP: i32 = 64;
/// Making and evaluating a move takes about as long as listing this many.
const EVALUATION_COST: usize = 4;

const WINS: u8 = 1;
const NEVER: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ForcedWin {
    /// It can, within this many plies.
    Wins(u32),
    /// Not within the depth.
    NotYet,
    /// Not at any depth: the others can end the game without its win within this many plies.
    Never(u32),
}

impl ForcedWin {
    fn one_ply_earlier(self) -> Self {
        match self {
            Self::Wins(plies) => Self::Wins(plies + 1),
            Self::Never(plies) => Self::Never(plies + 1),
            Self::NotYet => Self::NotYet,
        }
    }

    /// Two answers of which neither decided the matter, as one.
    fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Wins(one), Self::Wins(two)) => Self::Wins(one.max(two)),
            (Self::Never(one), Self::Never(two)) => Self::Never(one.max(two)),
            _ => Self::NotYet,
        }
    }
}

pub(super) struct Prover<'a> {
    pub(super) workspace: Box<dyn Workspace>,
    info: &'static game_core::Info,
    table: &'a TranspositionTable,
    ordering: MoveOrdering,
    counter: NodeCounter<'a>,
    /// A thread that repeats another's task varies its order, and so works on other lines.
    variety: Option<Rng>,
    claim: Claim,
    root_depth: u32,
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        workspace: Box<dyn Workspace>,
        table: &'a TranspositionTable,
        counter: NodeCounter<'a>,
        asker: Seat,
        variety: Option<Rng>,
    ) -> Self {
        let ordering = MoveOrdering::new();
        let info = workspace.position(Slot::ROOT).info();
        Self {
            workspace,
            info,
            table,
            ordering,
            counter,
            variety,
            claim: Claim { claimant: asker, asker },
            root_depth: 0,
        }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.counter.nodes()
    }

    /// Whether `claimant` can force a win within `depth` plies. `None` if the budget ran out.
    pub(super) fn ask(&mut self, at: Slot, claimant: Seat, depth: u32) -> Option<ForcedWin> {
        (self.claim.claimant, self.root_depth) = (claimant, depth);
        self.answer(at, self.workspace.status(at).turn, depth)
    }

    /// The same for the position after a move.
    pub(super) fn ask_after(
        &mut self,
        (at, mv): (Slot, MoveId),
        claimant: Seat,
        depth: u32,
    ) -> Option<ForcedWin> {
        self.workspace.branch(at, mv);
        self.ask(at.next(), claimant, depth)
    }

    #[inline]
    fn is_won(&self, at: Slot) -> bool {
        self.workspace.position(at).outcome().is_some_and(|outcome| self.claim.is_met(outcome))
    }

    #[inline]
    fn answer(&mut self, at: Slot, turn: Option<Turn>, depth: u32) -> Option<ForcedWin> {
        self.counter.tick();
        match turn {
            _ if self.counter.is_spent() => None,
            None if self.is_won(at) => Some(ForcedWin::Wins(0)),
            None => Some(ForcedWin::Never(0)),
            Some(_) if depth == 0 => Some(ForcedWin::NotYet),
            Some(turn) if depth == 1 => Some(self.search((at, turn), depth, 0)?.0),
            Some(turn) => self.recall_or_search((at, turn), depth),
        }
    }

    /// The position's key and entry, and the answer if the entry gives it.
    ///
    /// An entry's `depth` is one within which there is no win. If it has a `kind`, its `value` is
    /// that answer's plies, which hold only for a search that reaches as far: see
    /// [`game_core::Hints::search_key`].
    #[inline]
    fn recall(&self, at: Slot, depth: u32) -> (u64, Entry, Option<ForcedWin>) {
        let key = self.workspace.position(at).search_key(depth)
            ^ Rng::new(self.claim.claimant.index() as u64).next_u64();
        let entry = self.table.get(key).unwrap_or_default();
        let answer = match (entry.kind, entry.value as u32) {
            (WINS, plies) if plies <= depth => Some(ForcedWin::Wins(plies)),
            (NEVER, plies) if plies <= depth => Some(ForcedWin::Never(plies)),
            _ => (u32::from(entry.depth) >= depth).then_some(ForcedWin::NotYet),
        };
        (key, entry, answer)
    }

    fn recall_or_search(&mut self, (at, turn): (Slot, Turn), depth: u32) -> Option<ForcedWin> {
        let (key, mut entry, known) = self.recall(at, depth);
        if known.is_some() {
            return known;
        }
        let (answer, best) = self.search((at, turn), depth, entry.best)?;
        entry.best = best;
        match answer {
            ForcedWin::Wins(plies) => (entry.kind, entry.value) = (WINS, plies as i16),
            ForcedWin::Never(plies) => {
                entry = Entry { depth: depth as u16, value: plies as i16, kind: NEVER, best }
            }
            ForcedWin::NotYet => entry.depth = depth as u16,
        }
        self.table.put(key, entry);
        Some(answer)
    }

    /// The answer, and the mark of the move that decided it.
    ///
    /// Where several may act, anyone may be quickest. So the claimant must win after each move of
    /// the others, and, if it is awaited, after one of its own. It does not act out of turn.
    fn search(
        &mut self,
        (at, turn): (Slot, Turn),
        depth: u32,
        first: u16,
    ) -> Option<(ForcedWin, u16)> {
        let claimant = self.claim.actor_in(self.info, turn.seats());
        let active = turn.seats() | self.workspace.position(at).out_of_turn();
        if depth == 1 && active == Seats::from(claimant) && turn != Turn::Chance {
            let (win, listed) = self.workspace.winning_move(at, claimant);
            self.counter.charge(listed);
            let Some(win) = win else { return Some((ForcedWin::NotYet, 0)) };
            self.workspace.branch(at, win);
            self.workspace.forget(win);
            if self.is_won(at.next()) {
                return Some((ForcedWin::Wins(1), 0));
            }
        }
        let mut result = (ForcedWin::Wins(0), 0);
        if turn.seats().contains(claimant) {
            let own = self.workspace.list(at, Listing::Legal(claimant.into()));
            result = self.try_listed((at, own), true, depth, first)?;
        }
        if matches!(result.0, ForcedWin::Wins(_)) {
            let chance = (turn == Turn::Chance).then_some(Actor::Chance);
            let others = chance.into_iter().chain(active.without(claimant).iter().map(Actor::Seat));
            let listed = others.map(|actor| self.workspace.list(at, Listing::Legal(actor)));
            let Some(listed) = listed.reduce(MoveIds::through) else { return Some(result) };
            result = match self.try_listed((at, listed), false, depth, first)? {
                (wins @ ForcedWin::Wins(_), _) => (wins.and(result.0), result.1),
                refuted => refuted,
            };
        }
        // With luck, or by acting at the right moment, it might still win: that is no draw.
        if matches!(result.0, ForcedWin::Never(_)) && (turn == Turn::Chance || active.len() > 1) {
            result.0 = ForcedWin::NotYet;
        }
        Some(result)
    }

    /// Tries the listed moves: the claimant's `own` until one wins, or others' until one does not.
    fn try_listed(
        &mut self,
        (at, listed): (Slot, MoveIds),
        own: bool,
        depth: u32,
        first: u16,
    ) -> Option<(ForcedWin, u16)> {
        let side = if own { self.claim.claimant } else { self.claim.claimant.other() };
        let ply = (self.root_depth - depth) as usize;
        let mut moves = self.ordering.rank(&*self.workspace, (at, listed), side, ply, first);
        self.counter.charge(moves.len());
        if depth >= EVALUATING_DEPTH {
            self.counter.charge(EVALUATION_COST * moves.len());
            self.refine(at, &mut moves, own, depth);
        }
        let mut result = (if own { ForcedWin::Never(0) } else { ForcedWin::Wins(0) }, first);
        for index in 0..moves.len() {
            let ranked = pick(&mut moves, index);
            let turn = self.workspace.branch(at, ranked.mv).turn;
            let answer = self.answer(at.next(), turn, depth - 1)?.one_ply_earlier();
            if matches!(answer, ForcedWin::Wins(_)) == own {
                self.ordering.learn(side, ply, depth as i32, &moves[..=index]);
                result = (answer, ranked.mark);
                break;
            }
            result.0 = result.0.and(answer);
        }
        self.ordering.recycle(moves);
        self.workspace.forget(listed.get(0));
        Some(result)
    }

    /// Looks one move ahead: first come moves that are known to decide, and then the likeliest.
    fn refine(&mut self, at: Slot, moves: &mut [Ranked], own: bool, depth: u32) {
        let next = at.next();
        for ranked in moves {
            let wins = match self.workspace.branch(at, ranked.mv).turn {
                None => Some(self.is_won(next)),
                Some(_) => {
                    self.recall(next, depth - 1).2.map(|it| matches!(it, ForcedWin::Wins(_)))
                }
            };
            ranked.rank = match wins {
                Some(wins) if wins == own => i32::MAX,
                Some(_) => -i32::MAX,
                None if ranked.rank == i32::MAX => i32::MAX - 1,
                None => {
                    let lead = self.workspace.position(next).evaluate(self.claim.claimant);
                    let lead = lead.unwrap_or(0).clamp(-10_000, 10_000);
                    let jitter = self.variety.as_mut().map_or(0, |rng| rng.below(200) as i32);
                    ranked.rank + EVALUATION_STEP * (if own { lead } else { -lead } + jitter)
                }
            };
        }
    }
}
