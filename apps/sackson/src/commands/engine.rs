//! The engine's side of the Universal Game Interface.

use crate::arguments::{GameArgs, PLAYER_HELP, check_model};
use crate::input::{Input, read_line};
use crate::output;
use anyhow::{Context, Result, anyhow, bail, ensure};
use game_core::{OptionKind, Rng, Seat, Seats, Turn, quote};
use game_registry::{AnyGame, GameKind};
use game_search::{Bot, Settings, Stop};
use game_table::Table;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// With a clock, a move gets this fraction of what is left, and half of the increment.
const CLOCK_SHARE: u32 = 25;

#[derive(clap::Args)]
#[command(after_help = PLAYER_HELP)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The computer that plays, within the limits that `go` gives
    #[arg(long, default_value = "bot")]
    player: String,
}

struct Engine {
    kind: &'static GameKind,
    options: Vec<(String, String)>,
    /// What `startpos` means, if not the game's own start.
    start: Option<String>,
    /// `None` after a `position` that was refused, so that no answer is given for the wrong one.
    game: Option<AnyGame>,
    settings: Settings,
    /// Gives each search a seed of its own.
    rng: Rng,
    search: Option<Search>,
}

struct Search {
    stop: Stop,
    is_endless: bool,
    thread: JoinHandle<()>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let game = args.game.start()?;
    check_fit(&game)?;
    let settings = args.player.parse()?;
    check_model(&game, &settings)?;
    let mut engine = Engine {
        kind: args.game.kind()?,
        options: args.game.options.clone(),
        start: args.game.position.clone(),
        game: Some(game),
        settings,
        rng: Rng::new(args.game.seed()),
        search: None,
    };
    loop {
        let answer = match read_line(&mut std::io::stdin().lock(), Table::LARGEST_RECORD)? {
            Input::Text(line) if line == "quit" => break engine.stop_search(),
            Input::Text(line) => engine.obey(&line.split(' ').collect::<Vec<_>>()),
            Input::TooLong => Err(anyhow!("the line is too long")),
            Input::End => break engine.finish_search(),
        };
        match answer {
            Ok(lines) => lines.iter().try_for_each(output::print)?,
            Err(error) => output::print(format_args!("info string error: {error:#}"))?,
        }
    }
    Ok(())
}

fn check_fit(game: &AnyGame) -> Result<()> {
    ensure!(
        game.seats().len() == 2 && !game.info().hidden_information && !meets_chance(game),
        "UGI is for games of two seats with no chance and nothing hidden, which {} is not",
        game.info().name
    );
    Ok(())
}

/// A game does not declare that it has chance, so a few random games look for it.
fn meets_chance(start: &AnyGame) -> bool {
    const GAMES: u64 = 4;
    const PLIES: usize = 100;
    (0..GAMES).any(|seed| {
        let mut rng = Rng::new(seed);
        let positions = std::iter::successors(Some(start.clone()), |game| {
            let mut next = game.clone();
            next.play(&game.random_next(&mut rng)?).ok().map(|()| next)
        });
        positions.take(PLIES).any(|game| game.waiting_for() == Some(Turn::Chance))
    })
}

impl Engine {
    /// Returns the lines to answer with.
    fn obey(&mut self, words: &[&str]) -> Result<Vec<String>> {
        match *words {
            ["ugi"] => return Ok(self.greeting()),
            ["isready"] => return Ok(vec!["readyok".to_owned()]),
            ["query", ref question @ ..] => return Ok(self.respond(&question.join(" "))),
            ["uginewgame"] => self.set_position(&["startpos"])?,
            ["setoption", "name", name, "value", value] => self.set_option(name, value)?,
            ["position", ref rest @ ..] => self.set_position(rest)?,
            ["go", ref limits @ ..] => self.go(limits).or_else(|error| {
                // The other side waits for a `bestmove`, whatever went wrong.
                output::print(format_args!("info string error: {error:#}\nbestmove none"))
            })?,
            ["stop"] => self.stop_search(),
            [""] => {}
            _ => bail!("unknown command {}", quote(&words.join(" "))),
        }
        Ok(Vec::new())
    }

