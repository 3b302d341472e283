//! Hands over to the full-screen table.

use crate::output;
use anyhow::Result;
use game_session::Coach;
use game_table::{Autosave, Table};
use game_tui::Start;
use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;
use std::time::Duration;

/// For a command that has no `--engine-time`.
const ENGINE_TIME: Duration = Duration::from_secs(1);

/// Whether a person is at a terminal that can go full-screen.
pub(crate) fn is_possible() -> bool {
    // Windows consoles set no TERM.
    let capable =
        std::env::var_os("TERM").map_or(cfg!(windows), |term| !term.is_empty() && term != "dumb");
    capable && stdin().is_terminal() && stdout().is_terminal()
}

pub(crate) fn choose_game() -> Result<()> {
    run(Start::Games, ENGINE_TIME)
}

pub(crate) fn play(table: Table, autosave: Autosave, engine_time: Duration) -> Result<()> {
    run(Start::Play(table.into(), autosave), engine_time)
}

pub(crate) fn study(coach: Coach, file: Option<PathBuf>) -> Result<()> {
    run(Start::Coach(coach.into(), file), ENGINE_TIME)
}

fn run(start: Start, engine_time: Duration) -> Result<()> {
    let unfinished = game_tui::run(start, Some(game_web::svg), engine_time)?;
    unfinished.map_or(Ok(()), |path| output::print_whereabouts(&path, false))
}
