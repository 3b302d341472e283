//! `review` and `analyse`.

use super::full_screen;
use crate::arguments::{PositionArgs, RecordArgs};
use crate::output::{self, BOLD, styled};
use anyhow::Result;
use game_core::capitalize;
use game_search::Stop;
use game_session::{Coach, ReviewedMove};
use game_table::Table;
use serde_json::json;

const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const PLOT_WIDTH: usize = 64;

#[derive(clap::Args)]
pub(crate) struct AnalyseArgs {
    #[command(flatten)]
    position: PositionArgs,
}

pub(crate) fn run(args: &RecordArgs) -> Result<()> {
    let (path, table) = args.load()?;
    if !args.json && !args.plain && full_screen::is_possible() {
        return full_screen::study(Coach::review(table, None)?, Some(path));
    }
    let count = table
        .events()
        .iter()
        .filter(|it| it.as_move().is_some() && it.actor().seat().is_some())
        .count();
    let progress = output::counting_bar(count as u64, "moves");
    let moves = game_session::review(&table, &Stop::new(), |left| {
        progress.set_position((count - left) as u64)
    });
    progress.finish_and_clear();
    let summaries = game_session::Summary::of_game(table.game().seats(), &moves);
    if args.json {
        let seats: Vec<&str> = table.game().seats().iter().map(|seat| seat.name).collect();
        return output::print_json(
            &json!({ "game": table.game().info().name, "seats": seats, "moves": moves, "summaries": summaries }),
        );
    }
    output::print(styled(BOLD, table.game().info().title))?;
    output::print(table.view(game_core::Viewer::Spectator).status)?;
    print_plot(&table, &moves)?;
    print_turning_points(&moves)?;
    output::print("")?;
    summaries
        .iter()
        .filter(|it| it.moves > 0)
        .try_for_each(|it| output::print(output::wrap(&it.words, "  ")))
}

fn print_plot(table: &Table, moves: &[ReviewedMove]) -> Result<()> {
    let chosen: Vec<&ReviewedMove> = moves.iter().filter(|it| it.seat != "chance").collect();
    if chosen.is_empty() {
        return Ok(());
    }
    let columns = || chosen.chunks(chosen.len().div_ceil(PLOT_WIDTH));
    output::print("\nChances after each move")?;
    for (index, seat) in table.game().seats().iter().enumerate() {
        let last = columns().filter_map(|column| column.last()?.chances.get(index));
        let bars: String = last.map(|chance| BARS[((chance * 8.0) as usize).min(7)]).collect();
        output::print(format_args!(
            "{:>11} {}",
            seat.name,
            styled(output::seat_style(seat), bars)
        ))?;
    }
    let sign = |column: &[&ReviewedMove]| {
        if column.iter().any(|it| it.verdict.is_some()) { '?' } else { ' ' }
    };
    output::print(format!("{:11} {}", "", columns().map(sign).collect::<String>()).trim_end())
}

fn print_turning_points(moves: &[ReviewedMove]) -> Result<()> {
    if moves.iter().all(|it| it.verdict.is_none()) {
        return output::print(output::wrap(&ReviewedMove::without_verdicts(moves), ""));
    }
    for reviewed @ ReviewedMove { number, text, seat, words, .. } in moves {
        let Some(verdict) = reviewed.verdict else { continue };
        let turn = if reviewed.turned { " The game turns here." } else { "" };
        let heading = format!("{number} {text} by {seat} is {}.{turn}", verdict.words());
        let better = reviewed.best.as_ref().zip(reviewed.better.as_ref());
        let better = better.map(|(best, seen)| format!("\n  Better was {best}: {}", seen.words));
        let forced = reviewed.forced.as_ref().filter(|forced| forced.line.len() > 1);
        let line = forced.map(|forced| format!("\n  The line: {}", forced.line.join(" ")));
        let words = format!("  {words}{}{}", line.unwrap_or_default(), better.unwrap_or_default());
        let lines: Vec<String> = words.lines().map(|line| output::wrap(line, "  ")).collect();
        output::print(format_args!("\n{}\n{}", styled(BOLD, heading), lines.join("\n")))?;
    }
    match moves.iter().filter(|it| it.unjudged).count() {
        0 => Ok(()),
        count => output::print(format_args!(
            "\nThe review has too little to judge {count} of the other moves by."
        )),
    }
}

/// Without a terminal, it prints the best lines.
pub(crate) fn analyse(args: &AnalyseArgs) -> Result<()> {
    let table = Table::seating(args.position.position()?, [], args.position.game.seed())?;
    let mut coach = Coach::review(table, None)?;
    if full_screen::is_possible() {
        return full_screen::study(coach, None);
    }
    while let Some(work) = coach.next_work() {
        coach.take(work.run(&Stop::new()));
    }
    output::print(output::drawing(&coach.state().view))?;
    let mut lines = coach.coaching().review.and_then(|it| it.lines).into_iter().flatten();
    lines.try_for_each(|line| {
        output::print(output::wrap(
            &format!("{}: {}", capitalize(&line.words), line.moves.join(" ")),
            "  ",
        ))
    })
}