    fn greeting(&self) -> Vec<String> {
        let mut lines = vec![format!(
            "id name sackson {} {}",
            env!("CARGO_PKG_VERSION"),
            self.kind.info().name
        )];
        lines.push("id author the sackson authors".to_owned());
        lines.push("option name hash type spin default 256 min 1 max 65536".to_owned());
        let cores = thread::available_parallelism().map_or(1, usize::from);
        lines.push(format!("option name threads type spin default {cores} min 1 max 256"));
        for spec in self.kind.options() {
            let (kind, values) = match &spec.kind {
                OptionKind::Number(range) => {
                    ("spin", format!(" min {} max {}", range.start(), range.end()))
                }
                _ => (
                    "combo",
                    spec.all_values()
                        .into_iter()
                        .flatten()
                        .map(|value| format!(" var {value}"))
                        .collect(),
                ),
            };
            lines.push(format!(
                "option name {} type {kind} default {}{values}",
                spec.name, spec.default
            ));
        }
        lines.push("ugiok".to_owned());
        lines
    }

    fn game(&self) -> Result<&AnyGame> {
        self.game.as_ref().context("the last position was refused")
    }

    /// The other side waits for a `response`, whatever went wrong. A game that cannot be followed is
    /// called over, with no result, or else it would be asked for moves for ever.
    fn respond(&self, question: &str) -> Vec<String> {
        match self.query(question) {
            Ok(answer) => vec![format!("response {answer}")],
            Err(error) => {
                let answer = match question {
                    "gameover" => "true",
                    "p1turn" => "false",
                    _ => "none",
                };
                vec![format!("info string error: {error:#}"), format!("response {answer}")]
            }
        }
    }

    fn query(&self, question: &str) -> Result<String> {
        let game = self.game()?;
        Ok(match (question, game.outcome().map(|outcome| outcome.winners())) {
            ("gameover", winners) => winners.is_some().to_string(),
            ("p1turn", _) => game.awaited().contains(Seat::FIRST).to_string(),
            ("result", None) => "none".to_owned(),
            ("result", Some(winners)) if winners == Seats::from(Seat::FIRST) => "p1win".to_owned(),
            ("result", Some(winners)) if winners == Seats::from(Seat::SECOND) => "p2win".to_owned(),
            ("result", Some(_)) => "draw".to_owned(),
            _ => bail!("unknown query {}; ask gameover, p1turn or result", quote(question)),
        })
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<()> {
        match name.to_ascii_lowercase().as_str() {
            "hash" => self.settings = self.settings.clone().with_memory(number(name, value)?),
            "threads" => self.settings = self.settings.clone().with_threads(number(name, value)?),
            _ => {
                let mut options = self.options.clone();
                options.retain(|(known, _)| !known.eq_ignore_ascii_case(name));
                options.push((name.to_owned(), value.to_owned()));
                let game = self.kind.set_up(&options, self.start.as_deref())?;
                check_fit(&game)?;
                check_model(&game, &self.settings)?;
                (self.game, self.options) = (Some(game), options);
            }
        }
        Ok(())
    }

    fn set_position(&mut self, words: &[&str]) -> Result<()> {
        self.game = None;
        let (start, moves) =
            words.split_at(words.iter().position(|&word| word == "moves").unwrap_or(words.len()));
        let mut game = match start {
            ["startpos"] => self.kind.set_up(&self.options, self.start.as_deref())?,
            ["fen", fields @ ..] => self.kind.set_up(&self.options, Some(&fields.join(" ")))?,
            _ => bail!("position needs `startpos` or `fen`"),
        };
        for text in moves.iter().skip(1) {
            game.play_text(text).with_context(|| quote(text))?;
        }
        ensure!(
            game.waiting_for() != Some(Turn::Chance),
            "chance is to move, which UGI cannot express"
        );
        self.game = Some(game);
        Ok(())
    }

    fn go(&mut self, limits: &[&str]) -> Result<()> {
        self.finish_search();
        let game = self.game()?.clone();
        let seat = game.awaited().first().context("no player is to move")?;
        let is_endless = limits.contains(&"infinite");
        let settings = if is_endless {
            self.settings.clone().with_time(Duration::MAX)
        } else {
            limited(self.settings.clone(), limits, seat)?
        };
        let (stop, mut rng) = (Stop::new(), Rng::new(self.rng.next_u64()));
        let flag = stop.clone();
        let thread = thread::spawn(move || {
            let started = Instant::now();
            let choice = Bot::new(settings).choose(&game, seat, &mut rng, &flag);
            let (nodes, time) =
                (choice.as_ref().map_or(0, |choice| choice.nodes), started.elapsed().as_millis());
            let text = choice
                .and_then(|choice| game.move_text(&choice.mv).ok())
                .unwrap_or_else(|| "none".to_owned());
            while is_endless && !flag.is_raised() {
                thread::park();
            }
            // The main thread notices a closed pipe at its own next line.
            let _ = output::print(format_args!(
                "info nodes {nodes} time {time} pv {text}\nbestmove {text}"
            ));
        });
        self.search = Some(Search { stop, is_endless, thread });
        Ok(())
    }

    fn stop_search(&mut self) {
        self.search.iter().for_each(|search| search.stop.raise());
        self.finish_search();
    }

    /// Waits for the answer to the last `go`, and stops the search only if it has no limit.
    fn finish_search(&mut self) {
        if let Some(Search { stop, is_endless, thread }) = self.search.take() {
            if is_endless {
                stop.raise();
                thread.thread().unpark();
            }
            thread.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause));
        }
    }
}

