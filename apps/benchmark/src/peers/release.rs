//! Our own earlier releases, which are built from this repository's history the first time.

use super::{build_folder, run};
use anyhow::{Context, Result};
use game_core::{Rng, Seat};
use game_search::Stop;
use game_table::extension::{Driver, Fault};
use game_table::{Action, CustomPlayer, Player, Table};
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Its commit.
#[derive(Clone, Copy)]
pub(crate) struct Release(&'static str);

impl Release {
    pub(crate) const V0_1: Self = Self("be60c2c");
    pub(crate) const V0_2: Self = Self("a085085");

    pub(crate) fn checkout(self) -> Result<PathBuf> {
        let folder = build_folder()?.join(self.0);
        if !folder.exists() {
            run(Command::new("git")
                .args(["clone", "--no-checkout"])
                .args([&repository(), &folder]))?;
        }
        run(Command::new("git").args(["checkout", self.0]).current_dir(&folder))?;
        Ok(folder)
    }

    /// The program of one of its packages: `sackson`, or since 0.2 `benchmark`.
    pub(crate) fn program(self, package: &str) -> Result<PathBuf> {
        let folder = self.checkout()?;
        if !program_in(&folder, package).exists() {
            run(cargo(&folder).args(["build", "--release", "--locked", "-p", package]))?;
        }
        Ok(program_in(&folder, package))
    }

    pub(crate) fn has_game(self, name: &str) -> Result<bool> {
        Ok(self.checkout()?.join("crates/games").join(name).exists())
    }

    /// One of its computers, for any of its games. It is asked for each move, and makes no deals.
    pub(crate) fn player(self, computer: &str) -> Result<Player> {
        let (launcher, computer) = (self.program("sackson")?, format!("{computer},threads=1"));
        let start = move |_: &Table, seat, _, _: &Stop| {
            Ok(Box::new(Asked { launcher: launcher.clone(), computer: computer.clone(), seat })
                as _)
        };
        Ok(Player::Custom(CustomPlayer::new(&format!("agent:{}", self.0), Box::new(start))))
    }
}

struct Asked {
    launcher: PathBuf,
    computer: String,
    seat: Seat,
}

impl Asked {
    fn best(&self, table: &Table) -> Result<Action> {
        let (mut game, seed) =
            (table.game().clone(), Rng::derive(table.seed(), &[table.ply() as u64]).next_u64());
        game.resample(self.seat.into(), &mut Rng::new(seed));
        let mut command = Command::new(&self.launcher);
        command.args(["best", game.info().name, "--json", "--player", &self.computer]);
        command.args([format!("--position={}", game.position_text()), format!("--seed={seed}")]);
        let answer: serde_json::Value = serde_json::from_str(&run(&mut command)?)?;
        Ok(Action::Move(table.read_move(answer["move"].as_str().context("it gave no move")?)?))
    }
}

impl Driver for Asked {
    fn decide(&mut self, table: &Table, _: Duration, _: &Stop) -> Result<Vec<Action>, Fault> {
        if let Some(offer) = table.ledger().pending().find(|offer| offer.to == self.seat) {
            return Ok(vec![Action::Decline(offer)]);
        }
        // `best` answers for the first seat that is awaited.
        let action =
            (table.awaited().first() == Some(self.seat)).then(|| self.best(table)).transpose();
        action.map(Vec::from_iter).map_err(|error| Fault(format!("{error:#}")))
    }

    fn finish(&mut self, _: &Table) {}

    fn must_restart(&self) -> bool {
        false
    }
}

/// This checkout's launcher, which shares its dependencies with this program.
pub(crate) fn own_launcher() -> Result<PathBuf> {
    run(cargo(&repository()).args(["build", "--release", "-p", "sackson", "-p", "benchmark"]))?;
    Ok(program_in(&repository(), "sackson"))
}

fn program_in(checkout: &Path, package: &str) -> PathBuf {
    checkout.join("target/release").join(package).with_extension(EXE_EXTENSION)
}

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Cargo in a checkout, which builds into that checkout's own `target`.
pub(crate) fn cargo(checkout: &Path) -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(checkout).env_remove("CARGO_TARGET_DIR");
    command
}
