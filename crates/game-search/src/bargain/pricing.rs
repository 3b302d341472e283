//! What promises are worth to each seat, by a model.
//!
//! The model already knows what to expect if everyone moves freely. So a promise changes a seat's
//! chances only by what it gains or loses at the moves where the promise binds, and adding up those
//! differences takes far fewer games than comparing who wins.

use super::promises::{Promises, play_on};
use crate::model::{Evaluator, Prospects};
use crate::score::Scores;
use game_core::{Actor, Promise, Rng, Seat};
use game_registry::{MoveId, Slot, Workspace};

const LONGEST_GAME: usize = 200;
/// Moves whose scores differ by less than this can come out either way, so that games differ.
const NOISE: f32 = 0.02;

/// What each seat gains, in one game from the root, because these promises are kept.
pub(super) fn price(
    workspace: &mut dyn Workspace,
    mut open: Vec<Promise>,
    model: &mut Evaluator<'_>,
    rng: &mut Rng,
) -> Scores {
    let mut gains = Scores::default();
    let mut note = |kept: &Prospects, free: &Prospects| {
        for (gain, (kept, free)) in gains.iter_mut().zip(kept.scores.iter().zip(free.scores)) {
            *gain += kept - free;
        }
    };
    for _ in 0..LONGEST_GAME {
        let game = workspace.position(Slot::ROOT);
        let Some(turn) = game.waiting_for().filter(|_| !open.is_empty()) else { break };
        let promises_of = |seat| Promises::of(seat, open.iter().copied());
        let debtor = game.out_of_turn().iter().find_map(|seat| {
            let moves = promises_of(seat).keeping_moves(workspace);
            Some((seat, best_of(workspace, seat, moves, model, rng)?))
        });
        let mv = match (debtor, turn.first()) {
            (Some((seat, (mv, kept))), _) => {
                note(&kept, &model.prospects(workspace, Slot::ROOT, seat));
                Some(mv)
            }
            (None, Actor::Seat(seat)) => {
                let moves = workspace.choices(Slot::ROOT, seat, rng).iter();
                best_of(workspace, seat, moves, model, rng).map(|(free_move, free)| {
                    let moves = promises_of(seat).faithful_moves(workspace, free_move);
                    let faithful = best_of(workspace, seat, moves, model, rng);
                    let (mv, kept) = faithful.unwrap_or((free_move, free));
                    note(&kept, &free);
                    mv
                })
            }
            (None, Actor::Chance) => workspace.random_next(Slot::ROOT, rng),
        };
        let Some(mv) = mv else { break };
        play_on(workspace, mv, &mut open);
    }
    gains
}

fn best_of(
    workspace: &mut dyn Workspace,
    seat: Seat,
    moves: impl IntoIterator<Item = MoveId>,
    model: &mut Evaluator<'_>,
    rng: &mut Rng,
) -> Option<(MoveId, Prospects)> {
    let judged = moves.into_iter().map(|mv| {
        let prospects = model.prospects_after(workspace, (Slot::ROOT, Some(mv)), seat);
        (prospects.scores[seat.index()] + NOISE * rng.fraction() as f32, (mv, prospects))
    });
    judged.max_by(|one, other| one.0.total_cmp(&other.0)).map(|best| best.1)
}
