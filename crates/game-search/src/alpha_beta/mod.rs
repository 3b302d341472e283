//! Iterative alpha-beta for open games of two seats that have an evaluation. Every thread runs the
//! whole search, and they help each other through the shared table (Lazy SMP).

mod search;

use crate::Choice;
use crate::budget::Budget;
use crate::model::{Evaluator, Model};
use crate::score::expected_score;
use crate::transposition::TranspositionTable;
use game_core::{Rng, Seat};
use game_registry::{MoveId, Slot, Workspace};
use search::{DECIDED, Search, WIN, WON};

/// The best of `moves`, by the model or else the game's own evaluation. `None` if alpha-beta does
/// not suit the game, which may only show when it meets a move of chance.
pub(crate) fn choose(
    workspace: &dyn Workspace,
    (at, seat): (Slot, Seat),
    moves: &[MoveId],
    model: Option<&Model>,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Choice<MoveId>> {
    let game = workspace.position(at);
    if game.seat_count() != 2 || game.info().hidden_information || moves.is_empty() {
        return None;
    }
    let evaluation = game.evaluate(seat).or(model.map(|_| 0))?;
    let table = TranspositionTable::new(budget);
    let (team, noise_seed) = (budget.with_shared_stop(), rng.next_u64());
    let results = team.on_each_thread(rng, |number, mut rng| {
        let mut moves = moves.to_vec();
        if number > 0 {
            rng.shuffle(&mut moves);
        }
        let evaluator = model.map(|model| Evaluator::new(model, 2));
        let noise = (budget.noise, noise_seed);
        let mut search = Search::new(workspace.fork(at), &table, evaluator, team.counter(), noise);
        let best = deepen(&mut search, (seat, evaluation), &mut moves, number, &team);
        if search.met_chance || (number == 0 && !search.counter.is_spent()) {
            team.stop_all_threads();
        }
        (!search.met_chance).then_some((best, search.counter.nodes()))
    });
    let results: Vec<_> = results.into_iter().collect::<Option<_>>()?;
    let nodes = results.iter().map(|result| result.1).sum();
    let candidates = results.into_iter().rev().map(|result| result.0);
    let best = candidates.max_by_key(|best| (best.value.max(WON), best.depth))?;
    Some(Choice { mv: best.mv, value: Some(expected_score(best.value)), nodes })
}

/// The best move so far, and the depth that found it.
struct BestMove {
    mv: MoveId,
    value: i32,
    depth: i32,
}

fn deepen(
    search: &mut Search<'_>,
    (seat, evaluation): (Seat, i32),
    moves: &mut [MoveId],
    thread: usize,
    budget: &Budget,
) -> BestMove {
    let mut best = BestMove { mv: moves[0], value: evaluation, depth: 0 };
    for depth in 1..=budget.depth.min(search::DEEPEST) as i32 {
        // Other threads leave out some depths, so that they do not all do the same work.
        if thread > 0 && depth > 1 && (depth as usize + thread).is_multiple_of(3) {
            continue;
        }
        if let Some(value) = search.root(seat, moves, depth, best.value < -DECIDED) {
            best = BestMove { mv: moves[0], value, depth: depth - i32::from(search.is_over()) };
        }
        // Reduced moves may hide a quicker end, so a result gets a few more plies to improve.
        let settled = best.value.abs() > WON && depth >= 2 * (WIN - best.value.abs()) + 2;
        if settled || search.is_over() {
            break;
        }
    }
    best
}
