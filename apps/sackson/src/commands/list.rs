use crate::output::{self, BOLD, styled};
use crate::report::game_json;
use anyhow::Result;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let games = game_registry::games();
    if args.json {
        return output::print_json(&games.into_iter().map(game_json).collect::<Vec<_>>());
    }
    let width = games.iter().map(|kind| kind.info().name.len()).max().unwrap_or(0);
    let indent = " ".repeat(width + 2);
    for kind in games {
        let info = kind.info();
        let inventors = if info.inventors.is_empty() {
            String::new()
        } else {
            format!(", by {}", info.inventors)
        };
        let about = format!(
            "{}{inventors}; {}. {} {}",
            info.title,
            game_table::players_in_words(kind),
            info.summary,
            styled(
                output::FAINT,
                [info.demands(), info.citation()].join(". ").trim_matches(['.', ' '])
            )
        );
        output::print(output::wrap(
            &format!("{}  {about}", styled(BOLD, format!("{:width$}", info.name))),
            &indent,
        ))?;
    }
    Ok(())
}
