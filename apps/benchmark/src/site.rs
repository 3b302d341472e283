//! The static site, in Chromium. `tests/browser/run measure` builds it and answers our questions.

use crate::peers::repository;
use crate::report::{Figure, Target};
use crate::rows::{Row, stock_games};
use anyhow::{Context, Result, ensure};
use game_core::Rng;
use game_registry::GameKind;
use game_search::{Bot, Settings, Stop};
use game_table::{Action, Computers, Player, Table};
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 5;
const SEEDS: u64 = 3;
/// Natively. The site cuts a decision off at two seconds.
const SEARCH_TIME: Duration = Duration::from_millis(100);

pub(crate) fn rows() -> Vec<Row> {
    let row = |name: &str, target, measure: fn(&mut Browser) -> Result<Figure>| Row {
        name: format!("site/{name}"),
        target,
        measure: Box::new(move |_| measure(&mut Browser::start()?)),
    };
    vec![
        row("download", Target::Megabytes(1.5), download),
        row("first-move", Target::Seconds(2.0), first_move),
        row("search", Target::Ratio(0.4), search),
        row("same-record", Target::Share(1.0), same_record),
    ]
}

fn download(browser: &mut Browser) -> Result<Figure> {
    let detail = "gzip, with the offline copy and one model".to_owned();
    Ok(Figure::exact(browser.first_move("bytes")? / 1e6, detail))
}

fn first_move(browser: &mut Browser) -> Result<Figure> {
    let times = (0..ROUNDS).map(|_| browser.first_move("seconds"));
    let mut times = times.collect::<Result<Vec<_>>>()?;
    times.sort_by(f64::total_cmp);
    let (least, most) = (times[0], times[ROUNDS - 1]);
    let detail = format!("the median of {ROUNDS} new profiles ({least:.2}–{most:.2} s)");
    Ok(Figure::exact(times[ROUNDS / 2], detail))
}

/// Both sides search the same number of nodes. They take turns, and each counts its best time.
fn search(browser: &mut Browser) -> Result<Figure> {
    let mut ratios = Vec::new();
    for kind in stock_games() {
        let table = table_to_search(kind)?;
        let (mut native, mut site) = (f64::INFINITY, f64::INFINITY);
        for _ in 0..ROUNDS {
            let started = Instant::now();
            Computers::new().next(&table, &Stop::new());
            native = native.min(started.elapsed().as_secs_f64());
            site = site
                .min(browser.ask("decide", table.record().into())?.as_f64().context("no time")?);
        }
        eprintln!("{}: {:.0} ms against {:.0} ms", kind.info().name, 1e3 * site, 1e3 * native);
        ratios.push((native / site, kind.info().name));
    }
    ratios.sort_by(|one, other| one.0.total_cmp(&other.0));
    let mean = (ratios.iter().map(|it| it.0.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let (slowest, game) = ratios[0];
    Ok(Figure::exact(
        slowest,
        format!("the slowest game, {game}; the geometric mean is {mean:.2}×"),
    ))
}

/// A first real choice, for bots that get as many nodes as they search here in [`SEARCH_TIME`].
fn table_to_search(kind: &GameKind) -> Result<Table> {
    let (mut game, rng) = (kind.start(), &mut Rng::new(1));
    let mut moves = Vec::new();
    while game.awaited().is_empty() || game.legal_moves().len() == 1 {
        let mv = game.random_next(rng).context("the game offers no choice")?;
        game.play(&mv)?;
        moves.push(Action::Move(mv));
    }
    let seat = game.awaited().first().context("nobody is to move")?;
    let settings = Settings::default().with_threads(1).with_memory(32);
    let choice =
        Bot::new(settings.clone().with_time(SEARCH_TIME)).choose(&game, seat, rng, &Stop::new());
    let bot = Player::Computer(settings.with_nodes(choice.context("the bot has no move")?.nodes));
    let mut table = Table::seating(kind.start(), vec![bot; game.seats().len()], 1)?;
    table.act_all(moves)?;
    Ok(table)
}

fn same_record(browser: &mut Browser) -> Result<Figure> {
    let (games, mut differing) = (stock_games().collect::<Vec<_>>(), Vec::new());
    for (kind, seed) in games.iter().flat_map(|kind| (1..=SEEDS).map(move |seed| (kind, seed))) {
        let bots = vec!["bot:easy".parse()?; kind.start().seats().len()];
        let mut table = Table::seating(kind.start(), bots, seed)?;
        let on_site = browser.ask("play-out", table.record().into())?;
        Computers::new().play_on(&mut table, usize::MAX, &Stop::new());
        if on_site != table.record() {
            differing.push(format!("; not {} with seed {seed}", kind.info().name));
        }
    }
    let played = games.len() * SEEDS as usize;
    let detail = format!("{played} whole games, {SEEDS} of each{}", differing.concat());
    Ok(Figure::exact(1.0 - differing.len() as f64 / played as f64, detail))
}

struct Browser {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Browser {
    fn start() -> Result<Self> {
        let script = repository().join("tests/browser/run");
        let process = Command::new(script)
            .arg("measure")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut process = process.context("cannot run tests/browser/run")?;
        let answers = BufReader::new(process.stdout.take().context("the browser has no output")?);
        Ok(Self { process, answers })
    }

    fn ask(&mut self, question: &str, details: Value) -> Result<Value> {
        let input = self.process.stdin.as_mut().context("the browser has no input")?;
        writeln!(input, "{}", json!([question, details]))?;
        let mut answer = String::new();
        ensure!(self.answers.read_line(&mut answer)? > 0, "the browser ended without an answer");
        Ok(serde_json::from_str(&answer)?)
    }

    /// The `seconds` or `bytes` that a newcomer's first move takes.
    fn first_move(&mut self, unit: &str) -> Result<f64> {
        let opening = json!({"game": "lines-of-action", "places": ["b1", "b3"]});
        self.ask("first-move", opening)?[unit].as_f64().context("the answer has no figure")
    }
}

impl Drop for Browser {
    /// Waiting closes its input, at which it ends.
    fn drop(&mut self) {
        let _ = self.process.wait();
    }
}
