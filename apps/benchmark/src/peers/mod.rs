//! The programs that we measure ourselves against. They are set up under `target/peers`.

mod minimax;
mod open_spiel;
mod python;

pub(crate) use self::minimax::Minimax;
pub(crate) use open_spiel::OpenSpiel;
pub(crate) use python::python_rates;

use anyhow::{Context, Result, ensure};
use game_table::Table;
use std::env::consts::EXE_EXTENSION;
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

/// The launcher of release 0.1, which is built from this repository's history the first time.
pub(crate) fn first_release() -> Result<PathBuf> {
    const COMMIT: &str = "be60c2c";
    let folder = build_folder()?.join(COMMIT);
    let program = folder.join("target/release/sackson").with_extension(EXE_EXTENSION);
    if !program.exists() {
        if !folder.exists() {
            let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
            run(Command::new("git").args(["clone", "--no-checkout"]).args([&root, &folder]))?;
        }
        run(Command::new("git").args(["checkout", COMMIT]).current_dir(&folder))?;
        let build = ["build", "--release", "--locked", "-p", "sackson", "--target-dir", "target"];
        run(Command::new(env!("CARGO")).args(build).current_dir(&folder))?;
    }
    Ok(program)
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(name)
}

fn build_folder() -> Result<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/peers");
    std::fs::create_dir_all(&folder)
        .with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

/// The command's output, if it succeeds.
fn run(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(String::from_utf8(output.stdout)?)
}
