//! What a model needs of a game.

use super::{Case, seats};
use crate::failure::{LawResult, ensure};
use game_core::{Game, Observation};
use game_search::learning::Model;

const LARGEST_MODEL: usize = 300_000;

/// That it holds no secret is a part of the `secrets` law.
pub(super) fn observation<G: Game>(case: &mut Case<G>) -> LawResult {
    for seat in seats(case.game) {
        let size = Observation::of(case.game, seat).size();
        let (first, limit) = (*case.memory.feature_count.get_or_insert(size), Observation::LIMIT);
        ensure!(size <= limit, "`observe` lists {size} features, and the most is {limit}");
        ensure!(size == first, "`observe` listed {first} features, and now lists {size}");
    }
    Ok(())
}

pub(crate) fn model<G: Game>() -> LawResult {
    let size = G::INFO.model.len();
    ensure!(size <= LARGEST_MODEL, "the model has {size} bytes, and the most is {LARGEST_MODEL}");
    if size > 0 {
        Model::read_shipped::<G>().map_err(|cause| format!("the model cannot be used: {cause}"))?;
    }
    Ok(())
}
