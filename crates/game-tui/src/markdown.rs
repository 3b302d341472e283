//! Markdown as styled lines. A table becomes a list, which reads well at any width.

use crate::board::{Board, Marks};
use crate::canvas::Canvas;
use crate::text::{Lines, wrap_spans};
use crate::theme::Theme;
use game_registry::GameKind;
use game_session::RulesBoard;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

pub(crate) fn lines(markdown: &str, width: u16, theme: Theme) -> Lines {
    with_boards(markdown, None, Size::new(width, 0), theme)
}

/// A game's rules, with its boards drawn to fit in `room`.
pub(crate) fn with_boards(
    markdown: &str,
    kind: Option<&GameKind>,
    room: Size,
    theme: Theme,
) -> Lines {
    let mut page = Page { width: room.width, theme, ..Page::default() };
    let mut is_drawn = false;
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) => {
                page.start(&Tag::CodeBlock(CodeBlockKind::Indented));
                let board = kind
                    .and_then(|kind| board_lines(&RulesBoard::read(kind, &fence)?, room, theme));
                is_drawn = board.is_some();
                page.lines.extend(board.into_iter().flatten());
            }
            Event::Text(_) if std::mem::take(&mut is_drawn) => {}
            Event::Start(tag) => page.start(&tag),
            Event::End(tag) => page.end(tag),
            Event::Text(text) if page.in_code => {
                page.lines.extend(text.lines().map(|line| Line::raw(format!("  {line}"))));
            }
            Event::Text(text) | Event::InlineHtml(text) => page.push(&text, Style::new()),
            Event::Code(code) => page.push(&code, theme.accent()),
            Event::SoftBreak | Event::HardBreak => page.push(" ", Style::new()),
            _ => {}
        }
    }
    page.lines.pop_if(|line| line.spans.is_empty());
    page.lines
}

/// `None` if it does not fit.
fn board_lines(figure: &RulesBoard, room: Size, theme: Theme) -> Option<Lines> {
    let (board, mut marks) = (Board::fit(&figure.view, theme, room), Marks::default());
    let size = Some(board.size()).filter(|size| size.width <= room.width)?;
    figure.shown.iter().for_each(|shown| marks.advise(&shown.transfers, &[]));
    let mut sheet = Buffer::empty(size.into());
    board.draw(&mut Canvas::new(&mut sheet, theme), size.into(), &marks);
    let cell = |at| Span::styled(sheet[at].symbol().to_owned(), sheet[at].style());
    let mut lines: Lines =
        sheet.area.rows().map(|row| row.positions().map(cell).collect()).collect();
    let caption = figure.shown.iter().map(|shown| format!("From ◇ to ◆: {}", shown.words));
    lines.extend(caption.flat_map(|words| crate::text::wrap(&words, room.width, theme.faint())));
    Some(lines)
}

#[derive(Default)]
struct Page {
    width: u16,
    theme: Theme,
    lines: Lines,
    paragraph: Vec<Span<'static>>,
    /// The bullet or number of the paragraph.
    lead: String,
    styles: Vec<Style>,
    /// For each open list, the next item's number if it has them.
    lists: Vec<Option<u64>>,
    in_code: bool,
}

impl Page {
    fn push(&mut self, text: &str, style: Style) {
        let style = self.styles.iter().fold(Style::new(), |all, one| all.patch(*one)).patch(style);
        self.paragraph.push(Span::styled(text.to_owned(), style));
    }

    fn flush(&mut self) {
        if !self.paragraph.is_empty() {
            let lead = format!("{:>1$}", std::mem::take(&mut self.lead), 3 * self.lists.len());
            let lead = Span::styled(lead, self.theme.faint());
            self.lines.extend(wrap_spans(&std::mem::take(&mut self.paragraph), self.width, lead));
        }
    }

    fn skip_line(&mut self) {
        self.flush();
        if self.lists.is_empty() {
            self.lines.push(Line::default());
        }
    }

    fn start(&mut self, tag: &Tag) {
        match tag {
            Tag::Heading { .. } => self.styles.push(self.theme.accent().underlined()),
            Tag::Strong => self.styles.push(self.theme.strong()),
            Tag::Emphasis => self.styles.push(Style::new().italic()),
            Tag::CodeBlock(_) => {
                self.flush();
                self.in_code = true;
            }
            Tag::List(first) => {
                self.flush();
                self.lists.push(*first);
            }
            Tag::Item => match self.lists.last_mut() {
                Some(Some(number)) => {
                    self.lead = format!("{number}. ");
                    *number += 1;
                }
                _ => self.lead = "• ".to_owned(),
            },
            Tag::TableHead => self.styles.push(self.theme.faint()),
            Tag::TableRow => self.lead = " • ".to_owned(),
            Tag::TableCell if !self.paragraph.is_empty() => self.push(" – ", self.theme.faint()),
            _ => {}
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Strong | TagEnd::Emphasis => drop(self.styles.pop()),
            TagEnd::Heading(_) | TagEnd::TableHead => {
                self.styles.pop();
                self.flush();
            }
            TagEnd::Item | TagEnd::TableRow => self.flush(),
            TagEnd::List(_) => {
                self.lists.pop();
                self.skip_line();
            }
            TagEnd::Paragraph | TagEnd::Table | TagEnd::CodeBlock => {
                self.in_code = false;
                self.skip_line();
            }
            _ => {}
        }
    }
}
