//! The search for the shortest forced win of any seat, one ply deeper at a time.

use super::prover::{ForcedWin, Prover};
use super::{Claim, DEEPEST, Solution, Verdict};
use crate::budget::Budget;
use crate::transposition::TranspositionTable;
use game_core::{Rng, Seat};
use game_registry::{AnyGame, AnyMove, Slot};

/// What is known of one seat's chances.
#[derive(Clone, Copy)]
struct SeatResult {
    seat: Seat,
    depth: u32,
    answer: ForcedWin,
}

impl SeatResult {
    fn is_win(&self) -> bool {
        matches!(self.answer, ForcedWin::Wins(_))
    }

    fn is_never(&self) -> bool {
        matches!(self.answer, ForcedWin::Never(_))
    }

    /// It cannot win in fewer plies than one more than this.
    fn cleared(&self) -> u32 {
        if self.is_never() { DEEPEST } else { self.depth - u32::from(self.is_win()) }
    }
}

pub(super) struct DepthSearch<'g> {
    game: &'g AnyGame,
    asker: Seat,
    table: TranspositionTable,
    findings: Vec<SeatResult>,
    nodes: u64,
}

impl<'g> DepthSearch<'g> {
    pub(super) fn new(game: &'g AnyGame, asker: Seat, budget: &Budget) -> Self {
        Self { game, asker, table: TranspositionTable::new(budget), findings: Vec::new(), nodes: 0 }
    }

    /// It starts again from one ply, and its table soon brings it back to where it was.
    pub(super) fn advance(&mut self, budget: &Budget) {
        let (mut findings, nodes) =
            investigate(self.game, self.asker, &self.table, &budget.with_shared_stop());
        for (new, old) in findings.iter_mut().zip(&self.findings) {
            if new.answer == ForcedWin::NotYet && old.cleared() > new.cleared() {
                *new = *old;
            }
        }
        (self.findings, self.nodes) = (findings, self.nodes + nodes);
    }

    fn searched(&self) -> u32 {
        self.findings.iter().map(SeatResult::cleared).min().unwrap_or(0)
    }

    pub(super) fn is_finished(&self) -> bool {
        self.findings.iter().any(SeatResult::is_win) || self.searched() == DEEPEST
    }

    pub(super) fn solution(&self, budget: &Budget) -> Solution {
        let (seat, findings) = (self.asker, &self.findings);
        let mut prover =
            Prover::new(self.game.workspace(), &self.table, budget.counter(), seat, None);
        let win = findings.iter().filter(|it| it.is_win()).min_by_key(|it| it.seat != seat);
        let (verdict, line) = match win {
            Some(win) => {
                let verdict = if win.seat == seat { Verdict::Win } else { Verdict::Loss };
                (verdict, winning_line(&mut prover, win.seat, win.depth))
            }
            None if findings.len() == 2 && findings.iter().all(SeatResult::is_never) => {
                (Verdict::Draw, drawing_line(&mut prover, findings[0].depth.max(findings[1].depth)))
            }
            None => (Verdict::Unknown, Vec::new()),
        };
        let plies = win.map(|win| win.depth);
        Solution {
            seat,
            verdict,
            plies,
            shortest: plies.is_some(),
            line,
            searched: self.searched(),
            nodes: self.nodes,
        }
    }
}

/// Shares the seats out among the threads, and returns each seat's deepest finding and the nodes.
fn investigate(
    game: &AnyGame,
    asker: Seat,
    table: &TranspositionTable,
    team: &Budget,
) -> (Vec<SeatResult>, u64) {
    let seats = Claim::claimants(game, asker);
    let groups = team.threads.min(seats.len());
    let blank = |seat| SeatResult { seat, depth: 0, answer: ForcedWin::NotYet };
    let results = team.on_each_thread(&mut Rng::new(0), |number, rng| {
        let own = seats.iter().skip(number % groups).step_by(groups);
        let mut findings: Vec<SeatResult> = own.map(blank).collect();
        let variety = (number >= groups).then_some(rng);
        let mut prover = Prover::new(game.workspace(), table, team.counter(), asker, variety);
        for depth in 1..=team.depth.min(DEEPEST) {
            for finding in findings.iter_mut().filter(|finding| finding.answer == ForcedWin::NotYet)
            {
                let Some(answer) = prover.ask(Slot::ROOT, finding.seat, depth) else { break };
                (finding.depth, finding.answer) = (depth, answer);
                if matches!(answer, ForcedWin::Wins(_)) {
                    team.stop_all_threads();
                }
            }
        }
        (findings, prover.nodes())
    });
    let deepest = |seat| {
        let all =
            results.iter().flat_map(|result| &result.0).filter(|finding| finding.seat == seat);
        *all.max_by_key(|finding| (finding.answer != ForcedWin::NotYet, finding.depth))
            .unwrap_or(&blank(seat))
    };
    (seats.iter().map(deepest).collect(), results.iter().map(|result| result.1).sum())
}

/// With exactly `plies` to go, the next move is one after which the win takes exactly one fewer.
/// The prover is left at the line's end.
pub(super) fn winning_line(prover: &mut Prover<'_>, winner: Seat, plies: u32) -> Vec<AnyMove> {
    let mut line = Vec::new();
    for left in (0..plies).rev() {
        let moves = prover.workspace.legal_moves(Slot::ROOT, None);
        let mut wins = |mv, depth| {
            let answer = prover.ask_after((Slot::ROOT, mv), winner, depth);
            answer.map(|answer| matches!(answer, ForcedWin::Wins(_)))
        };
        let found = moves.iter().find(|&mv| {
            (left == 0 || wins(mv, left - 1) == Some(false)) && wins(mv, left) == Some(true)
        });
        let Some(mv) = found else { break };
        line.push(prover.workspace.any_move(mv));
        prover.workspace.apply(Slot::ROOT, mv);
    }
    line
}

/// Each seat in turn makes a move after which the other is proved unable to win.
fn drawing_line(prover: &mut Prover<'_>, depth: u32) -> Vec<AnyMove> {
    let mut line = Vec::new();
    while line.len() < DEEPEST as usize
        && let Some(seat) = prover.workspace.position(Slot::ROOT).awaited().first()
        && let Some(mv) = prover.workspace.legal_moves(Slot::ROOT, Some(seat)).iter().find(|&mv| {
            let answer = prover.ask_after((Slot::ROOT, mv), seat.other(), depth);
            matches!(answer, Some(ForcedWin::Never(_)))
        })
    {
        line.push(prover.workspace.any_move(mv));
        prover.workspace.apply(Slot::ROOT, mv);
    }
    line
}
