use crate::erased_bot::ErasedBot;
use crate::{AnyGame, AnyMove};
use game_core::{Ledger, Rng, Seat};
use game_search::{Choice, Intent, ModelError, Settings, Stop};

/// A [`Bot`](game_search::Bot) for the game that [made it](AnyGame::bot). It does nothing in any other game.
pub struct AnyBot(pub(crate) Box<dyn ErasedBot>);

impl AnyGame {
    /// A computer player for this game.
    pub fn bot(&self, settings: Settings) -> AnyBot {
        AnyBot(self.0.bot(settings))
    }

    /// The settings as they play here: see [`Bot::true_settings`](game_search::Bot::true_settings).
    pub fn true_settings(&self, settings: Settings) -> Settings {
        self.0.bot(settings).true_settings(&*self.0).unwrap_or(settings)
    }
}

impl AnyBot {
    /// Checks that the bot can play this game with the model that its settings name.
    ///
    /// # Errors
    /// As [`Bot::check_model`](game_search::Bot::check_model).
    pub fn check_model(&self, game: &AnyGame) -> Result<(), ModelError> {
        self.0.check_model(&*game.0)
    }

    /// Chooses a move for `seat` from what that seat can see. `None` if the game does not wait for
    /// it, or the bot's model [cannot be used](Self::check_model).
    pub fn choose(
        &mut self,
        game: &AnyGame,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Choice<AnyMove>> {
        self.0.choose(&*game.0, seat, rng, stop)
    }

    /// What `seat` does now at a table, deals and talk included: see
    /// [`Bot::decide`](game_search::Bot::decide).
    pub fn decide(
        &mut self,
        game: &AnyGame,
        ledger: &Ledger,
        seat: Seat,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Vec<Intent<AnyMove>> {
        self.0.decide(&*game.0, ledger, seat, rng, stop)
    }

    /// The score that a seat can expect after a move: see [`Bot::rate`](game_search::Bot::rate).
    pub fn rate(
        &self,
        game: &AnyGame,
        choice: (Seat, Option<&AnyMove>),
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<f32> {
        self.0.rate(&*game.0, choice, rng, stop)
    }

    /// A seat's likeliest moves: see [`Bot::rank`](game_search::Bot::rank).
    pub fn rank(&self, game: &AnyGame, seat: Seat, rng: &mut Rng, stop: &Stop) -> Vec<AnyMove> {
        self.0.rank(&*game.0, seat, rng, stop)
    }
}
