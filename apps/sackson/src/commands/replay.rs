use super::full_screen;
use crate::arguments::RecordArgs;
use crate::output;
use crate::report::PositionReport;
use anyhow::Result;
use game_core::Viewer;
use game_session::{Bookmark, Coach, CoachRequest, Pace, Session, StepTarget, StoryKind};
use game_table::{Event, Numbering, Table};
use serde::Serialize;

#[derive(Serialize)]
struct Report<'t> {
    #[serde(flatten)]
    position: PositionReport,
    moves: Vec<&'t str>,
    with_take_backs: bool,
}

pub(crate) fn run(args: &RecordArgs) -> Result<()> {
    let (path, table) = args.load()?;
    if args.json {
        let moves = table.events().iter().filter_map(Event::move_text).collect();
        output::print_json(&Report {
            position: PositionReport::new(table.game(), table.outcome()),
            moves,
            with_take_backs: table.is_played_with_take_backs(),
        })
    } else if !args.plain && full_screen::is_possible() {
        let mut coach = Coach::review(table, None)?;
        coach.handle(CoachRequest::Step { to: StepTarget::First })?;
        full_screen::study(coach, Some(path))
    } else {
        output::print(story(table))
    }
}

fn story(table: Table) -> String {
    let session = Session::at_one_screen(table, Pace::Prompted);
    let table = session.table();
    let mut numbering = Numbering::default();
    let numbered = table.events().iter().filter_map(|it| numbering.count(it).zip(it.move_text()));
    let texts: Vec<_> = numbered.collect();
    let mut lines = vec![output::styled(output::BOLD, table.game().info().title)];
    let mut told = 0;
    for line in session.story(Viewer::Spectator, &mut Bookmark::default()).lines {
        let label = match texts[told..line.moves] {
            [] => String::new(),
            [(number, text)] => format!("{number} {text}"),
            [(number, _), ..] => number.to_string(),
        };
        told = line.moves;
        let words = match line.kind {
            StoryKind::Comment => format!("# {}", line.words),
            _ => output::story_line(&line, table.game().seats()),
        };
        lines.push(format!("{label:20} {words}"));
    }
    lines.extend([String::new(), output::drawing(&table.view(Viewer::Spectator))]);
    lines.push(format!("Position: {}", table.game().position_text()));
    lines.join("\n")
}
