//! Each seat's chances through the game, as rows of bars.

use crate::canvas::{Canvas, take_left, take_top};
use crate::command::Command;
use crate::input::Target;
use crate::text::cells;
use game_core::{View, capitalize};
use game_session::{ListedMove, ReviewState};
use ratatui::layout::Rect;
use ratatui::text::Line;

const BARS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// The start of a seat's name, and its chances now: `Whi  55% `.
const LABEL: u16 = 9;
const WIDEST_BAR: usize = 4;

/// Draws at the top of `area`, if there is room, and takes that off it.
pub(super) fn draw(canvas: &mut Canvas, area: &mut Rect, review: &ReviewState, view: &View) {
    let moves: Vec<&ListedMove> = review.moves.iter().filter(|it| it.depth == 0).collect();
    let seats = cells(view.seats.len());
    let height = (area.height.saturating_sub(10) / seats).clamp(1, 3);
    let is_judged = review.left > 0 || !review.first_chances.is_empty();
    if !is_judged || area.height < seats * height + 2 {
        return;
    }
    canvas.line(take_top(area, 1), canvas.heading("Chances", area.width));
    let columns = usize::from(area.width.saturating_sub(LABEL)).min(moves.len() * WIDEST_BAR);
    // Where moves share a column, it shows the one on the board or else the worst.
    let shown = (0..columns).filter_map(|column| {
        let first = column * moves.len() / columns;
        let shared = &moves[first..((column + 1) * moves.len() / columns).max(first + 1)];
        shared.iter().copied().max_by_key(|it| (it.node == review.node, it.verdict))
    });
    let shown: Vec<&ListedMove> = shown.collect();
    let now = moves.iter().find(|it| it.node == review.node).map(|it| &it.chances);
    let now = now.or(review.note.is_none().then_some(&review.first_chances));
    for (seat, info) in view.seats.iter().enumerate() {
        let (mut rows, style) = (take_top(area, height), canvas.theme.voice(info.color));
        let percent = now.and_then(|it| it.get(seat)).map(|it| format!("{:3.0}%", 100.0 * it));
        let label = format!("{:3.3} {}", capitalize(info.name), percent.unwrap_or_default());
        let margin = take_left(&mut rows, LABEL);
        canvas
            .line(Rect { y: margin.bottom() - 1, height: 1, ..margin }, Line::styled(label, style));
        for (column, listed) in rows.columns().zip(&shown) {
            let eighths =
                listed.chances.get(seat).map(|it| (it * f32::from(8 * height)).round().max(1.0));
            for (level, spot) in column.rows().rev().enumerate() {
                let bar = BARS[(eighths.unwrap_or(0.0) as usize).saturating_sub(8 * level).min(8)];
                let style = if listed.node == review.node { canvas.theme.accent() } else { style };
                canvas.line(spot, Line::styled(bar, style));
            }
            canvas.hits.add(column, Target::Command(Command::Go(listed.node)));
        }
    }
    let mut signs = take_top(area, 1);
    take_left(&mut signs, LABEL);
    for (spot, listed) in signs.columns().zip(&shown) {
        let sign =
            if listed.node == review.node { "^" } else { listed.verdict.map_or(" ", |_| "?") };
        canvas.line(spot, Line::styled(sign, canvas.theme.alarm()));
    }
}
