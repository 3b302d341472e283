//! The rows under the board: a question, buttons, and a line for typing or for a remark.

use crate::canvas::{Canvas, flow, row, take_left, take_top};
use crate::command::Command;
use crate::input::Target;
use crate::text::{Lines, cells, tail, width, wrap};
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

#[derive(Clone, Debug)]
pub(crate) struct Button {
    pub(crate) label: String,
    pub(crate) target: Target,
}

impl Button {
    pub(crate) fn command(label: impl Into<String>, command: Command) -> Self {
        Self { label: label.into(), target: Target::Command(command) }
    }
}

#[derive(Debug, Default)]
pub(crate) enum Footer {
    #[default]
    None,
    /// Shown if there is room.
    Remark(String),
    /// Something that was refused or done, which must be seen.
    Notice(String),
    Typing {
        typed: String,
        completions: Vec<String>,
    },
}

#[derive(Debug, Default)]
pub(crate) struct Prompt {
    /// What stands out above the question, such as an offer.
    pub(crate) aside: String,
    pub(crate) question: String,
    pub(crate) buttons: Vec<Button>,
    pub(crate) footer: Footer,
}

impl Prompt {
    pub(super) fn draw(&self, canvas: &mut Canvas, mut area: Rect, focus: Option<&Target>) {
        let theme = canvas.theme;
        let bar = take_left(&mut area, 2);
        let mut text = wrap(&self.aside, area.width, theme.alarm());
        text.extend(wrap(&self.question, area.width, theme.strong()));
        let footer = self.footer_lines(canvas, area.width);
        // Two columns are kept for the arrows that show when there are more rows of buttons.
        let widths = self.buttons.iter().map(|button| width(&button.label) + 4);
        let spots = flow(widths, area.width - 2, 1);
        let button_rows = spots.last().map_or(0, |spot| spot.y + 1);

        let mut left = area.height;
        let mut grant = |wanted: u16| {
            let granted = wanted.min(left);
            left -= granted;
            granted
        };
        let is_urgent = matches!(self.footer, Footer::Notice(_) | Footer::Typing { .. });
        let mut footer_rows = grant(if is_urgent { cells(footer.len()).min(2) } else { 0 });
        let mut shown_rows = grant(button_rows.min(1));
        let text_rows = grant(cells(text.len()));
        shown_rows += grant(button_rows - shown_rows);
        footer_rows += grant(cells(footer.len()) - footer_rows);

        let used = usize::from(text_rows + shown_rows + footer_rows);
        canvas.lines(bar, vec![Line::styled("▌", theme.accent()); used]);
        canvas.lines(take_top(&mut area, text_rows), text);
        self.draw_buttons(canvas, take_top(&mut area, shown_rows), &spots, focus);
        if let Footer::Typing { typed, .. } = &self.footer {
            let column = 2 + width(tail(typed, area.width - 3));
            canvas.caret = Some(Position::new(area.x + column, area.y));
        }
        canvas.lines(take_top(&mut area, footer_rows), footer);
    }

    fn footer_lines(&self, canvas: &Canvas, room: u16) -> Lines {
        match &self.footer {
            Footer::None => Vec::new(),
            Footer::Remark(remark) => wrap(remark, room, canvas.theme.plain()),
            Footer::Notice(notice) => wrap(notice, room, canvas.theme.alarm()),
            Footer::Typing { typed, completions } => vec![Line::from_iter([
                Span::styled("> ", canvas.theme.accent()),
                Span::styled(tail(typed, room - 3).to_owned(), canvas.theme.strong()),
                Span::styled(format!("   {}", completions.join("  ")), canvas.theme.faint()),
            ])],
        }
    }

    fn draw_buttons(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        spots: &[Rect],
        focus: Option<&Target>,
    ) {
        let focused = self.buttons.iter().position(|button| Some(&button.target) == focus);
        let wanted = focused.map_or(0, |index| spots[index].y);
        // By whole pages, so that buttons do not slide under the mouse.
        let first = wanted - wanted % area.height.max(1);
        for (index, (button, spot)) in self.buttons.iter().zip(spots).enumerate() {
            let y = (area.y + spot.y).saturating_sub(first);
            let mut spot_on_screen = Rect { x: area.x + spot.x, y, ..*spot };
            if (first..first + area.height).contains(&spot.y) {
                let (arrow, style) = match Some(index) == focused {
                    true => ('▸', canvas.theme.selected()),
                    false => (' ', canvas.theme.accent()),
                };
                canvas.line(
                    spot_on_screen,
                    Span::styled(format!("[{arrow}{} ]", button.label), style),
                );
            } else {
                spot_on_screen.width = 0;
            }
            canvas.hits.add(spot_on_screen, button.target.clone());
        }
        if spots.last().is_some_and(|last| last.y >= area.height) {
            let next = spots.iter().position(|spot| spot.y == first + area.height).unwrap_or(0);
            let arrow = Rect { x: area.right() - 2, width: 2, ..row(area, area.height.max(1) - 1) };
            canvas.line(arrow, Span::styled(" ▼", canvas.theme.accent()));
            canvas.hits.add(arrow, Target::Row(next));
        }
    }
}
