//! Hands over to the full-screen table.

use anyhow::{Result, bail};
use game_table::{Autosave, Table};

/// Whether a person is at a terminal that can go full-screen.
pub(crate) fn is_possible() -> bool {
    false
}

pub(crate) fn choose_game() -> Result<()> {
    bail!("the full-screen table is not built yet")
}

pub(crate) fn play(_table: Table, _autosave: Autosave) -> Result<()> {
    choose_game()
}

pub(crate) fn replay(_table: Table) -> Result<()> {
    choose_game()
}
