use super::full_screen;
use crate::output;
use crate::report::PositionReport;
use anyhow::Result;
use game_core::Viewer;
use game_table::{Event, Table};
use serde::Serialize;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The record
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Print the game, and do not go full-screen
    #[arg(long)]
    plain: bool,
}

#[derive(Serialize)]
struct Report<'t> {
    #[serde(flatten)]
    position: PositionReport,
    moves: Vec<&'t str>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let table = game_table::load(&args.file)?;
    if args.json {
        let moves = table.events().iter().filter_map(Event::move_text).collect();
        output::print_json(&Report {
            position: PositionReport::new(table.game(), table.outcome()),
            moves,
        })
    } else if !args.plain && full_screen::is_possible() {
        full_screen::replay(table)
    } else {
        output::print(story(&table))
    }
}

fn story(table: &Table) -> String {
    let mut lines = vec![output::styled(output::BOLD, table.game().info().title)];
    for event in table.events() {
        let mut label = event
            .move_text()
            .map(|text| format!("{}. {text}", event.ply() + 1))
            .unwrap_or_default();
        for line in event.lines(Viewer::Spectator) {
            lines.push(format!(
                "{:20} {}",
                std::mem::take(&mut label),
                output::story_line(line, table.game().seats())
            ));
        }
        lines.extend(event.comments().iter().map(|comment| format!("{:20} # {comment}", "")));
    }
    lines.extend([String::new(), output::drawing(&table.view(Viewer::Spectator))]);
    lines.push(format!("Position: {}", table.game().position_text()));
    lines.join("\n")
}
