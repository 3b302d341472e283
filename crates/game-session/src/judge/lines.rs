//! The bot's best lines in a position.

use super::effort::{Effort, choose, worth};
use super::forced::{Forced, in_moves, texts};
use game_core::{Rng, Seat};
use game_registry::{AnyGame, AnyMove};
use game_search::{Bot, Stop};
use serde::{Deserialize, Serialize};

const LINES: usize = 3;
const PLIES: usize = 4;
/// For the first move, for each other search of a line, and for a later move.
const FIRST: Effort = Effort(150);
const OTHER: Effort = Effort(60);
const LATER: Effort = Effort(20);

/// A move that the bot likes, and how it would go on.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BestLine {
    /// The score that the seat to move can expect, from 0 to 1.
    pub chances: f32,
    /// The same in words: "62%", or "wins in 3 moves" where that is proved.
    pub words: String,
    /// The moves. They stop where chance or something hidden comes in.
    pub moves: Vec<String>,
}

/// The best lines of an awaited seat, the best first.
pub(crate) fn best_lines(game: &AnyGame, seat: Seat, stop: &Stop) -> Vec<BestLine> {
    let proof = Forced::find(game, FIRST, stop).filter(|proof| proof.is_win_for(seat));
    let winning = proof.and_then(|proof| game.read_move(proof.line.first()?).ok());
    let chosen = choose(game, seat, FIRST, stop).map(|choice| choice.mv);
    let ranked = Bot::new(OTHER.bot(game)).rank(game, seat, &mut Rng::new(0), stop);
    let mut firsts: Vec<AnyMove> = Vec::new();
    for mv in winning.into_iter().chain(chosen).chain(ranked) {
        if firsts.len() < LINES && !firsts.contains(&mv) && game.actor(&mv) == Ok(seat.into()) {
            firsts.push(mv);
        }
    }
    let mut lines: Vec<BestLine> =
        firsts.into_iter().filter_map(|first| line_from(game, seat, first, stop)).collect();
    lines.sort_by(|one, other| other.chances.total_cmp(&one.chances));
    lines
}

fn line_from(game: &AnyGame, seat: Seat, first: AnyMove, stop: &Stop) -> Option<BestLine> {
    let (mut next, text) = (game.after(&first).ok()?, game.move_text(&first).ok()?);
    if let Some(proof) = Forced::find(&next, OTHER, stop).map(|it| it.preceded_by(&text)) {
        let (chances, words) = match proof.is_win_for(seat) {
            true => (1.0, format!("wins {}", in_moves(proof.plies))),
            false if proof.is_loss_for(seat) => {
                (0.0, format!("loses {}", in_moves(proof.plies - 1)))
            }
            false if game.seats().len() == 1 => (0.0, "loses".to_owned()),
            false => (1.0 / game.side_count() as f32, "draws".to_owned()),
        };
        return Some(BestLine { chances, words, moves: proof.line });
    }
    let chances = worth(game, (seat, Some(&first)), OTHER, stop)?;
    let mut line = vec![first];
    while line.len() < PLIES
        && !game.info().hidden_information
        && let Some(choice) = next.awaited().first().and_then(|it| choose(&next, it, LATER, stop))
    {
        next.play(&choice.mv).ok()?;
        line.push(choice.mv);
    }
    Some(BestLine { chances, words: format!("{:.0}%", 100.0 * chances), moves: texts(game, &line) })
}
