//! What one space of a grid shows: its tokens, its amount and its sign.

use super::tokens::Look;
use crate::text::{Lines, cells, width};
use game_core::{Mark, Place};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

impl Look<'_> {
    /// The lines to centre in a space, and an amount that is left to be written in its corner.
    pub(super) fn space(self, place: &Place, size: Size) -> (Lines, Option<String>) {
        let mut lines = self.picture(place, size);
        let mut amount = place.amount.map(|amount| amount.to_string());
        let is_crossed = place.mark == Some(Mark::Crossed);
        if lines.is_empty() {
            let style =
                if is_crossed { self.theme.faint().crossed_out() } else { self.theme.strong() };
            let text = match amount.take() {
                _ if is_crossed && !self.theme.color => "-".to_owned(),
                Some(amount) => amount,
                None if is_crossed => "╳".to_owned(),
                None if self.theme.color => String::new(),
                None => {
                    let owner = place.owner.and_then(|seat| self.seats.get(seat.index()));
                    owner.map_or("·".to_owned(), |seat| format!("{:.1}", seat.name))
                }
            };
            lines.push(Span::styled(text, style).into());
        }
        if size.height == 1 {
            let fits = |amount: &String| cells(lines[0].width()) + width(amount) <= size.width;
            let beside = amount.take().filter(fits);
            lines[0].spans.extend(beside.map(Span::raw));
        }
        if place.mark == Some(Mark::Circled) {
            let middle = (lines.len() - 1) / 2;
            ring(&mut lines[middle], size.width);
        }
        if place.mark == Some(Mark::Crowned) {
            let last = lines.len() - 1;
            lines[last].push_span(Span::styled("*", Style::new().bold()));
        }
        (lines, amount)
    }
}

/// Brackets around the line, or a star beside it where they do not fit.
fn ring(line: &mut Line<'static>, room: u16) {
    if line.width() == 0 {
        *line = Line::raw(" ");
    }
    // A line's own style would spread to the brackets.
    let own = std::mem::take(&mut line.style);
    line.spans.iter_mut().for_each(|span| span.style = own.patch(span.style));
    let bracket = |text| Span::styled(text, Style::new().bold());
    match room.saturating_sub(cells(line.width())) {
        0 => {}
        1 => line.spans.push(bracket("*")),
        _ => {
            line.spans.insert(0, bracket("("));
            line.spans.push(bracket(")"));
        }
    }
}
