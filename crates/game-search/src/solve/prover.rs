//! Whether one seat can force a win within so many plies. It skips no move and trusts no evaluation.

use crate::budget::NodeCounter;
use crate::ordering::{MoveOrdering, Ranked, pick};
use crate::tactics::after;
use crate::transposition::{Entry, TranspositionTable};
use game_core::{Actor, Game, Outcome, Rng, Seat, Seats, Turn};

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

pub(super) struct Prover<'a, G: Game> {
    table: &'a TranspositionTable,
    ordering: MoveOrdering<G::Move>,
    counter: NodeCounter<'a>,
    /// A thread that repeats another's task varies its order, and so works on other lines.
    variety: Option<Rng>,
    /// The seat that the solution is for.
    asker: Seat,
    /// The seat whose win is in question.
    claimant: Seat,
    root_depth: u32,
}

impl<'a, G: Game> Prover<'a, G> {
    pub(super) fn new(
        table: &'a TranspositionTable,
        counter: NodeCounter<'a>,
        asker: Seat,
        variety: Option<Rng>,
    ) -> Self {
        let ordering = MoveOrdering::new();
        Self { table, ordering, counter, variety, asker, claimant: asker, root_depth: 0 }
    }

    /// A win that another seat shares with the asker is no loss, so it does not count.
    #[inline]
    fn is_win(&self, outcome: Outcome) -> bool {
        let winners = outcome.winners();
        winners.contains(self.claimant)
            && (self.claimant == self.asker || !winners.contains(self.asker))
    }

    pub(super) fn nodes(&self) -> u64 {
        self.counter.nodes()
    }

    /// Whether `claimant` can force a win within `depth` plies. `None` if the budget ran out.
    pub(super) fn ask(&mut self, game: &G, claimant: Seat, depth: u32) -> Option<ForcedWin> {
        (self.claimant, self.root_depth) = (claimant, depth);
        self.answer(game, depth)
    }

    #[inline]
    fn answer(&mut self, game: &G, depth: u32) -> Option<ForcedWin> {
        self.counter.tick();
        match game.outcome() {
            _ if self.counter.is_spent() => None,
            Some(outcome) if self.is_win(outcome) => Some(ForcedWin::Wins(0)),
            Some(_) => Some(ForcedWin::Never(0)),
            None if depth == 0 => Some(ForcedWin::NotYet),
            None if depth == 1 => Some(self.search(game, depth, 0)?.0),
            None => self.recall_or_search(game, depth),
        }
    }

    /// The position's key and entry, and the answer if the entry gives it.
    ///
    /// An entry's `depth` is one within which there is no win. If it has a `kind`, its `value` is
    /// that answer's plies, which hold only for a search that reaches as far: see
    /// [`Game::search_key`].
    #[inline]
    fn recall(&self, game: &G, depth: u32) -> (u64, Entry, Option<ForcedWin>) {
        let key = game.search_key(depth) ^ Rng::new(self.claimant.index() as u64).next_u64();
        let entry = self.table.get(key).unwrap_or_default();
        let answer = match (entry.kind, entry.value as u32) {
            (WINS, plies) if plies <= depth => Some(ForcedWin::Wins(plies)),
            (NEVER, plies) if plies <= depth => Some(ForcedWin::Never(plies)),
            _ => (u32::from(entry.depth) >= depth).then_some(ForcedWin::NotYet),
        };
        (key, entry, answer)
    }

    fn recall_or_search(&mut self, game: &G, depth: u32) -> Option<ForcedWin> {
        let (key, mut entry, known) = self.recall(game, depth);
        if known.is_some() {
            return known;
        }
        let (answer, best) = self.search(game, depth, entry.best)?;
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
    fn search(&mut self, game: &G, depth: u32, first: u16) -> Option<(ForcedWin, u16)> {
        let (turn, claimant) = (game.turn(), self.claimant);
        let active = turn.seats() | game.out_of_turn();
        if depth == 1 && active == Seats::from(claimant) && turn != Turn::Chance {
            let win = game.winning_move(claimant, &mut self.ordering.listed);
            self.counter.charge(self.ordering.listed.len());
            self.ordering.listed.clear();
            match win.and_then(|mv| after(game, mv).outcome()) {
                None => return Some((ForcedWin::NotYet, 0)),
                Some(outcome) if self.is_win(outcome) => return Some((ForcedWin::Wins(1), 0)),
                Some(_) => {}
            }
        }
        let mut result = (ForcedWin::Wins(0), 0);
        if turn.seats().contains(claimant) {
            game.moves(claimant.into(), &mut self.ordering.listed);
            result = self.try_listed(game, true, depth, first)?;
        }
        if matches!(result.0, ForcedWin::Wins(_)) {
            if turn == Turn::Chance {
                game.moves(Actor::Chance, &mut self.ordering.listed);
            }
            for seat in active.without(claimant).iter() {
                game.moves(seat.into(), &mut self.ordering.listed);
            }
            result = match self.try_listed(game, false, depth, first)? {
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
        game: &G,
        own: bool,
        depth: u32,
        first: u16,
    ) -> Option<(ForcedWin, u16)> {
        let side = if own { self.claimant } else { self.claimant.other() };
        let ply = (self.root_depth - depth) as usize;
        let mut moves = self.ordering.rank(game, side, ply, first);
        self.counter.charge(moves.len());
        if depth >= EVALUATING_DEPTH {
            self.counter.charge(EVALUATION_COST * moves.len());
            self.refine(game, &mut moves, own, depth);
        }
        let mut result = (if own { ForcedWin::Never(0) } else { ForcedWin::Wins(0) }, first);
        for index in 0..moves.len() {
            let ranked = pick(&mut moves, index);
            let answer = self.answer(&after(game, ranked.mv), depth - 1)?.one_ply_earlier();
            if matches!(answer, ForcedWin::Wins(_)) == own {
                self.ordering.learn(side, ply, depth as i32, &moves[..=index]);
                result = (answer, ranked.mark);
                break;
            }
            result.0 = result.0.and(answer);
        }
        self.ordering.recycle(moves);
        Some(result)
    }

    /// Looks one move ahead: first come moves that are known to decide, and then the likeliest.
    fn refine(&mut self, game: &G, moves: &mut [Ranked<G::Move>], own: bool, depth: u32) {
        for ranked in moves {
            let next = after(game, ranked.mv);
            let wins = match next.outcome() {
                Some(outcome) => Some(self.is_win(outcome)),
                None => {
                    self.recall(&next, depth - 1).2.map(|known| matches!(known, ForcedWin::Wins(_)))
                }
            };
            ranked.rank = match wins {
                Some(wins) if wins == own => i32::MAX,
                Some(_) => -i32::MAX,
                None if ranked.rank == i32::MAX => i32::MAX - 1,
                None => {
                    let lead = next.evaluate(self.claimant).unwrap_or(0).clamp(-10_000, 10_000);
                    let jitter = self.variety.as_mut().map_or(0, |rng| rng.below(200) as i32);
                    ranked.rank + EVALUATION_STEP * (if own { lead } else { -lead } + jitter)
                }
            };
        }
    }
}
