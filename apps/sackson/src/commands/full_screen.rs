//! Hands over to the full-screen table.

use crate::output;
use anyhow::Result;
use game_table::{Autosave, Table};
use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;

/// Whether a person is at a terminal that can go full-screen.
pub(crate) fn is_possible() -> bool {
    // Windows consoles set no TERM.
    let capable =
        std::env::var_os("TERM").map_or(cfg!(windows), |term| !term.is_empty() && term != "dumb");
    capable && stdin().is_terminal() && stdout().is_terminal()
}

pub(crate) fn choose_game() -> Result<()> {
    take_leave(game_tui::choose_game()?)
}

pub(crate) fn play(table: Table, autosave: Autosave) -> Result<()> {
    take_leave(game_tui::play(table, autosave)?)
}

pub(crate) fn replay(table: Table) -> Result<()> {
    take_leave(game_tui::replay(table)?)
}

fn take_leave(unfinished: Option<PathBuf>) -> Result<()> {
    unfinished.map_or(Ok(()), |path| output::print_whereabouts(&path, false))
}
