use super::Case;
use crate::failure::{LawResult, ensure};
use game_core::{Actor, Rng};
use game_registry::{AnyMove, Listing, Slot};
use std::collections::HashMap;
use std::hash::Hash;

const DRAWS: usize = 2_000;
/// With this many draws that come out as the default's, it is the default, which needs no counting.
const COMPARED: usize = 6;

/// Longer lists are counted in stretches, so that each count is large enough to judge.
const MOST_BINS: usize = 50;

/// Checks that `draw` gives only the `expected` values and, if `thorough`, as often as their weights say.
fn distribution<T: Eq + Hash>(
    expected: Vec<(T, u32)>,
    thorough: bool,
    mut draw: impl FnMut() -> Option<T>,
) -> LawResult {
    let stretch = expected.len().div_ceil(MOST_BINS);
    let (mut bin_of, mut weights, mut counts) =
        (HashMap::new(), [0.0; MOST_BINS], [0.0; MOST_BINS]);
    for (index, (value, weight)) in expected.into_iter().enumerate() {
        weights[*bin_of.entry(value).or_insert(index / stretch)] += f64::from(weight);
    }
    for _ in 0..if thorough { DRAWS } else { 10 } {
        let bin = draw().and_then(|value| bin_of.get(&value));
        counts[*bin.ok_or("it made no move, or one that is not legal")?] += 1.0;
    }
    // Pearson's chi-squared, against a bound that fair draws exceed less than once in a billion tests.
    let per_weight = DRAWS as f64 / weights.iter().sum::<f64>();
    let bins = weights.iter().zip(counts).map(|(weight, count)| (weight * per_weight, count));
    let terms: Vec<f64> = bins
        .filter(|(due, _)| *due >= 5.0)
        .map(|(due, count)| (count - due).powi(2) / due)
        .collect();
    let (freedom, chi_squared) = (terms.len() as f64, terms.iter().sum::<f64>());
    ensure!(
        !thorough || chi_squared < freedom + 10.0 * freedom.sqrt() + 42.0,
        "some moves come up too often: chi-squared is {chi_squared:.0} over {freedom} bins"
    );
    Ok(())
}

/// Whether two ways to draw take the same random numbers, and make the same of them.
fn draws_alike<T: PartialEq>(
    rng: &mut Rng,
    mut one: impl FnMut(&mut Rng) -> T,
    mut other: impl FnMut(&mut Rng) -> T,
) -> bool {
    (0..COMPARED).all(|_| {
        let mut twin = rng.clone();
        one(rng) == other(&mut twin) && rng.state() == twin.state()
    })
}

pub(super) fn random_move(case: &mut Case) -> LawResult {
    let (game, mut workspace) = (case.game, case.game.workspace());
    for seat in game.awaited().iter() {
        let listed = workspace.legal_moves(Slot::ROOT, Some(seat));
        let moves: Vec<AnyMove> = listed.iter().map(|mv| workspace.any_move(mv)).collect();
        let mut draw = |rng: &mut Rng| {
            workspace.random_move(Slot::ROOT, seat, rng).map(|mv| workspace.any_move(mv))
        };
        if !draws_alike(case.rng, &mut draw, |rng| moves.get(rng.below(moves.len())).cloned()) {
            let expected = moves.into_iter().map(|mv| (mv, 1)).collect();
            distribution(expected, case.thorough, || draw(case.rng))?;
        }
    }
    Ok(())
}

pub(super) fn playout(case: &mut Case) -> LawResult {
    let (game, mut workspace) = (case.game, case.game.workspace());
    for limit in [0, 30] {
        let at = workspace.copy(Slot::ROOT);
        let (plies, end) = (workspace.playout(at, limit, case.rng), workspace.position(at));
        ensure!(plies <= limit, "it made {plies} moves, with a limit of {limit}");
        ensure!(plies == limit || end.outcome().is_some(), "it stopped before the end");
        ensure!(plies > 0 || end.hash_key() == game.hash_key(), "it made a move, and counted none");
        ensure!(plies == 0 || game.outcome().is_none(), "it played on after the end");
    }
    let Some(actor) = game.waiting_for().filter(|_| case.thorough).map(|turn| turn.first()) else {
        return Ok(());
    };
    let mut draw = |rng: &mut Rng| {
        let at = workspace.copy(Slot::ROOT);
        (workspace.playout(at, 1, rng) == 1).then(|| workspace.position(at).hash_key())
    };
    let by_default = |rng: &mut Rng| Some(game.after(&game.0.random_next(rng)?).hash_key());
    if draws_alike(case.rng, &mut draw, by_default) {
        return Ok(());
    }
    let moves = game.listed(|workspace, at| workspace.list(at, Listing::Legal(actor)));
    let weight = |mv| if actor == Actor::Chance { game.weight(mv) } else { 1 };
    let expected = moves.iter().map(|mv| (game.after(mv).hash_key(), weight(mv))).collect();
    distribution(expected, true, || draw(case.rng))
}
