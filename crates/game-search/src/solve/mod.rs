//! Proving the result of a position.

mod prover;
mod sole_win;

pub use sole_win::sole_win;

use crate::budget::{Budget, Unit};
use crate::transposition::TranspositionTable;
use crate::{Settings, Stop};
use game_core::{Rng, Seat, Seats};
use game_registry::{AnyGame, AnyMove, Slot};
use prover::{ForcedWin, Prover};
use thiserror::Error;

/// No proof is sought deeper than this, which bounds the stack.
const DEEPEST: u32 = 400;

/// What [`solve`] proved, for the seat to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It can force a win, whatever the other seats and chance do.
    Win,
    /// Another seat can.
    Loss,
    /// There are two seats, no chance, and neither can ever force a win.
    Draw,
    /// Nothing is proved but what [`Solution::searched`] says.
    Unknown,
}

impl Verdict {
    /// `win`, `loss`, `draw` or `unknown`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Unknown => "unknown",
        }
    }
}

/// The result of [`solve`].
#[derive(Clone, Debug)]
pub struct Solution {
    /// The first seat awaited, which the verdict is for.
    pub seat: Seat,
    /// What was proved.
    pub verdict: Verdict,
    /// The length of a win or a loss, when the winner hurries and the others hold out.
    pub plies: Option<u32>,
    /// Best play for all sides. It stops short if the time runs out while it is traced.
    pub line: Vec<AnyMove>,
    /// No seat can force a win within this many plies.
    pub searched: u32,
    /// The positions searched.
    pub nodes: u64,
}

/// Why a position cannot be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SolveError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// No seat is to move.
    #[error("chance is to move, not a player; give its move first")]
    ChanceToMove,
    /// A proof would use what the players cannot see.
    #[error("a game with hidden information cannot be solved")]
    HiddenInformation,
}

/// What is known of one seat's chances.
#[derive(Clone, Copy)]
struct SeatResult {
    seat: Seat,
    depth: u32,
    answer: ForcedWin,
}

/// Looks for the shortest forced win of any seat, over all legal moves and one ply deeper at a time.
/// It uses the limits in `settings`: time, nodes, depth, threads and memory. A move that is only
/// listed counts against the nodes too, so that they bound the time in a game with very many.
///
/// # Errors
/// If no seat is to move, or the game hides something.
pub fn solve(game: &AnyGame, settings: &Settings, stop: &Stop) -> Result<Solution, SolveError> {
    let turn = game.waiting_for().ok_or(SolveError::GameOver)?;
    let seat = turn.first().seat().ok_or(SolveError::ChanceToMove)?;
    if game.info().hidden_information {
        return Err(SolveError::HiddenInformation);
    }
    let budget = Budget::new(settings, Unit::Position, stop);
    let table = TranspositionTable::new(&budget);
    let (findings, nodes) = investigate(game, seat, &table, &budget.part(0.95).with_shared_stop());
    let won = |finding: &&SeatResult| matches!(finding.answer, ForcedWin::Wins(_));
    let never = |finding: &SeatResult| matches!(finding.answer, ForcedWin::Never(_));
    let cleared = |finding: &SeatResult| if never(finding) { DEEPEST } else { finding.depth };
    let searched = findings.iter().map(cleared).min().unwrap_or(0);
    let mut solution = Solution {
        seat,
        verdict: Verdict::Unknown,
        plies: None,
        line: Vec::new(),
        searched,
        nodes,
    };
    let mut prover = Prover::new(game.workspace(), &table, budget.counter(), seat, None);
    if let Some(win) = findings.iter().filter(won).min_by_key(|finding| finding.seat != seat) {
        solution.verdict = if win.seat == seat { Verdict::Win } else { Verdict::Loss };
        (solution.plies, solution.searched) = (Some(win.depth), searched.min(win.depth - 1));
        solution.line = winning_line(&mut prover, win.seat, win.depth);
    } else if findings.len() == 2 && findings.iter().all(never) {
        let depth = findings[0].depth.max(findings[1].depth);
        (solution.verdict, solution.line) = (Verdict::Draw, drawing_line(&mut prover, depth));
    }
    Ok(solution)
}

/// Shares the seats out among the threads, and returns each seat's deepest finding and the nodes.
fn investigate(
    game: &AnyGame,
    asker: Seat,
    table: &TranspositionTable,
    team: &Budget,
) -> (Vec<SeatResult>, u64) {
    // One seat of each side stands for it, and the asker for its own.
    let rivals = Seats::first_n(game.side_count()) - game.info().side_of(asker);
    let seats = rivals.with(asker);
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
fn winning_line(prover: &mut Prover<'_>, winner: Seat, plies: u32) -> Vec<AnyMove> {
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
