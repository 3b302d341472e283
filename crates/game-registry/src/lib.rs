//! Games by name. [`register_game!`] enters one, [`find`] and [`games`] look them up, and
//! [`AnyGame`] is a position of any of them. Searches work in a [`Workspace`], so that they are
//! compiled once for all games.
//!
//! A game is found only if its crate is linked, so a program must name it: `use sackson_catalog as _;`
//! names all the stock games.

mod any_game;
mod any_move;
mod erased;
mod kind;
#[cfg(not(target_family = "wasm"))]
mod menus;
mod register;
mod registered;
mod setup;
mod workspace;

pub use any_game::AnyGame;
pub use any_move::AnyMove;
pub use erased::Erased;
pub use kind::{GameKind, billed_games, find, games};
#[cfg(not(target_family = "wasm"))]
pub use menus::{NumberedMenus, UnlistedWord};
pub use setup::SetupError;
pub use workspace::{Listing, MoveId, MoveIds, Rated, Slot, Status, Workspace};

/// What [`register_game!`] expands to. Not part of the public interface.
#[doc(hidden)]
pub mod __private {
    pub use crate::register::same_name;
    pub use crate::registered::{Registered, deserialize, serialize};
    pub use {game_core, inventory, serde, typetag};
}
