//! Whether a seat could have done better than a move that loses by force.

use super::appraisal::PROOF;
use super::effort::{Effort, after, choose, is_up_to_chance};
use super::forced::Forced;
use game_core::{Rng, Seat};
use game_registry::AnyGame;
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
    Holds(String),
    /// Each move that was tried loses, but not all were tried to the end.
    NotFound,
}

/// Tries the bot's move first, since it usually holds, and then the whole position.
pub(super) fn escape(
    game: &AnyGame,
    (seat, played): (Seat, &str),
    favourite: Option<&str>,
    stop: &Stop,
) -> Escape {
    let made = |text: String| Some((after(game, &text)?, text));
    let strive = |(next, text): (AnyGame, String)| match Forced::strive(&next, stop) {
        Some(loss) if loss.is_loss_for(seat) => None,
        Some(win) if win.is_win_for(seat) && game.active_seats() == seat.into() => {
            Some(Escape::Settled(win.preceded_by(&text)))
        }
        _ => Some(Escape::Holds(text)),
    };
    if let Some(forced) = Forced::find(game, PROOF, stop) {
        return Escape::Settled(forced);
    }
    let second_thought = choose(game, seat, PROOF, stop).and_then(|it| game.move_text(&it.mv).ok());
    let first = second_thought.as_deref().into_iter().chain(favourite).find(|&it| it != played);
    let first = first.and_then(|text| made(text.to_owned())).filter(|it| !is_up_to_chance(&it.0));
    let settle = || Forced::strive(game, stop).map(Escape::Settled);
    if let Some(found) = first.clone().and_then(strive).or_else(settle) {
        return found;
    }
    let mut moves: Vec<String> =
        game.legal_moves_of(seat).iter().filter_map(|mv| game.move_text(mv).ok()).collect();
    moves.retain(|text| text != played && first.as_ref().is_none_or(|first| *text != first.1));
    Rng::new(0).shuffle(&mut moves);
    moves.truncate(SIFTED);
    let share = SIFTING.split(moves.len());
    let passes = |(next, _): &(AnyGame, String)| {
        Forced::find(next, share, stop).is_none_or(|it| !it.is_loss_for(seat))
    };
    let sifted = moves.into_iter().filter_map(made).filter(passes);
    sifted.take(SEARCHED_HARD).find_map(strive).unwrap_or(Escape::NotFound)
}
