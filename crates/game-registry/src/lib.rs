//! Games by name. [`register_game!`] enters one, [`find`] and [`games`] look them up, and
//! [`AnyGame`] is a position of any of them.
//!
//! A game is found only if its crate is linked, so a program must name it: `use sackson_catalog as _;`
//! names all the stock games.

mod any_bot;
mod any_game;
#[cfg(not(target_family = "wasm"))]
mod any_menus;
mod any_move;
mod erased;
mod erased_bot;
mod kind;
#[cfg(not(target_family = "wasm"))]
mod learning;
mod register;
mod setup;
mod stored;

pub use any_bot::AnyBot;
pub use any_game::AnyGame;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use any_menus::AnyMenus;
pub use any_move::AnyMove;
pub use kind::{GameKind, find, games};
pub use setup::SetupError;

/// What [`register_game!`] expands to. Not part of the public interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::register::same_name;
    pub use crate::stored::{Stored, deserialize, serialize};
    pub use {game_core, inventory, serde, typetag};
}
