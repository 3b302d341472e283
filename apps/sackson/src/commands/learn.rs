//! `learn` and `puzzles`.

use super::full_screen;
use crate::arguments::GameArgs;
use crate::{line_mode, output};
use anyhow::Result;
use game_session::{Coach, CoachRequest, Puzzle};

#[derive(clap::Args)]
pub(crate) struct LearnArgs {
    /// The game, as `sackson list` names it
    game: String,
    /// Solve the game's puzzles instead
    #[arg(long)]
    puzzles: bool,
    /// Begin with this lesson or puzzle
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    from: u16,
    /// Read one move or command per line, and do not go full-screen
    #[arg(long)]
    plain: bool,
}

#[derive(clap::Args)]
#[command(after_help = "To solve the puzzles that come with a game: sackson learn GAME --puzzles")]
pub(crate) struct PuzzlesArgs {
    #[command(flatten)]
    game: GameArgs,
    /// How many to find
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    count: u16,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn learn(args: &LearnArgs) -> Result<()> {
    let begin = if args.puzzles { Coach::puzzles } else { Coach::lessons };
    let mut coach = begin(game_registry::find(&args.game)?)?;
    coach.handle(CoachRequest::Select { index: usize::from(args.from) - 1 })?;
    if !args.plain && full_screen::is_possible() {
        full_screen::study(coach, None)
    } else {
        line_mode::exercise(coach)
    }
}

pub(crate) fn mine(args: &PuzzlesArgs) -> Result<()> {
    let (start, count) = (args.game.start()?, usize::from(args.count));
    let progress = output::counting_bar(args.count.into(), "puzzles");
    let stop = crate::interrupt::stop_on_interrupt()?;
    let puzzles = Puzzle::mine(&start, (count, args.game.seed()), &stop, |found| {
        progress.set_position(found as u64)
    });
    progress.finish_and_clear();
    let puzzles = puzzles?;
    if puzzles.len() < count {
        let cause = if stop.is_raised() {
            "before it was interrupted"
        } else {
            "and then none in many games"
        };
        output::warn(format_args!("found only {} of {count}, {cause}", puzzles.len()));
    }
    if args.json {
        // One to a line, since a game keeps this as a file.
        let lines = puzzles.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
        return output::print(format_args!("[\n{}\n]", lines.join(",\n")));
    }
    (1..).zip(&puzzles).try_for_each(|(number, Puzzle { position, plies, line, .. })| {
        let length = format!("{plies} {}", if *plies == 1 { "ply" } else { "plies" });
        output::print(format_args!(
            "{number}. {position}\n   A win in {length}: {}",
            line.join(" ")
        ))
    })
}
