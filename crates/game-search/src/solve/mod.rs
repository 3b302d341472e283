//! Proving the result of a position. Two solvers take turns: a search by depth, which finds the
//! shortest win, and a proof-number search, which finds long ones.

mod by_depth;
mod numbers;
mod proof_numbers;
mod prover;
mod sole_win;

pub use sole_win::sole_win;

use crate::budget::{Budget, Unit};
use crate::{Settings, Stop};
use by_depth::DepthSearch;
use game_core::{Info, Outcome, Seat, Seats, Turn};
use game_registry::{AnyGame, AnyMove};
use numbers::Numbers;
use proof_numbers::ProofSearch;
use std::cell::LazyCell;
use thiserror::Error;

/// The nodes of the first turn, about 50 ms. Each later turn has twice as many.
const FIRST_TURN: u64 = 1 << 20;
/// With more moves than this, counting those of each new position takes most of a proof-number search.
const MANY_MOVES: usize = 300;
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
    /// The most plies that a win or a loss takes, when the winner hurries and the others hold out.
    pub plies: Option<u32>,
    /// Whether it is proved that no win takes fewer.
    pub shortest: bool,
    /// Play that keeps the result. It stops short if the time runs out while it is traced.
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

/// That a seat can force a win.
#[derive(Clone, Copy)]
struct Claim {
    claimant: Seat,
    /// The seat that the solution is for.
    asker: Seat,
}

impl Claim {
    /// One seat of each side stands for it, and the asker for its own.
    fn claimants(game: &AnyGame, asker: Seat) -> Seats {
        (Seats::first_n(game.side_count()) - game.info().side_of(asker)).with(asker)
    }

    /// A win that another seat shares with the asker is no loss, so it does not count.
    #[inline]
    fn is_met(self, outcome: Outcome) -> bool {
        let winners = outcome.winners();
        winners.contains(self.claimant)
            && (self.claimant == self.asker || !winners.contains(self.asker))
    }

    /// A partner plays for the claimant.
    #[inline]
    fn actor_in(self, info: &Info, awaited: Seats) -> Seat {
        (awaited & info.side_of(self.claimant)).first().unwrap_or(self.claimant)
    }
}

/// Looks for a forced win of any seat, over all legal moves. It uses the limits in `settings`: time,
/// nodes, depth, threads and memory. A move that is only listed counts against the nodes too, so
/// that they bound the time in a game with very many. With a depth, it finds only shortest wins.
///
/// # Errors
/// If no seat is to move, or the game hides something.
pub fn solve(game: &AnyGame, settings: &Settings, stop: &Stop) -> Result<Solution, SolveError> {
    solve_within(game, &Budget::new(settings, Unit::Position, stop))
}

/// As [`solve`], by proof numbers alone, on one thread.
///
/// # Errors
/// As that.
#[doc(hidden)]
pub fn solve_by_proof_numbers(
    game: &AnyGame,
    settings: &Settings,
    stop: &Stop,
) -> Result<Solution, SolveError> {
    let (budget, mut claims) =
        (Budget::new(settings, Unit::Position, stop), Claims::new(game, asker(game)?));
    let (mut left, mut turn) = (budget.nodes, FIRST_TURN);
    while left > 0 && !budget.time_is_up() && claims.is_open() {
        turn = turn.min(left);
        claims.advance(&budget.at_most(turn));
        (left, turn) = (left - turn, turn.saturating_mul(2));
    }
    Ok(claims.solution(&budget))
}

fn asker(game: &AnyGame) -> Result<Seat, SolveError> {
    let turn = game.waiting_for().ok_or(SolveError::GameOver)?;
    let seat = turn.first().seat().ok_or(SolveError::ChanceToMove)?;
    if game.info().hidden_information { Err(SolveError::HiddenInformation) } else { Ok(seat) }
}

