//! `moves`, `show` and `perft`.

use crate::arguments::{ForceArgs, GameArgs, PositionArgs};
use crate::output;
use crate::report::PositionReport;
use anyhow::Result;
use game_core::Viewer;
use game_table::OutputKind;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct MovesArgs {
    #[command(flatten)]
    position: PositionArgs,
}

#[derive(clap::Args)]
pub(crate) struct ShowArgs {
    #[command(flatten)]
    position: PositionArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also save a picture of it in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArgs,
}

#[derive(clap::Args)]
pub(crate) struct PerftArgs {
    #[command(flatten)]
    game: GameArgs,
    /// The length of the sequences
    #[arg(value_parser = clap::value_parser!(u32).range(..=1000))]
    depth: u32,
}

pub(crate) fn moves(args: &MovesArgs) -> Result<()> {
    let game = args.position.position()?;
    let mut lines = game
        .legal_moves()
        .iter()
        .map(|mv| Ok(game.move_text(mv)? + "\n"))
        .collect::<Result<Vec<_>>>()?;
    lines.sort_unstable();
    output::prompt(lines.concat())
}

pub(crate) fn show(args: &ShowArgs) -> Result<()> {
    let game = args.position.position()?;
    if let Some(path) = &args.svg {
        let svg = game_web::svg(&game.view(Viewer::Spectator)).map_err(anyhow::Error::msg)?;
        args.force.write(OutputKind::PICTURE, path, &svg)?;
    }
    if args.json {
        return output::print_json(&PositionReport::new(&game, game.outcome()));
    }
    output::print(format_args!(
        "{}\nPosition: {}",
        output::drawing(&game.view(Viewer::Spectator)),
        game.position_text()
    ))
}

pub(crate) fn perft(args: &PerftArgs) -> Result<()> {
    output::print(args.game.start()?.perft(args.depth))
}
