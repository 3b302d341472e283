//! One name is one player: what a bot is called, and which model it has, once it sits down.

use crate::Player;
use game_registry::AnyGame;
use game_search::Bot;

impl Player {
    /// The player as it plays this game: a bot whose model does not suit the options is `model=none`.
    #[must_use]
    pub fn as_in(self, game: &AnyGame) -> Self {
        match self {
            Self::Computer(settings) => Self::Computer(Bot::new(settings).true_settings(game)),
            other => other,
        }
    }

    /// The player with what its model file holds now. A file that cannot be read is left for
    /// [`Computers::start_engines`](crate::Computers::start_engines) to report.
    #[must_use]
    pub fn with_model_pinned(self) -> Self {
        match self {
            Self::Computer(settings) => {
                Self::Computer(settings.clone().with_model_pinned().unwrap_or(settings))
            }
            other => other,
        }
    }
}
