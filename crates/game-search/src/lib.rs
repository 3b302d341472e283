//! Computer players, generic over [`game_core::Game`].

mod bargain;
mod bot;
mod budget;
mod mcts;
mod score;
mod settings;
mod stop;
mod tactics;

pub use bargain::Intent;
pub use bot::{Bot, Choice};
pub use settings::{Settings, SettingsError};
pub use stop::Stop;
