//! Forced wins that only one move begins, which is what a puzzle is.

use super::prover::{ForcedWin, Prover};
use super::{DEEPEST, Solution, Verdict, winning_line};
use crate::budget::{Budget, Unit};
use crate::tactics::after;
use crate::transposition::TranspositionTable;
use crate::{Settings, Stop};
use game_core::{Game, GameExt};

/// The shortest forced win of the one awaited seat, provided that it has several moves and it is
/// proved that just one of them wins in as few of its own moves. Another may win more slowly.
pub fn sole_win<G: Game>(game: &G, settings: &Settings, stop: &Stop) -> Option<Solution<G::Move>> {
    let awaited = game.waiting_for()?.seats();
    let seat = awaited.first().filter(|_| awaited.len() == 1 && !G::INFO.hidden_information)?;
    let budget = Budget::new(&settings.with_threads(1), Unit::Position, stop);
    let table = TranspositionTable::new(&budget);
    let mut prover = Prover::new(&table, budget.counter(), seat, None);
    let mut plies = 1;
    loop {
        match prover.ask(game, seat, plies)? {
            ForcedWin::Wins(_) => break,
            ForcedWin::NotYet if plies < budget.depth.min(DEEPEST) => plies += 1,
            _ => return None,
        }
    }
    // Tracing the line and refuting the other moves each get the nodes afresh.
    let mut nodes = prover.nodes();
    let mut prover = Prover::new(&table, budget.counter(), seat, None);
    let line = winning_line(&mut prover, game.clone(), seat, plies);
    let mut others = game.legal_moves_of(seat);
    others.retain(|mv| Some(mv) != line.first());
    if line.len() != plies as usize || others.is_empty() {
        return None;
    }
    nodes += prover.nodes();
    let mut prover = Prover::new(&table, budget.counter(), seat, None);
    // A win that the rival's answer completes takes no more moves of the seat's own.
    let depth = plies.next_multiple_of(2) - 1;
    for other in others {
        if let ForcedWin::Wins(_) = prover.ask(&after(game, other), seat, depth)? {
            return None;
        }
    }
    nodes += prover.nodes();
    let (verdict, searched) = (Verdict::Win, plies - 1);
    Some(Solution { seat, verdict, plies: Some(plies), line, searched, nodes })
}
