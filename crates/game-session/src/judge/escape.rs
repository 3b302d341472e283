//! Whether a seat could have done better than a move that loses by force.

use super::appraisal::PROOF;
use super::effort::{Effort, after, choose, is_up_to_chance};
use super::forced::Forced;
use game_core::{Rng, Seat};
use game_registry::{AnyGame, AnyMove};
use game_search::Stop;

/// So many moves are sifted, and so many of those that pass are searched hard.
const SIFTED: usize = 300;
const SEARCHED_HARD: usize = 3;
/// For sifting them all.
const SIFTING: Effort = Effort(2000);

pub(super) enum Escape {
    /// The position itself is proved.
    Settled(Forced),
    /// A hard search proves no loss after this move.
    Holds(AnyMove),
    /// Each move that was tried loses, but not all were tried to the end.
    NotFound,
}

/// Tries the bot's move first, since it usually holds, and then the whole position.
pub(super) fn escape(
    game: &AnyGame,
    (seat, played): (Seat, &AnyMove),
    favourite: Option<&AnyMove>,
    stop: &Stop,
) -> Escape {
    let strive = |mv: &AnyMove| match Forced::strive(&after(game, mv)?, true, stop) {
        Some(loss) if loss.is_loss_for(seat) => None,
        Some(win) if win.is_win_for(seat) && game.active_seats() == seat.into() => {
            Some(Escape::Settled(win.preceded_by(mv)))
        }
        _ => Some(Escape::Holds(mv.clone())),
    };
    if let Some(forced) = Forced::find(game, PROOF, stop) {
        return Escape::Settled(forced);
    }
    let second_thought = choose(game, seat, PROOF, stop).map(|choice| choice.mv);
    let is_provable = |mv: &&AnyMove| after(game, mv).is_some_and(|it| !is_up_to_chance(&it));
    let first = second_thought.iter().chain(favourite).find(|&mv| mv != played).filter(is_provable);
    let settle = || Forced::strive(game, true, stop).map(Escape::Settled);
    if let Some(found) = first.and_then(strive).or_else(settle) {
        return found;
    }
    let mut moves = game.legal_moves_of(seat);
    moves.retain(|mv| mv != played && Some(mv) != first);
    Rng::new(0).shuffle(&mut moves);
    moves.truncate(SIFTED);
    let share = SIFTING.split(moves.len());
    let passes = |mv: &&AnyMove| {
        let result = after(game, mv).and_then(|next| Forced::find(&next, share, stop));
        result.is_none_or(|it| !it.is_loss_for(seat))
    };
    moves.iter().filter(passes).take(SEARCHED_HARD).find_map(strive).unwrap_or(Escape::NotFound)
}
