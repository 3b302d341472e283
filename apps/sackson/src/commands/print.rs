use crate::arguments::{ForceArgs, assignment};
use crate::output;
use anyhow::Result;
use game_table::OutputKind;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game, as `sackson list` names it
    game: String,
    /// Set a game option; `sackson rules GAME` explains them
    #[arg(long = "set", value_name = "KEY=VALUE", value_parser = assignment)]
    options: Vec<(String, String)>,
    /// The HTML file to write [default: GAME.html]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    force: ForceArgs,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let kind = game_registry::find(&args.game)?;
    let start = kind.set_up(&args.options, None)?;
    let path = args.out.clone().unwrap_or_else(|| format!("{}.html", kind.info().name).into());
    args.force.check(OutputKind::PRINTED_SET, &path)?;
    let html = game_web::printed_set(kind, &start).map_err(anyhow::Error::msg)?;
    args.force.write(OutputKind::PRINTED_SET, &path, &html)?;
    output::note(format_args!(
        "The set is in {}. Open it in a browser, and print it.",
        path.display()
    ));
    Ok(())
}
