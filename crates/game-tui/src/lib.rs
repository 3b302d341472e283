//! A full-screen terminal table for any registered game.
//!
//! It draws a game's views and offers its picks, so a new game needs no code here. [`run`]
//! takes over the terminal until the person leaves, and restores it on every way out, a panic and
//! a fatal signal included. Standard input and output must both be that terminal.
//!
//! ```no_run
//! let engine_time = std::time::Duration::from_secs(1);
//! if let Some(path) = game_tui::run(game_tui::Start::Games, None, engine_time)? {
//!     println!("The unfinished game is in {}.", path.display());
//! }
//! # Ok::<(), game_tui::Error>(())
//! ```

mod app;
mod binding;
mod board;
mod canvas;
mod command;
mod dialog;
mod input;
mod job;
mod lobby;
mod markdown;
mod play;
mod scene;
mod screen;
mod study;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;

use game_core::View;
use game_session::{Coach, Refusal};
use game_table::{Autosave, SaveError, Table};
use std::path::PathBuf;
use std::time::Duration;

/// Why the table closed badly. The terminal has been restored.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The terminal could not be read or written.
    #[error("cannot use the terminal")]
    Terminal(#[from] std::io::Error),
    /// The person left while the game could be saved nowhere.
    #[error("the latest moves were not saved")]
    Unsaved(#[from] SaveError),
    /// The game cannot be replayed.
    #[error(transparent)]
    Refused(#[from] Refusal),
}

/// Draws a view as the text of an SVG file, or says why it cannot.
pub type DrawSvg = fn(&View) -> Result<String, String>;

/// The screen to begin on.
#[derive(Debug)]
pub enum Start {
    /// The game picker.
    Games,
    /// A table, which is saved at the start and after every change.
    Play(Box<Table>, Autosave),
    /// Lessons, puzzles or a review. Variations and notes go into the file, or else a new one.
    Coach(Box<Coach>, Option<PathBuf>),
}

/// Opens a screen, from which the person can reach all the others. With `draw_svg`, they can save
/// pictures. An engine or a program gets `engine_time` for each move. Returns the file of the game
/// that was left unfinished, if one was.
///
/// # Errors
/// If the terminal fails, or the person leaves a game that cannot be saved.
pub fn run(
    start: Start,
    draw_svg: Option<DrawSvg>,
    engine_time: Duration,
) -> Result<Option<PathBuf>, Error> {
    let flow = match start {
        Start::Games => screen::Flow::Lobby,
        Start::Play(table, autosave) => screen::Flow::Play(table, autosave),
        Start::Coach(coach, file) => screen::Flow::Study(coach, file),
    };
    app::run(flow, draw_svg, engine_time)
}
