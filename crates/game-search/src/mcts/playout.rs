//! From a leaf of the tree to each seat's score.

use super::Style;
use crate::score::{Scores, expected_score, won_by};
use game_core::{Outcome, Rng, Seats, Turn};
use game_registry::{Erased, Slot, Workspace};

/// Games can be endless, so a playout stops here.
pub(crate) const LONGEST_PLAYOUT: u32 = 2000;

/// Plays the game out. `None` if that had to be given up.
pub(super) fn finish(
    workspace: &mut dyn Workspace,
    at: Slot,
    style: Style,
    rng: &mut Rng,
) -> Option<Outcome> {
    let info = workspace.position(at).info();
    if style == Style::Plain {
        workspace.playout(at, LONGEST_PLAYOUT, rng);
        return workspace
            .position(at)
            .outcome()
            .or(Some(won_by(Seats::NONE).between_sides_of(info.side_size())));
    }
    workspace.guided_playout(at, LONGEST_PLAYOUT, rng);
    let won = |seat| won_by(info.side_of(seat)).between_sides_of(info.side_size());
    workspace.position(at).outcome().or_else(|| workspace.status(at).proven_winner.map(won))
}

/// Makes chance's moves until a seat is awaited. Takes and returns whom the game waits for.
pub(super) fn roll(
    workspace: &mut dyn Workspace,
    (at, mut turn): (Slot, Option<Turn>),
    rng: &mut Rng,
) -> Option<Turn> {
    let mut rolls = 0;
    while rolls < LONGEST_PLAYOUT
        && turn == Some(Turn::Chance)
        && let Some(mv) = workspace.random_next(at, rng)
    {
        turn = workspace.apply(at, mv).turn;
        workspace.forget(mv);
        rolls += 1;
    }
    turn
}

/// Shares one point by the evaluations, or evenly if there are none. A seat that plays alone shares
/// it with the chance of losing.
pub(super) fn estimate(game: &dyn Erased) -> Scores {
    let mut scores = Scores::default();
    for seat in Seats::first_n(game.seat_count()).iter() {
        scores[seat.index()] = expected_score(game.evaluate(seat).unwrap_or(0));
    }
    let sum = if game.seat_count() == 1 {
        1.0
    } else {
        scores.iter().sum::<f32>().max(f32::MIN_POSITIVE) / game.info().side_size() as f32
    };
    scores.map(|score| score / sum)
}
