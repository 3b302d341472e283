//! A box over the screen, with text to read and perhaps a list to choose from or a line to type.

use crate::binding::Binding;
use crate::canvas::{Canvas, row, scrolled_to, take_bottom};
use crate::command::Command;
use crate::input::{Hits, Input, Target, row_after};
use crate::markdown;
use crate::text::{Lines, append, cells, tail, width, wrap, wrap_spans};
use crossterm::event::KeyCode;
use game_core::Info;
use game_registry::GameKind;
use game_session::OptionInForce;
use ratatui::layout::{Constraint, Position, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding};

const WIDEST: u16 = 90;
const TALLEST_BOARD: u16 = 20;
const CLOSE: Binding = Binding::key(KeyCode::Esc, "close", Command::Back);
const OK: Binding = Binding::key(KeyCode::Enter, "OK", Command::Confirm);

/// `A` is what its answer asks the screen to do.
pub(crate) struct Dialog<A> {
    title: String,
    text: String,
    body: Body<A>,
    /// The game whose boards the text has.
    kind: Option<&'static GameKind>,
    /// The first line in sight, and how many were in sight.
    first: usize,
    page: usize,
}

enum Body<A> {
    Markdown,
    Choice { items: Vec<(String, A)>, row: usize },
    Entry { typed: String, limit: usize, answer: fn(String) -> A },
}

impl<A> Dialog<A> {
    fn new(title: &str, text: impl Into<String>, body: Body<A>) -> Self {
        Self { title: title.to_owned(), text: text.into(), body, kind: None, first: 0, page: 1 }
    }

    pub(crate) fn page(title: &str, markdown: impl Into<String>) -> Self {
        Self::new(title, markdown, Body::Markdown)
    }

    pub(crate) fn rules(info: &Info) -> Self {
        Self::rules_in_force(info, &[])
    }

    /// The rules page, after what this table's options change in it.
    pub(crate) fn rules_in_force(info: &Info, options: &[OptionInForce]) -> Self {
        let changed = |it: &OptionInForce| {
            format!("At this table, `{}={}`: {}\n\n", it.name, it.value, it.words)
        };
        let changes: String = options.iter().map(changed).collect();
        let texts = [info.rules, info.primer, info.summary];
        let text = texts.into_iter().find(|text| !text.is_empty());
        let page = Self::page("Rules", changes + text.unwrap_or("This game has no rules page."));
        Self { kind: game_registry::find(info.name).ok(), ..page }
    }

    /// Plain text, with nothing to answer.
    pub(crate) fn message(title: &str, text: impl Into<String>) -> Self {
        Self::choice(title, text, Vec::new())
    }

    pub(crate) fn choice(title: &str, text: impl Into<String>, items: Vec<(String, A)>) -> Self {
        Self::new(title, text, Body::Choice { items, row: 0 })
    }

    pub(crate) fn entry(
        title: &str,
        text: impl Into<String>,
        (typed, limit): (String, usize),
        answer: fn(String) -> A,
    ) -> Self {
        Self::new(title, text, Body::Entry { typed, limit, answer })
    }

    /// Gives an open dialog the input. It closes when it is answered or dismissed.
    pub(crate) fn handle(slot: &mut Option<Self>, input: &Input) -> Option<A> {
        let dialog = slot.as_mut()?;
        let is_entry = matches!(dialog.body, Body::Entry { .. });
        let chosen = match (Command::asked(input, &[OK, CLOSE]), input) {
            (Some(Command::Back), _) | (_, Input::Control('q')) => return slot.take().and(None),
            (_, Input::Key(KeyCode::Char('q'))) if !is_entry => return slot.take().and(None),
            (_, Input::Click(Target::Row(row))) => Some(*row),
            (Some(_), _) => None,
            (None, _) => {
                dialog.edit(input);
                return None;
            }
        };
        match slot.take()?.body {
            Body::Markdown => None,
            Body::Choice { items, row } => Some(items.into_iter().nth(chosen.unwrap_or(row))?.1),
            Body::Entry { typed, answer, .. } => (!typed.trim().is_empty()).then(|| answer(typed)),
        }
    }

