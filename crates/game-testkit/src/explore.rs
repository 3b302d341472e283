//! Plays random games, and chooses the positions to inspect.

use crate::Failure;
use crate::failure::{ensure, run_law};
use crate::laws::{self, Memory};
use crate::variants::{Variant, variants};
use game_core::{Game, GameExt, Rng};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) const LONGEST_GAME: usize = 20_000;
/// Where a game need not end, this much of it is enough.
const ENDLESS_GAME: usize = 1_000;
const QUICK_GAMES: usize = 10;
const INSPECTIONS: usize = 800;
const FEWEST_PER_VARIANT: usize = 40;
const INSPECTIONS_PER_GAME: usize = 12;
/// One of them is among so many first plies, since a long game would drown its set-up.
const SET_UP: usize = 16;

/// Positions, each with the move that was made in it.
type Path<G> = Vec<(G, <G as Game>::Move)>;

pub(crate) fn explore<G: Game + Serialize + DeserializeOwned>(seed: u64) -> Result<(), Failure> {
    let anywhere = |failure: Failure| failure.after::<G>(G::Options::default(), &[]);
    let variants =
        run_law("info", || laws::info::<G>().and_then(|()| variants())).map_err(anywhere)?;
    let share = (INSPECTIONS / variants.len()).max(FEWEST_PER_VARIANT);
    let mut rng = Rng::new(seed);
    let mut resampled = false;
    for variant in &variants {
        // Several laws play on from a position, and would be blamed for a game that gets stuck.
        for _ in 0..QUICK_GAMES {
            let mut path = Vec::new();
            let found = play_game::<G>(variant, &mut path, &mut rng);
            found.map_err(|failure| failure.after(variant.options, &path))?;
        }
        let mut memory = Memory::<G>::default();
        while memory.inspections < share {
            let mut path = Vec::new();
            let found = inspect_game(variant, &mut path, &mut memory, &mut rng);
            found.map_err(|failure| failure.after(variant.options, &path))?;
        }
        resampled |= memory.resampled;
    }
    run_law("model", laws::model::<G>).map_err(anywhere)?;
    run_law("lessons", laws::lessons::<G>).map_err(anywhere)?;
    run_law("puzzles", laws::puzzles::<G>).map_err(anywhere)?;
    run_law("secrets", || {
        ensure!(
            resampled || !G::INFO.hidden_information,
            "the game declares hidden information, but `resample` never changes anything"
        );
        Ok(())
    })
    .map_err(anywhere)
}

/// After a failure, `path` leads to the position at fault.
fn inspect_game<G: Game + Serialize + DeserializeOwned>(
    variant: &Variant<G::Options>,
    path: &mut Path<G>,
    memory: &mut Memory<G>,
    rng: &mut Rng,
) -> Result<(), Failure> {
    let last = play_game(variant, path, rng)?;
    // The end and the position before it always count, since that is where most rules are.
    let mut plies: Vec<usize> = (3..INSPECTIONS_PER_GAME).map(|_| rng.below(path.len())).collect();
    plies.push(rng.below(path.len().min(SET_UP)));
    plies.extend([path.len().saturating_sub(1), path.len()]);
    plies.extend((memory.inspections == 0).then_some(0));
    plies.sort_unstable();
    plies.dedup();
    for ply in plies {
        let game = path.get(ply).map_or(&last, |(game, _)| game);
        if let Err(failure) = laws::inspect(game, variant.options, memory, rng) {
            path.truncate(ply);
            return Err(failure);
        }
    }
    Ok(())
}

/// Plays a random game, and returns its last position.
fn play_game<G: Game>(
    variant: &Variant<G::Options>,
    path: &mut Path<G>,
    rng: &mut Rng,
) -> Result<G, Failure> {
    let mut game = run_law("info", || Ok(G::start(variant.options)))?;
    let mut scratch = Vec::new();
    let limit = if variant.must_end { LONGEST_GAME } else { ENDLESS_GAME };
    while path.len() < limit {
        let next = run_law("turn", || Ok(next_move(&game, rng, &mut scratch)))?;
        let Some(mv) = next else { break };
        path.push((game.clone(), mv));
        if run_law("accepted", || Ok(game.play(mv)))?.is_err() {
            path.pop();
            run_law("accepted", || laws::accepted(&game, &[mv], &game.legal_moves()))?;
            run_law("random-move", || Err(format!("it gave {mv:?}, which is illegal")))?;
        }
    }
    run_law("turn", || laws::turn(&game))?;
    run_law(if path.len() == limit { "ending" } else { "random-move" }, || {
        let excused = path.len() == limit && !variant.must_end;
        ensure!(
            excused || game.outcome().is_some(),
            "random play had not ended after {} moves",
            path.len()
        );
        Ok(game)
    })
}

/// Now and then a seat moves out of turn, or one of several awaited seats goes first.
fn next_move<G: Game>(game: &G, rng: &mut Rng, scratch: &mut Vec<G::Move>) -> Option<G::Move> {
    let seats = game.active_seats();
    let eager =
        seats.iter().nth(rng.below(seats.len())).filter(|_| seats.len() > 1 && rng.below(6) == 0);
    let mv = eager.and_then(|seat| rng.choose(&game.legal_moves_of(seat)));
    mv.or_else(|| game.random_next(rng, scratch))
}
