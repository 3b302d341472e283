//! How long an author waits for the laws.

use crate::peers::{cargo, repository, run};
use crate::report::{Figure, Target};
use crate::rows::Row;
use anyhow::{Context, Result};
use serde_json::Value;
use std::process::Command;
use std::time::Instant;

pub(crate) fn row() -> Row {
    Row { name: "laws".to_owned(), target: Target::Seconds(10.0), measure: Box::new(|_| slowest()) }
}

/// Runs each game's `keeps_the_laws` as `cargo test` builds it, one at a time.
fn slowest() -> Result<Figure> {
    let arguments = ["test", "--workspace", "--no-run", "--message-format", "json"];
    let mut times = Vec::new();
    for line in run(cargo(&repository()).args(arguments))?.lines() {
        let built: Value = serde_json::from_str(line)?;
        let game = built["manifest_path"].as_str().and_then(|it| it.split_once("crates/games/"));
        if let (Some((_, game)), Some(program)) = (game, built["executable"].as_str()) {
            let started = Instant::now();
            run(Command::new(program).args(["keeps_the_laws", "--test-threads", "1"]))?;
            times.push((started.elapsed(), game.trim_end_matches("/Cargo.toml").to_owned()));
        }
    }
    let (time, game) = times.iter().max().context("no game has tests")?;
    Ok(Figure::exact(time.as_secs_f64(), format!("the slowest game, {game}")))
}
