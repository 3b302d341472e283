//! Our own earlier releases, which are built from this repository's history the first time.

use super::{build_folder, run};
use anyhow::Result;
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::process::Command;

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