    fn edit(&mut self, input: &Input) {
        match (&mut self.body, input) {
            (Body::Choice { items, row }, _) => {
                *row = row_after(input, *row, items.len()).unwrap_or(*row);
            }
            (Body::Entry { typed, limit, .. }, _) => match input {
                Input::Key(KeyCode::Char(letter)) => append(typed, &letter.to_string(), *limit),
                Input::Paste(text) => append(typed, text, *limit),
                Input::Key(KeyCode::Backspace) => drop(typed.pop()),
                Input::Control('u') => typed.clear(),
                _ => {}
            },
            (Body::Markdown, _) => {
                self.first = self.first.saturating_add_signed(match input {
                    Input::Key(KeyCode::Up) => -1,
                    Input::Key(KeyCode::Down) => 1,
                    Input::Key(KeyCode::PageUp) => 1 - self.page as isize,
                    Input::Key(KeyCode::PageDown | KeyCode::Char(' ')) => self.page as isize - 1,
                    Input::Key(KeyCode::Home) => isize::MIN,
                    Input::Key(KeyCode::End) => isize::MAX,
                    Input::Wheel(step) => 3 * step,
                    _ => 0,
                });
            }
        }
    }

    /// Each line, with the row of the list that it belongs to.
    fn lines(&self, canvas: &Canvas, room: u16) -> Vec<(Line<'static>, Option<usize>)> {
        let unlisted = |lines: Lines| lines.into_iter().map(|line| (line, None)).collect();
        let mut text = wrap(&self.text, room, canvas.theme.plain());
        let gap = (!text.is_empty()).then(Line::default);
        match &self.body {
            Body::Markdown => {
                let room =
                    Size::new(room, canvas.area().height.saturating_sub(8).min(TALLEST_BOARD));
                unlisted(markdown::with_boards(&self.text, self.kind, room, canvas.theme))
            }
            Body::Entry { typed, .. } => {
                let arrow = Span::styled("> ", canvas.theme.accent());
                text.extend(gap);
                text.push(Line::from_iter([arrow, tail(typed, room - 3).to_owned().into()]));
                unlisted(text)
            }
            Body::Choice { items, row } => {
                text.extend(gap.filter(|_| !items.is_empty()));
                let mut lines: Vec<_> = unlisted(text);
                for (index, (label, _)) in items.iter().enumerate() {
                    let lead = Span::raw(if index == *row { "▸ " } else { "· " });
                    let wrapped = wrap_spans(&[label.into()], room, lead);
                    lines.extend(wrapped.into_iter().map(|line| (line, Some(index))));
                }
                lines
            }
        }
    }

    pub(crate) fn draw(&mut self, canvas: &mut Canvas) {
        // Nothing under the dialog can be clicked.
        (canvas.hits, canvas.caret) = (Hits::default(), None);
        let screen = canvas.area();
        let columns =
            if matches!(self.body, Body::Markdown) { WIDEST } else { 70 }.min(screen.width);
        let lines = self.lines(canvas, columns - 4);
        let rows = Constraint::Length(cells(lines.len()).saturating_add(4));
        let frame = screen.centered(Constraint::Length(columns), rows);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(canvas.theme.accent())
            .title(format!(" {} ", self.title))
            .padding(Padding::horizontal(1));
        let mut area = block.inner(frame);
        canvas.render(frame, Clear);
        canvas.render(frame, block);
        let mut foot = take_bottom(&mut area, 2);
        self.draw_lines(canvas, area, lines.clone());

        if lines.len() > self.page {
            let last = self.first + self.page;
            let place = format!("↑↓ scroll   {}%", 100 * last / lines.len());
            canvas.line(row(foot, 1), Line::styled(place, canvas.theme.faint()).right_aligned());
        }
        let is_page = matches!(self.body, Body::Markdown);
        canvas.key_bar(&mut foot, if is_page { &[CLOSE] } else { &[OK, CLOSE] });
    }

    fn draw_lines(&mut self, canvas: &mut Canvas, area: Rect, lines: Vec<(Line, Option<usize>)>) {
        self.page = area.height.into();
        let selected = if let Body::Choice { row, .. } = self.body { Some(row) } else { None };
        for (index, _) in
            lines.iter().enumerate().filter(|(_, at)| at.1.is_some() && at.1 == selected)
        {
            self.first = scrolled_to(self.first, index, area.height);
        }
        self.first = self.first.min(lines.len().saturating_sub(self.page));
        let last = cells(lines.len().min(self.page)).saturating_sub(1);
        for (spot, (line, item)) in area.rows().zip(lines.into_iter().skip(self.first)) {
            canvas.line(spot, line);
            if let Some(item) = item {
                canvas.hits.add(spot, Target::Row(item));
            }
            if item.is_some() && item == selected {
                canvas.fill(spot, canvas.theme.selected());
            }
        }
        if let Body::Entry { typed, .. } = &self.body {
            let column = 2 + width(tail(typed, area.width - 3));
            canvas.caret = Some(Position::new(area.x + column, area.y + last));
        }
    }
}
