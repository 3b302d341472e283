use crate::arguments::GameArgs;
use crate::output::{self, BOLD, styled};
use anyhow::Result;
use game_core::Info;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    print_rules(args.game.start()?.info())
}

/// Prints the rules page as it is written, with its headings in bold.
pub(crate) fn print_rules(info: &Info) -> Result<()> {
    let line = |line: &str| {
        if line.starts_with('#') {
            styled(BOLD, line)
        } else if line.starts_with("```") {
            styled(output::FAINT, line)
        } else {
            line.to_owned()
        }
    };
    output::print(info.rules.lines().map(line).collect::<Vec<_>>().join("\n"))
}