fn limited(mut settings: Settings, limits: &[&str], seat: Seat) -> Result<Settings> {
    let own = if seat == Seat::FIRST { "p1" } else { "p2" };
    let (mut clock, mut increment) = (None, Duration::ZERO);
    for pair in limits.chunks(2) {
        let &[name, value] = pair else { bail!("{} needs a value", quote(pair[0])) };
        // A clock that has run out may be negative.
        let time =
            || number::<i64>(name, value).map(|ms| Duration::from_millis(ms.max(1).unsigned_abs()));
        match name {
            "movetime" => settings = settings.with_time(less_margin(time()?)),
            "nodes" => settings = settings.with_nodes(number(name, value)?),
            "depth" => settings = settings.with_depth(number(name, value)?),
            _ if name.strip_prefix(own) == Some("time") => clock = Some(time()?),
            _ if name.strip_prefix(own) == Some("inc") => increment = time()?,
            "p1time" | "p2time" | "p1inc" | "p2inc" | "movestogo" => {}
            _ => bail!("unknown limit {}", quote(name)),
        }
    }
    Ok(match clock {
        Some(clock) => settings.with_time((clock / CLOCK_SHARE + increment / 2).min(clock / 2)),
        None => settings,
    })
}

/// The answer must arrive within `movetime`, and it takes a moment to stop and to send it.
fn less_margin(time: Duration) -> Duration {
    let margin = (time / 10).clamp(Duration::from_millis(5), Duration::from_millis(50));
    time - margin.min(time / 2)
}

fn number<T: std::str::FromStr>(name: &str, value: &str) -> Result<T> {
    value.parse().map_err(|_| anyhow!("{} needs a whole number, not {}", quote(name), quote(value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_ends_before_its_movetime() {
        for (movetime, micros) in [("0", 500), ("20", 15_000), ("100", 90_000), ("5000", 4_950_000)]
        {
            let settings = limited(Settings::default(), &["movetime", movetime], Seat::FIRST);
            assert_eq!(settings.unwrap().time(), Some(Duration::from_micros(micros)));
        }
    }
}
