use crate::arguments::{PositionArgs, duration};
use crate::output;
use crate::report::{move_texts, solution_json};
use anyhow::Result;
use game_core::capitalize;
use game_registry::AnyGame;
use game_search::{Settings, Solution, Stop, Verdict};
use std::time::Duration;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// Give up after this long
    #[arg(long, value_name = "D", default_value = "10s", value_parser = duration)]
    time: Duration,
    /// Look at most this many plies ahead
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=400))]
    depth: Option<u32>,
    /// Search on this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=256))]
    threads: Option<u32>,
    /// Use at most this much memory [default: 256]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..=65_536))]
    memory: Option<u32>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let game = args.position.position()?;
    let solution = game_search::solve(&game, &settings(args), &Stop::new())?;
    let line = move_texts(game.clone(), &solution.line)?;
    if args.json {
        return output::print_json(&solution_json(&game, &solution)?);
    }
    output::print(sentence(&game, &solution))?;
    if line.is_empty() { Ok(()) } else { output::print(output::wrap(&line.join(" "), "")) }
}

fn settings(args: &Args) -> Settings {
    let mut settings = Settings::default().with_time(args.time);
    if let Some(depth) = args.depth {
        settings = settings.with_depth(depth);
    }
    if let Some(threads) = args.threads {
        settings = settings.with_threads(threads as usize);
    }
    if let Some(mib) = args.memory {
        settings = settings.with_memory(mib as usize);
    }
    settings
}

fn sentence(game: &AnyGame, solution: &Solution) -> String {
    let plies = |count: u32| format!("{count} {}", if count == 1 { "ply" } else { "plies" });
    let result = capitalize(solution.verdict.name());
    match (solution.verdict, solution.plies) {
        (_, Some(count)) => {
            let bound = if solution.shortest { "" } else { "at most " };
            format!("{result} for {} in {bound}{}.", game.seat_name(solution.seat), plies(count))
        }
        (Verdict::Draw, _) => format!("{result}: neither side can force a win."),
        _ => format!("{result}: nobody can force a win within {}.", plies(solution.searched)),
    }
}
