//! OpenSpiel, in a Python process that `peers/open_spiel_peer.py` drives.

use super::{Peer, build_folder, run, source};
use anyhow::{Context, Result, anyhow, ensure};
use game_table::Table;
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::time::Duration;

const PACKAGE: &str = "open_spiel==2.0.2";

/// The Python of a virtual environment that has OpenSpiel.
static PYTHON: LazyLock<Result<PathBuf>> = LazyLock::new(|| {
    let folder = build_folder()?.join("open-spiel");
    let python = folder.join("bin/python");
    if !folder.join("bin/pip").exists() {
        run(Command::new("python3").args(["-m", "venv"]).arg(&folder))?;
    }
    run(Command::new(&python).args(["-m", "pip", "install", "--quiet", PACKAGE]))?;
    Ok(python)
});

pub(super) fn python() -> Result<&'static PathBuf> {
    PYTHON.as_ref().map_err(|error| anyhow!("cannot install {PACKAGE}: {error:#}"))
}

pub(crate) struct OpenSpiel {
    process: Child,
    answers: BufReader<ChildStdout>,
    seconds: f64,
}

impl OpenSpiel {
    /// It spends `time` on each request.
    pub(crate) fn start(time: Duration) -> Result<Self> {
        let mut command = Command::new(python()?);
        command.arg(source("open_spiel_peer.py")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().context("cannot start OpenSpiel")?;
        let answers = BufReader::new(process.stdout.take().context("OpenSpiel has no output")?);
        Ok(Self { process, answers, seconds: time.as_secs_f64() })
    }

    /// In one of its games, as `load_game` names it.
    pub(crate) fn plies_per_second(&mut self, game: &str) -> Result<f64> {
        Ok(self.ask("plies", game)?.parse()?)
    }

    pub(crate) fn simulations_per_second(&mut self) -> Result<f64> {
        Ok(self.ask("simulations", "")?.parse()?)
    }

    fn ask(&mut self, request: &str, details: &str) -> Result<String> {
        let input = self.process.stdin.as_mut().context("OpenSpiel has no input")?;
        writeln!(input, "{request} {} {details}", self.seconds)?;
        let mut answer = String::new();
        ensure!(self.answers.read_line(&mut answer)? > 0, "OpenSpiel ended without an answer");
        Ok(answer.trim().to_owned())
    }
}

impl Peer for OpenSpiel {
    fn reply(&mut self, table: &Table) -> Result<Option<String>> {
        let moves: Vec<_> = table.events().iter().filter_map(|event| event.move_text()).collect();
        let seed = (table.seed() * 1000 + table.ply() as u64) % (1 << 31);
        let answer = self.ask("move", &format!("{seed} {}", moves.join(" ")))?;
        Ok((answer != "over").then_some(answer))
    }
}

impl Drop for OpenSpiel {
    /// Waiting closes its input, at which it ends.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
