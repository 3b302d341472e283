//! Measures the computer players against their targets: see `docs/benchmarks.md`.

mod contest;
mod last_release;
mod laws;
mod learned;
mod luck;
mod panel;
mod peers;
mod proofs;
mod report;
mod rows;
mod site;
mod speed;
mod strangers;
mod teacher;
mod thumb;
mod untouched;

use anyhow::{Result, bail};
use clap::Parser;
use std::process::ExitCode;

/// Measures the computer players, and prints a Markdown table. It fails if a target is missed.
#[derive(Parser)]
struct Cli {
    /// Measure only the rows whose names begin so, such as `speed` or `mcts/marry`
    rows: Vec<String>,
    /// Play this many games in each match, instead of the row's own number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    games: Option<u64>,
    /// List the rows' names
    #[arg(long)]
    list: bool,
}

fn main() -> Result<ExitCode> {
    let cli = Cli::parse();
    let mut rows = rows::all();
    if cli.list {
        rows.iter().for_each(|row| println!("{}", row.name));
        return Ok(ExitCode::SUCCESS);
    }
    if cfg!(debug_assertions) {
        bail!("figures from a debug build mean nothing; use `cargo run --release -p benchmark`");
    }
    if let Some(unknown) =
        cli.rows.iter().find(|start| rows.iter().all(|row| !row.name.starts_with(*start)))
    {
        bail!("no row's name begins with {}; --list shows them", game_core::quote(unknown));
    }
    rows.retain(|row| {
        cli.rows.is_empty() || cli.rows.iter().any(|start| row.name.starts_with(start))
    });
    println!("{}", report::HEADER);
    let mut all_met = true;
    for row in rows {
        // One peer that cannot be set up should not cost the other rows.
        match (row.measure)(cli.games) {
            Ok(figure) => {
                all_met &= row.target.is_met(&figure);
                println!("{}", report::line(&row.name, row.target, &figure));
            }
            Err(error) => {
                all_met = false;
                eprintln!("{} could not be measured: {error:#}", row.name);
            }
        }
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
