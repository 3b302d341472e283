//! This checkout beside release 0.2, in one run.

use crate::contest::{Pairing, Rival, as_engine};
use crate::peers::{Release, cargo, own_launcher, repository, run};
use crate::report::{Figure, Target};
use crate::rows::{OPENING_PLIES, Row};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

const ROUNDS: usize = 3;
const MILLISECONDS: u64 = 10;

/// The rows that both benchmarks have, and that must not have fallen.
const SPEEDS: [&str; 9] = [
    "speed/plies-open-spiel",
    "speed/simulations-open-spiel",
    "speed/plies-cpp",
    "speed/threads-alpha-beta",
    "speed/threads-mcts",
    "python/play",
    "python/batch",
    "python/workers",
    "site/search",
];

/// Its games for two, and how many of each to play.
const DUELS: [(&str, u64); 8] = [
    ("african-chess", 60),
    ("cups", 100),
    ("focus", 60),
    ("indian-chess", 60),
    ("lines-of-action", 100),
    ("marry", 100),
    ("rows-and-columns", 100),
    ("three-musketeers", 100),
];

pub(crate) fn rows() -> Vec<Row> {
    let mut rows = vec![
        cost("compile", 0.5, "ms", compile_time),
        cost("site-bytes", 0.5, "bytes", site_bytes),
        cost("code", 1.0, "lines", lines_outside_games),
    ];
    rows.extend(SPEEDS.map(|row| Row {
        name: format!("0.2/{row}"),
        target: Target::Ratio(0.9),
        measure: Box::new(move |_| same_row(row)),
    }));
    rows.extend(DUELS.map(|(game, games)| {
        let measure = Box::new(move |asked| {
            // An engine keeps some of its time back for its answer, so ours must be one too.
            let ours = as_engine(&own_launcher()?, game)?;
            let rival = Rival::Release(Release::V0_2, Duration::from_millis(MILLISECONDS));
            Pairing { game, ours, rival, games, opening: OPENING_PLIES }.play(asked)
        });
        Row { name: format!("0.2/bot/{game}"), target: Target::NoWorse, measure }
    }));
    rows
}

fn cost(name: &str, most: f64, unit: &'static str, of: fn(&Path) -> Result<u64>) -> Row {
    let measure = move |_| {
        let (now, then) = (of(&repository())?, of(&Release::V0_2.checkout()?)?);
        Ok(Figure::exact(now as f64 / then as f64, format!("{now} against {then} {unit}")))
    };
    Row { name: format!("0.2/{name}"), target: Target::AtMost(most), measure: Box::new(measure) }
}

/// The best time for one small game's crate, on one core.
fn compile_time(checkout: &Path) -> Result<u64> {
    let game = ["--release", "--package", "three-musketeers"];
    run(cargo(checkout).arg("build").args(game))?;
    let mut best = Duration::MAX;
    for _ in 0..ROUNDS {
        run(cargo(checkout).arg("clean").args(game))?;
        let started = Instant::now();
        run(cargo(checkout).args(["build", "--jobs", "1"]).args(game))?;
        best = best.min(started.elapsed());
    }
    Ok(best.as_millis() as u64)
}

/// What Kuhn poker adds to the site's module, as it is sent.
fn site_bytes(checkout: &Path) -> Result<u64> {
    let size = |arguments: &[&str]| -> Result<u64> {
        run(cargo(checkout).arg("site").args(arguments))?;
        let builds = std::fs::read_dir(checkout.join("target/site"))?.flatten();
        let mut modules = builds.map(|build| build.path().join("page/site/bindings_bg.wasm"));
        let module: PathBuf = modules.find(|it| it.exists()).context("the site has no module")?;
        Ok(Command::new("gzip").arg("--stdout").arg(module).output()?.stdout.len() as u64)
    };
    Ok(size(&["--game", "apps/kuhn-poker"])?.saturating_sub(size(&[])?))
}

/// Lines of Rust that are not blank, leaving out the folders of tests and of benches.
fn lines_outside_games(checkout: &Path) -> Result<u64> {
    let files = ["*.rs", ":!crates/games", ":!tests", ":!*/tests/*", ":!*/benches/*"];
    let mut grep = Command::new("git");
    grep.args(["grep", "-h", "--count", "[^[:space:]]", "--"]).args(files).current_dir(checkout);
    Ok(run(&mut grep)?.lines().map(str::parse::<u64>).sum::<Result<_, _>>()?)
}

/// Each benchmark measures the row itself. Most are ratios to a peer, so the machine's drift cancels.
fn same_row(row: &str) -> Result<Figure> {
    let measure = |program: PathBuf| -> Result<f64> {
        // It fails if its own target is missed, and prints the figure all the same.
        let output = Command::new(program).arg(row).output()?;
        let table = String::from_utf8_lossy(&output.stdout);
        let Some(cell) = table.lines().nth(2).and_then(|line| line.split('|').nth(2)) else {
            bail!("{}", String::from_utf8_lossy(&output.stderr));
        };
        Ok(cell.trim().trim_end_matches('×').parse()?)
    };
    let then = measure(Release::V0_2.program("benchmark")?)?;
    let now = measure(std::env::current_exe()?)?;
    Ok(Figure::exact(now / then, format!("{now}× against {then}×")))
}
