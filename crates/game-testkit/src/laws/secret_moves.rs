//! The part of the `secrets` law that compares two moves of one actor, as someone else sees them.

use super::Case;
use super::new_secrets::makes_a_secret;
use crate::failure::{LawResult, ensure};
use crate::position::Position;
use game_core::{Actor, Description, Viewer};
use game_registry::AnyMove;
use std::cell::OnceCell;

/// All that a viewer gets of one move.
struct Seen<'m> {
    mv: &'m AnyMove,
    text: String,
    told: (Description, Option<String>),
    result: Position,
    /// What `resample` makes of the result. It is equal for results that differ only in secrets.
    guess: String,
}

pub(super) fn secret_moves(case: &mut Case) -> LawResult {
    let (game, seed) = (case.game, case.rng.next_u64());
    for viewer in game.viewers() {
        let is_own = |mv: &AnyMove| game.actor(mv).seat().is_some_and(|seat| viewer == seat.into());
        let is_blanked = |mv: &AnyMove| game.move_text_for(mv, viewer) != game.move_text(mv);
        if !game.has_secrets() && !case.sample.iter().any(is_blanked) {
            continue;
        }
        let see = |mv| {
            let result = game.after(mv);
            let guess = result.resampled(viewer, seed).position_text();
            let told = (game.describe(mv, viewer), game.reveals(mv, viewer));
            Seen { mv, text: game.move_text_for(mv, viewer), told, result, guess }
        };
        let moves: Vec<Seen> = case.sample.iter().filter(|&mv| !is_own(mv)).map(see).collect();
        // It is costly, and the first move that raises the question stands for the others.
        let answer = OnceCell::new();
        let is_sealed = |mv: &AnyMove| *answer.get_or_init(|| is_sealed(game, mv, viewer));
        for (index, one) in moves.iter().enumerate() {
            for other in
                moves[..index].iter().filter(|other| game.actor(other.mv) == game.actor(one.mv))
            {
                compare(game, viewer, [one, other], is_sealed).map_err(|leak| {
                    format!("{viewer:?} can tell {:?} from {:?} by {leak}", one.mv, other.mv)
                })?;
            }
        }
    }
    Ok(())
}

fn compare(
    game: &Position,
    viewer: Viewer,
    [one, other]: [&Seen; 2],
    is_sealed: impl Fn(&AnyMove) -> bool,
) -> LawResult {
    let (same_text, same_words) = (one.text == other.text, one.told == other.told);
    if one.guess == other.guess {
        let differ_in_secrets = one.result.position_text() != other.result.position_text();
        if differ_in_secrets && (same_text || is_sealed(one.mv)) {
            ensure!(same_text, "`move_text_for`, though they differ only in secrets");
            ensure!(same_words, "`describe` or `reveals`, though they differ only in secrets");
        }
    } else if same_text
        && one.result.outcome().is_none()
        && one.result.view(viewer) == other.result.view(viewer)
    {
        ensure!(!same_words, "`resample`, which keeps what the move hides");
        let is_simultaneous = game.awaited().len() > 1;
        ensure!(
            !is_simultaneous || one.told.0 == other.told.0,
            "`describe`, though their text is blanked out"
        );
    }
    Ok(())
}

/// Whether a move that leaves a secret must be a secret itself. It need not be if a seat only moves
/// old secrets about in plain sight, as by swapping two face-down cards.
fn is_sealed(game: &Position, mv: &AnyMove, viewer: Viewer) -> bool {
    game.actor(mv) == Actor::Chance || game.awaited().len() > 1 || makes_a_secret(game, mv, viewer)
}
