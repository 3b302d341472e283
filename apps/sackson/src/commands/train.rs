use crate::arguments::{GameArgs, duration};
use crate::output;
use anyhow::{Result, bail, ensure};
use game_core::quote;
use game_search::{Bot, Settings};
use game_train::{Ending, Kept, Progress, Stage, Tally, Training, Verdict};
use indicatif::{HumanCount, ProgressBar, ProgressStyle};
use std::path::PathBuf;
use std::time::Duration;

/// The columns of the plot from 0 to 100%.
const PLOT_WIDTH: usize = 40;

#[derive(clap::Args)]
#[command(mut_arg("position", |it| it.hide(true)))]
#[command(mut_arg("seed", |it| it.help("Seed the first weights and the games; timing still makes runs differ")))]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Train for this long in all
    #[arg(long, value_name = "D", default_value = "5m", value_parser = duration)]
    time: Duration,
    /// Where the model goes. One that is there is trained further [default: GAME.model]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Use this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    ensure!(
        args.game.position.is_none(),
        "a model learns the whole game, so train takes no --position"
    );
    let game = args.game.start()?;
    let out = args.out.clone().unwrap_or_else(|| format!("{}.model", game.info().name).into());
    let mut training = Training::open(game.clone(), &out, args.time, args.game.seed())?;
    if let Some(threads) = args.threads {
        training = training.with_threads(threads.into());
    }
    let name = out.display().to_string();
    let beginning = match training.progress().elapsed {
        Duration::ZERO if training.has_last_model() => format!("Going on from {}.", quote(&name)),
        Duration::ZERO => "Starting from nothing.".to_owned(),
        elapsed => format!("Resuming at {}.", clock(elapsed)),
    };
    let (title, time) = (game.info().title, clock(args.time));
    output::print(format_args!("Training {title} for {time}. {beginning}\n"))?;
    output::print(format_args!(
        "{:>7} {:>10}  score against the bot without a model; | is par",
        "time", "games"
    ))?;

    let Some(Ending { kept, worth }) = train_with_plot(&training, args.time)? else {
        bail!("stopped; the same command goes on from here");
    };
    let whereabouts = match kept {
        Kept::First => format!("The model is in {name}."),
        Kept::New(verdict) => {
            format!(
                "It outscored the last model, with {}, and takes its place in {name}.",
                in_words(verdict)
            )
        }
        Kept::Last(verdict) => {
            format!(
                "It did not clearly beat the last model, with {}, so {name} is unchanged.",
                in_words(verdict)
            )
        }
    };
    output::print(format_args!("\n{whereabouts}\n{}", advice(&name, worth)))?;
    let has_own = game.info().has_model
        && Bot::new(Settings::default()).true_settings(&game).wants_shipped_model();
    if worth.is_win() && has_own {
        output::print(
            "Plain `bot` has the game's own model, which may be stronger; `sackson match` tells.",
        )?;
    }
    Ok(())
}

/// Only a model that has won its match is recommended.
fn advice(name: &str, worth: Verdict) -> String {
    let result = format!("the bot without a model, with {}", in_words(worth));
    let more = "It needs longer: the same command trains it further.";
    if worth.is_win() {
        format!("{name} beat {result}.\nSeat it as bot:model={name}")
    } else if worth.is_loss() {
        format!("{name} is weaker than {result}.\n{more}")
    } else {
        format!("{name} has not proved stronger than {result}.\n{more}")
    }
}

fn train_with_plot(training: &Training, time: Duration) -> Result<Option<Ending>> {
    let stop = crate::interrupt::stop_on_interrupt()?;
    let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg}")?;
    let (bar, mut plotted) = (ProgressBar::new(time.as_millis() as u64).with_style(style), 0);
    let ending = training.run(&stop, &mut |progress: &Progress| {
        for stage in &progress.stages[plotted..] {
            // Training goes on though nobody reads its output.
            let _ = bar.suspend(|| output::print(plot_line(stage)));
        }
        plotted = progress.stages.len();
        bar.set_position(progress.elapsed.as_millis() as u64);
        bar.set_prefix(time_and_games(progress.elapsed, progress.games));
        bar.set_message(format!("{} left", clock(time.saturating_sub(progress.elapsed))));
    });
    bar.finish_and_clear();
    Ok(ending?)
}

fn plot_line(&Stage { elapsed, games, tally }: &Stage) -> String {
    let column = |share: f64| (share * PLOT_WIDTH as f64).round() as usize;
    let mut bar: Vec<char> =
        (0..PLOT_WIDTH).map(|at| if at < column(tally.score) { '█' } else { '·' }).collect();
    bar.insert(column(tally.par), '|');
    let (bar, percent) = (String::from_iter(bar), 100.0 * tally.score);
    format!("{}  {bar} {percent:3.0}% of {}", time_and_games(elapsed, games), tally.games)
}

fn time_and_games(elapsed: Duration, games: u64) -> String {
    format!("{:>7} {:>10}", clock(elapsed), HumanCount(games).to_string())
}

fn in_words(Verdict { tally, interval: (low, high) }: Verdict) -> String {
    let Tally { games, score, par } = tally;
    let [score, low, high, par] = [score, low, high, par].map(|share| 100.0 * share);
    format!("{score:.0}% ({low:.0}–{high:.0}%; par {par:.0}%) in {games} games")
}

fn clock(time: Duration) -> String {
    let seconds = time.as_secs_f64().round() as u64;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_model_that_has_won_its_match_is_recommended() {
        for (score, interval, words, is_recommended) in [
            (0.1, (0.03, 0.3), "is weaker than", false),
            (0.6, (0.39, 0.78), "has not proved stronger", false),
            (0.8, (0.58, 0.92), "beat the bot without a model, with 80% (58–92%", true),
        ] {
            let told =
                advice("m", Verdict { tally: Tally { games: 20, score, par: 0.5 }, interval });
            assert!(told.contains(words) && told.contains("Seat it") == is_recommended, "{told}");
        }
    }
}
