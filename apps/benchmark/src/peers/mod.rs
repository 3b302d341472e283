//! The programs that we measure ourselves against. They are set up under `target/peers`.

mod minimax;
mod open_spiel;
mod python;
mod release;

pub(crate) use self::minimax::Minimax;
pub(crate) use open_spiel::OpenSpiel;
pub(crate) use python::python_rates;
pub(crate) use release::{Release, cargo, own_launcher, repository};

use anyhow::{Context, Result, ensure};
use game_table::Table;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Another project's player, for one game.
pub(crate) trait Peer {
    /// Its move, or `None` if by its own rules the game has been drawn.
    fn reply(&mut self, table: &Table) -> Result<Option<String>>;
}

/// Starts a peer that has this much time for a move.
pub(crate) type Start = fn(Duration) -> Result<Box<dyn Peer>>;

/// Builds and runs the C++ program that plays Lines of Action and nothing else.
pub(crate) fn cpp_plies_per_second() -> Result<f64> {
    let program = build_folder()?.join("loa_playouts");
    run(Command::new("g++")
        .args(["-O3", "-march=native", "-o"])
        .arg(&program)
        .arg(source("loa_playouts.cpp")))?;
    Ok(run(&mut Command::new(program))?.trim().parse()?)
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(name)
}

fn build_folder() -> Result<PathBuf> {
    let folder = repository().join("target/peers");
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

/// The command's output, if it succeeds.
pub(crate) fn run(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
