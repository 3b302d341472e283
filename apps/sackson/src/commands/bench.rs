use crate::arguments::{GameArgs, duration};
use crate::output;
use anyhow::{Context, Result};
use game_core::Rng;
use game_search::{Bot, Settings, Speed};
use serde_json::json;
use std::time::Duration;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Measure for this long in all
    #[arg(long, value_name = "D", default_value = "2s", value_parser = duration)]
    time: Duration,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let game = args.game.start()?;
    let mut rng = Rng::new(args.game.seed());
    let speed = Speed::measure(&game, args.time, &mut rng).context("the game is over")?;
    if args.json {
        return output::print_json(&json!({
            "game": game.info().name,
            "playouts_per_second": speed.playouts_per_second,
            "plies_per_second": speed.plies_per_second,
            "simulations_per_second": speed.simulations_per_second,
        }));
    }
    output::print(format_args!("{}, each second on one thread:", game.info().title))?;
    for (rate, what) in [
        (speed.playouts_per_second, "random games"),
        (speed.plies_per_second, "plies of those games"),
        (speed.simulations_per_second, "mcts simulations"),
    ] {
        let rate = indicatif::HumanCount(rate.round() as u64).to_string();
        output::print(format_args!("{rate:>13} {what}"))?;
    }
    if let Some(shortfall) = Bot::new(Settings::default()).try_out(&game, &mut rng) {
        output::print(format_args!("The game is too slow for `bot`, which {shortfall}."))?;
    }
    Ok(())
}
