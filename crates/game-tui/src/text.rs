//! Fitting text to a width.

use game_table::plain_text;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

pub(crate) type Lines = Vec<Line<'static>>;

/// A count as a length on the screen.
pub(crate) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

pub(crate) fn width(text: &str) -> u16 {
    cells(text.width())
}

pub(crate) fn wrap(text: &str, width: u16, style: Style) -> Lines {
    wrap_spans(&[Span::styled(text, style)], width, Span::default())
}

/// Wraps styled text. `lead` begins the first line, and as many spaces begin the others.
pub(crate) fn wrap_spans(spans: &[Span], width: u16, lead: Span<'static>) -> Lines {
    let text: String = spans.iter().map(|span| &*span.content).collect();
    if text.is_empty() {
        return Vec::new();
    }
    let indent = Span::raw(" ".repeat(lead.width()));
    let options = textwrap::Options::new(usize::from(width).saturating_sub(lead.width()).max(1))
        .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    let mut leads = std::iter::once(lead).chain(std::iter::repeat(indent));
    let mut end = 0;
    let styled = |line: std::borrow::Cow<str>| {
        let start = end + text[end..].find(&*line).unwrap_or(0);
        end = start + line.len();
        Line::from_iter(leads.next().into_iter().chain(slice(spans, start, end)))
    };
    textwrap::wrap(&text, options).into_iter().map(styled).collect()
}

/// The parts of `spans` between two byte offsets of their joined text.
fn slice(spans: &[Span], start: usize, end: usize) -> Vec<Span<'static>> {
    let mut offset = 0;
    let part = |span: &Span| {
        let within = |at: usize| at.saturating_sub(offset).min(span.content.len());
        let part = span.content.get(within(start)..within(end)).unwrap_or_default().to_owned();
        offset += span.content.len();
        (!part.is_empty()).then(|| Span::styled(part, span.style))
    };
    spans.iter().filter_map(part).collect()
}

/// The end of `text` that fits in `room`.
pub(crate) fn tail(text: &str, room: u16) -> &str {
    let starts = text.char_indices().map(|(start, _)| start).rev();
    &text[starts.take_while(|&start| width(&text[start..]) <= room).last().unwrap_or(text.len())..]
}

/// Adds typed or pasted text, up to `limit` characters in all, and without control characters.
pub(crate) fn append(text: &mut String, more: &str, limit: usize) {
    let is_harmless = |letter: &char| *letter == ' ' || !plain_text(&letter.to_string()).is_empty();
    let room = limit.saturating_sub(text.chars().count());
    text.extend(more.chars().filter(is_harmless).take(room));
}
