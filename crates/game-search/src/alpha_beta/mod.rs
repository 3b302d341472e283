//! Iterative alpha-beta for open games of two seats that have an evaluation. Every thread runs the
//! whole search, and they help each other through the shared table (Lazy SMP).

mod search;

use crate::Choice;
use crate::budget::Budget;
use crate::model::{Evaluator, Model};
use crate::score::expected_score;
use crate::transposition::TranspositionTable;
use game_core::{Game, Rng, Seat};
use search::{DECIDED, Search, WIN, WON};

/// The best of `moves`, by the model or else the game's own evaluation. `None` if alpha-beta does
/// not suit the game, which may only show when it meets a move of chance.
pub(crate) fn choose<G: Game>(
    game: &G,
    seat: Seat,
    moves: &[G::Move],
    model: Option<&Model>,
    budget: &Budget,
    rng: &mut Rng,
) -> Option<Choice<G::Move>> {
    let is_open_duel = game.seat_count() == 2 && !G::INFO.hidden_information;
    if !is_open_duel || moves.is_empty() || (model.is_none() && game.evaluate(seat).is_none()) {
        return None;
    }
    let table = TranspositionTable::new(budget);
    let (team, noise_seed) = (budget.with_shared_stop(), rng.next_u64());
    let results = team.on_each_thread(rng, |number, mut rng| {
        let mut moves = moves.to_vec();
        if number > 0 {
            rng.shuffle(&mut moves);
        }
        let evaluator = model.map(|model| Evaluator::new(model, 2));
        let mut search = Search::new(&table, evaluator, team.counter(), budget.noise, noise_seed);
        let best = deepen(&mut search, game, seat, &mut moves, number, &team);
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
struct BestMove<M> {
    mv: M,
    value: i32,
    depth: i32,
}

fn deepen<G: Game>(
    search: &mut Search<'_, G>,
    game: &G,
    seat: Seat,
    moves: &mut [G::Move],
    thread: usize,
    budget: &Budget,
) -> BestMove<G::Move> {
    let mut best = BestMove { mv: moves[0], value: game.evaluate(seat).unwrap_or(0), depth: 0 };
    for depth in 1..=budget.depth.min(search::DEEPEST) as i32 {
        // Other threads leave out some depths, so that they do not all do the same work.
        if thread > 0 && depth > 1 && (depth as usize + thread).is_multiple_of(3) {
            continue;
        }
        if let Some(value) = search.root(game, seat, moves, depth, best.value < -DECIDED) {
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
