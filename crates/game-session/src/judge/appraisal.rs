//! Each seat's chances in one position, the bot's move there, and what is forced.

use super::effort::{Effort, choose, is_duel, worth};
use super::forced::Forced;
use game_core::{Outcome, Seat, Seats};
use game_registry::AnyGame;
use game_search::Stop;
use serde::{Deserialize, Serialize};

const SOLVING: Effort = Effort(40);
const CHOOSING: Effort = Effort(60);
/// For the chances of all the other seats together.
const RATING: Effort = Effort(40);
/// For a proof that the bot says is there, or that a doubtful move depends on.
pub(super) const PROOF: Effort = Effort(250);
/// A bot's value comes this close to 0 or 1 only when its search has seen the end.
const CERTAIN: f32 = 1e-5;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Appraisal {
    /// Each seat's expected score, as that seat could judge it.
    pub(super) chances: Vec<f32>,
    /// The move of the seat in question.
    pub(super) best: Option<String>,
    pub(super) forced: Option<Forced>,
    /// The positions or simulations that the bot's move rests on.
    pub(super) nodes: u64,
}

impl Appraisal {
    pub(super) fn of_ending(game: &AnyGame, outcome: Outcome) -> Self {
        let count = game.seats().len();
        let chances = Seats::first_n(count).iter().map(|seat| outcome.score(seat, count)).collect();
        Self { chances, forced: Forced::find(game, SOLVING, &Stop::new()), ..Self::default() }
    }

    pub(super) fn of(game: &AnyGame, seat: Seat, stop: &Stop) -> Self {
        let (count, choice) = (game.seats().len(), choose(game, seat, CHOOSING, stop));
        let value = choice.as_ref().and_then(|choice| choice.value);
        let chance = |other: Seat| match value {
            Some(value) if other == seat => value,
            Some(value) if is_duel(game) => 1.0 - value,
            _ => worth(game, (other, None), RATING.split(count), stop)
                .or_else(|| choose(game, other, RATING, stop)?.value)
                .unwrap_or(1.0 / game.side_count() as f32),
        };
        let mut chances: Vec<f32> = Seats::first_n(count).iter().map(chance).collect();
        // Each seat has its own guess, and they need not add up.
        let sum: f32 = chances.iter().sum::<f32>() / game.info().side_size() as f32;
        if count > 1 && sum > 0.0 {
            chances.iter_mut().for_each(|chance| *chance /= sum);
        }
        let nodes = choice.as_ref().map_or(0, |choice| choice.nodes);
        let best = choice.and_then(|choice| game.move_text(&choice.mv).ok());
        let mut appraisal = Self { chances, best, forced: None, nodes };
        let is_decided = is_duel(game) && value.is_some_and(|it| it.min(1.0 - it) < CERTAIN);
        let effort = if is_decided { PROOF } else { SOLVING };
        appraisal.prove(game, seat, Forced::find(game, effort, stop));
        appraisal
    }

    /// Puts a proof, if there is one, in place of the bot's opinion.
    pub(super) fn prove(&mut self, game: &AnyGame, seat: Seat, proof: Option<Forced>) {
        let Some(forced) = proof else { return };
        self.chances = forced.chances(game);
        let actor = |text: &str| game.actor(&game.read_move(text)?);
        let first = forced.line.first().filter(|text| actor(text) == Ok(seat.into()));
        self.best = first.cloned().or(self.best.take());
        self.forced = Some(forced);
    }
}
