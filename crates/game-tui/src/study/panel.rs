//! Beside the board: the coach's words, and then the exercises, or the plot, lines and moves.

use super::plot;
use crate::canvas::{Canvas, flow, scrolled_to, take_top};
use crate::command::Command;
use crate::input::Target;
use crate::text::{cells, wrap};
use game_core::View;
use game_session::{Coaching, ListedMove, ReviewState};
use ratatui::layout::Rect;
use ratatui::text::Line;

/// The list of moves keeps this many rows, if the lines have to go for it.
const FEWEST_ROWS: u16 = 4;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, coaching: &Coaching, view: &View) {
    let theme = canvas.theme;
    let style = match coaching.is_good {
        Some(true) => theme.accent(),
        Some(false) => theme.alarm(),
        None => theme.strong(),
    };
    let mut words = wrap(&coaching.heading, area.width, style);
    words.extend(wrap(&coaching.words, area.width, theme.plain()));
    let note = coaching.review.as_ref().and_then(|it| it.note.as_ref()).filter(|it| !it.is_empty());
    words.extend(
        note.into_iter()
            .flat_map(|it| wrap(&format!("# {it}"), area.width, theme.plain().italic())),
    );
    // Most words fit in this, so that what is below them holds still.
    words.resize(words.len().max(usize::from(area.height / 4)), Line::default());
    let mut area = canvas.lines(area, words);
    match &coaching.review {
        Some(review) => {
            plot::draw(canvas, &mut area, review, view);
            draw_lines(canvas, &mut area, review);
            draw_moves(canvas, area, review);
        }
        None => draw_exercises(canvas, area, coaching),
    }
}

fn draw_exercises(canvas: &mut Canvas, mut area: Rect, coaching: &Coaching) {
    take_top(&mut area, 1);
    let current = coaching.exercises.iter().position(|it| it.current).unwrap_or(0);
    let first = scrolled_to(0, current + 1, area.height).min(current);
    for (spot, (index, it)) in area.rows().zip(coaching.exercises.iter().enumerate().skip(first)) {
        let style = if it.current { canvas.theme.strong() } else { canvas.theme.faint() };
        let sign = if it.solved {
            '✓'
        } else if it.current {
            '·'
        } else {
            ' '
        };
        canvas.line(spot, Line::styled(format!("{sign} {}. {}", index + 1, it.title), style));
        canvas.hits.add(spot, Target::Command(Command::Select(index)));
    }
}

fn draw_lines(canvas: &mut Canvas, area: &mut Rect, review: &ReviewState) {
    let lines = review.lines.as_deref().unwrap_or_default();
    let wanted = if review.moves.is_empty() { 0 } else { FEWEST_ROWS };
    let rows = area.height.saturating_sub(wanted).min(4);
    if rows < 2 || review.movers.is_empty() {
        return;
    }
    let mut area = take_top(area, rows);
    let title = if review.lines.is_some() { "Best lines" } else { "Best lines…" };
    canvas.line(take_top(&mut area, 1), canvas.heading(title, area.width));
    for (spot, (index, line)) in area.rows().zip(lines.iter().enumerate()) {
        let key = ratatui::text::Span::styled(format!("{} ", index + 1), canvas.theme.accent());
        let words = format!("{}: {}", line.words, line.moves.join(" "));
        canvas.line(spot, Line::from_iter([key, words.into()]));
        canvas.hits.add(spot, Target::Command(Command::Line(index)));
    }
}

/// The move as the list has it. `depth` is that of the move before, and `next` of the one after.
fn label(listed: &ListedMove, depth: usize, next: usize) -> String {
    let opens = "(".repeat(listed.depth.saturating_sub(depth));
    let needs_number = listed.depth != depth || !listed.number.ends_with("...");
    let number = if needs_number { format!("{} ", listed.number) } else { String::new() };
    let sign = listed.verdict.map_or("", |verdict| verdict.sign());
    let noted = if listed.note.is_empty() { "" } else { "#" };
    format!(
        "{opens}{number}{}{sign}{noted}{}",
        listed.text,
        ")".repeat(listed.depth.saturating_sub(next))
    )
}

fn draw_moves(canvas: &mut Canvas, mut area: Rect, review: &ReviewState) {
    let moves = &review.moves;
    if moves.is_empty() || area.height < 2 {
        return;
    }
    canvas.line(take_top(&mut area, 1), canvas.heading("Moves", area.width));
    let depth = |index: Option<usize>| index.and_then(|it| moves.get(it)).map_or(0, |it| it.depth);
    let labelled =
        |(index, it): (usize, _)| label(it, depth(index.checked_sub(1)), depth(Some(index + 1)));
    let labels: Vec<String> = moves.iter().enumerate().map(labelled).collect();
    let spots = flow(labels.iter().map(|label| cells(label.chars().count())), area.width, 1);
    let current = moves.iter().position(|it| it.node == review.node).map_or(0, |it| spots[it].y);
    let last = spots.last().map_or(0, |spot| spot.y);
    let first = current.saturating_sub(area.height / 2).min((last + 1).saturating_sub(area.height));
    for ((listed, label), spot) in moves.iter().zip(labels).zip(spots) {
        let Some(row) = spot.y.checked_sub(first).filter(|&row| row < area.height) else {
            continue;
        };
        let spot = Rect { x: area.x + spot.x, y: area.y + row, ..spot };
        let style = match listed {
            _ if listed.node == review.node => canvas.theme.selected(),
            ListedMove { verdict: Some(_), .. } => canvas.theme.alarm(),
            ListedMove { depth: 1.., .. } => canvas.theme.faint(),
            _ => canvas.theme.plain(),
        };
        canvas.line(spot, Line::styled(label, style));
        canvas.hits.add(spot, Target::Command(Command::Go(listed.node)));
    }
}