pub(crate) fn solve_within(game: &AnyGame, budget: &Budget) -> Result<Solution, SolveError> {
    let (seat, searching) = (asker(game)?, budget.part(0.95));
    if budget.depth < u32::MAX {
        let mut by_depth = DepthSearch::new(game, seat, budget);
        by_depth.advance(&searching);
        return Ok(by_depth.solution(budget));
    }
    let searching = Budget { bytes: budget.bytes / 4 * 3, ..searching };
    let mut by_depth =
        DepthSearch::new(game, seat, &Budget { bytes: budget.bytes / 4, ..budget.part(0.5) });
    let mut claims = Claims::new(game, seat);
    let is_wide = LazyCell::new(|| game.legal_moves().len() > MANY_MOVES);
    let (mut left, mut turn) = (searching.nodes, FIRST_TURN.min(searching.nodes.div_ceil(2)));
    let mut take = |wanted: u64| {
        let nodes = wanted.min(left);
        left -= nodes;
        (nodes > 0 && !searching.time_is_up()).then(|| Budget { nodes, ..searching.clone() })
    };
    // After a proof, the search by depth has one more turn, in which to find a shorter.
    while let Some(part) = take(turn) {
        by_depth.advance(&part);
        if by_depth.is_finished() || claims.is_decided() {
            break;
        }
        let share = if *is_wide { turn.div_ceil(8) } else { turn.saturating_mul(3) };
        if let Some(part) = claims.is_open().then(|| take(share)).flatten() {
            claims.advance(&part.at_most(part.nodes));
        }
        turn = turn.saturating_mul(if claims.is_decided() { 1 } else { 2 });
    }
    let shallow = by_depth.solution(budget);
    let nodes = shallow.nodes + claims.nodes;
    if shallow.verdict != Verdict::Unknown || !claims.is_decided() {
        return Ok(Solution { nodes, ..shallow });
    }
    let deep = claims.solution(budget);
    let shortest = deep.plies.is_some_and(|plies| plies <= shallow.searched + 1);
    Ok(Solution { shortest, searched: shallow.searched, nodes, ..deep })
}

/// Each side's claim, in one proof-number search.
struct Claims<'g> {
    game: &'g AnyGame,
    asker: Seat,
    /// It is made at its first turn, which many positions never need.
    search: Option<ProofSearch>,
    numbers: Vec<(Claim, Numbers)>,
    nodes: u64,
}

impl<'g> Claims<'g> {
    fn new(game: &'g AnyGame, asker: Seat) -> Self {
        let claims = Claim::claimants(game, asker).iter().map(|claimant| Claim { claimant, asker });
        let numbers = claims.map(|claim| (claim, Numbers::open(1, 1))).collect();
        Self { game, asker, search: None, numbers, nodes: 0 }
    }

    fn proved(&self) -> Option<(Claim, Numbers)> {
        self.numbers.iter().copied().find(|it| it.1.proof == 0)
    }

    fn is_draw(&self) -> bool {
        self.numbers.len() == 2
            && self.numbers.iter().all(|it| it.1.disproof == 0 && !it.1.is_doubtful)
    }

    fn is_decided(&self) -> bool {
        self.proved().is_some() || self.is_draw()
    }

    fn is_open(&self) -> bool {
        !self.is_decided() && self.numbers.iter().any(|it| !it.1.is_settled())
    }

    /// The open claims share the budget.
    fn advance(&mut self, budget: &Budget) {
        let search = self
            .search
            .get_or_insert_with(|| ProofSearch::new(self.game, self.numbers[0].0, budget.bytes));
        let open = self.numbers.iter().filter(|it| !it.1.is_settled()).count() as u64;
        let share = budget.at_most((budget.nodes / open.max(1)).max(1));
        for (claim, numbers) in self.numbers.iter_mut().filter(|it| !it.1.is_settled()) {
            let mut counter = share.counter();
            *numbers = search.advance(*claim, &mut counter);
            self.nodes += counter.nodes();
            if numbers.proof == 0 {
                return;
            }
        }
    }

    fn solution(&mut self, budget: &Budget) -> Solution {
        let (seat, proved) = (self.asker, self.proved());
        let verdict = match proved {
            Some((claim, _)) if claim.claimant == seat => Verdict::Win,
            Some(_) => Verdict::Loss,
            None if self.is_draw() => Verdict::Draw,
            None => Verdict::Unknown,
        };
        // In a draw, each move keeps the other side from winning.
        let rival = |turn: Turn| {
            let mut claims = self.numbers.iter().map(|it| it.0);
            claims
                .find(|it| (self.game.info().side_of(it.claimant) & turn.seats()).is_empty())
                .unwrap_or(self.numbers[0].0)
        };
        let line = match &mut self.search {
            Some(search) if verdict != Verdict::Unknown => {
                let tracing = budget.at_most(budget.nodes.max(FIRST_TURN));
                search.line(
                    |turn| proved.map_or_else(|| rival(turn), |it| it.0),
                    &mut tracing.counter(),
                )
            }
            _ => Vec::new(),
        };
        let plies = proved.map(|it| u32::from(it.1.plies));
        Solution {
            seat,
            verdict,
            plies,
            shortest: plies == Some(1),
            line,
            searched: 0,
            nodes: self.nodes,
        }
    }
}
