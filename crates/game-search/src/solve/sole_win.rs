//! Forced wins that only one move begins, which is what a puzzle is.

use super::by_depth::winning_line;
use super::prover::{ForcedWin, Prover};
use super::{DEEPEST, Solution, Verdict};
use crate::budget::{Budget, Unit};
use crate::transposition::TranspositionTable;
use crate::{Settings, Stop};
use game_registry::{AnyGame, Slot};

/// The shortest forced win of the one awaited seat, provided that it has several moves and it is
/// proved that just one of them wins in as few of its own moves. Another may win more slowly.
pub fn sole_win(game: &AnyGame, settings: &Settings, stop: &Stop) -> Option<Solution> {
    let awaited = game.awaited();
    let seat = awaited.first().filter(|_| awaited.len() == 1 && !game.info().hidden_information)?;
    let budget = Budget::new(&settings.clone().with_threads(1), Unit::Position, stop);
    let table = TranspositionTable::new(&budget);
    // Finding the win, tracing its line and refuting the other moves each get the nodes afresh.
    let [mut finder, mut tracer, mut refuter] =
        [(); 3].map(|()| Prover::new(game.workspace(), &table, budget.counter(), seat, None));
    let mut plies = 1;
    loop {
        match finder.ask(Slot::ROOT, seat, plies)? {
            ForcedWin::Wins(_) => break,
            ForcedWin::NotYet if plies < budget.depth.min(DEEPEST) => plies += 1,
            _ => return None,
        }
    }
    let line = winning_line(&mut tracer, seat, plies);
    let mut others = refuter.workspace.legal_moves(Slot::ROOT, Some(seat)).to_vec();
    others.retain(|&mv| Some(&refuter.workspace.any_move(mv)) != line.first());
    if line.len() != plies as usize || others.is_empty() {
        return None;
    }
    // A win that the rival's answer completes takes no more moves of the seat's own.
    let depth = plies.next_multiple_of(2) - 1;
    for other in others {
        if let ForcedWin::Wins(_) = refuter.ask_after((Slot::ROOT, other), seat, depth)? {
            return None;
        }
    }
    let (verdict, searched) = (Verdict::Win, plies - 1);
    let nodes = finder.nodes() + tracer.nodes() + refuter.nodes();
    Some(Solution { seat, verdict, plies: Some(plies), shortest: true, line, searched, nodes })
}
