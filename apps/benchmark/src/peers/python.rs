//! The Python package, installed from this checkout beside OpenSpiel.

use super::open_spiel::python;
use super::{run, source};
use anyhow::{Context, Result, anyhow};
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

static INSTALLED: LazyLock<Result<()>> = LazyLock::new(|| {
    let package = Path::new(env!("CARGO_MANIFEST_DIR")).join("../python[cluster,pettingzoo]");
    // pip builds a folder afresh each time, so the package is never an old one.
    run(Command::new(python()?).args(["-m", "pip", "install", "--quiet"]).arg(package)).map(drop)
});

/// The two rates that `peers/python_speed.py` measures for a row.
pub(crate) fn python_rates(row: &str) -> Result<[f64; 2]> {
    INSTALLED.as_ref().map_err(|error| anyhow!("cannot install the Python package: {error:#}"))?;
    let output = run(Command::new(python()?).arg(source("python_speed.py")).arg(row))?;
    let (first, second) = output.trim().split_once(' ').context("it printed no two rates")?;
    Ok([first.parse()?, second.parse()?])
}
