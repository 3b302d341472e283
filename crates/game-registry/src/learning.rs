//! What the trainer needs of a game. Not part of the public interface.

use crate::{AnyBot, AnyGame};
use game_core::Rng;
use game_search::learning::{Episode, Model};
use game_search::{ModelError, Settings, Stop};
use std::sync::Arc;

/// A model given to these methods must have passed `check_model`.
#[doc(hidden)]
impl AnyGame {
    pub fn untrained_model(&self, rng: &mut Rng) -> Result<Model, ModelError> {
        self.0.untrained_model(rng)
    }

    pub fn check_model(&self, model: &Model) -> Result<(), ModelError> {
        self.0.check_model(model)
    }

    pub fn bot_with_model(&self, settings: Settings, model: Arc<Model>) -> AnyBot {
        AnyBot(self.0.bot_with_model(settings, model))
    }

    pub fn self_play(
        &self,
        model: &Model,
        nodes: u64,
        rng: &mut Rng,
        stop: &Stop,
    ) -> Option<Episode> {
        self.0.self_play(model, nodes, rng, stop)
    }
}
