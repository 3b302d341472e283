//! What one place of a zone shows.

use super::sprites::is_card;
use super::tokens::Look;
use crate::text::{Lines, cells, width};
use crate::theme::SHADOW;
use game_core::{Arrangement, Place, Shape, Token};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

const CARD: Size = Size::new(7, 5);
const CHIP: Size = Size::new(5, 3);

/// How much room tiles take.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The rows of a heap or a card, its caption included.
    pub(super) rows: u16,
    /// Whether stacks stand, or lie with their top to the right.
    pub(super) upright: bool,
    /// The blank rows between rows of tiles.
    pub(super) gap: u16,
    /// Whether tiles are narrow, and touch.
    pub(super) tight: bool,
}

/// A picture over a caption, or one line that has both, in at most `room` columns.
pub(super) fn tile_lines(place: &Place, look: Look, scale: Scale, room: u16) -> Lines {
    let caption = Span::styled(place.label.clone(), Style::new().fg(SHADOW));
    let (tokens, count) = (&place.tokens[..], place.tokens.len());
    let has_cards = tokens.last().is_some_and(is_card);
    let fit = |count, size: Size| {
        scale.rows > 3 && cells(count).saturating_mul(size.width + 1) <= room + 1
    };
    let card = Size { height: CARD.height.min(scale.rows - 1), ..CARD };
    let mut lines = match place.arrangement {
        Arrangement::Heap if scale.rows > 1 => heap(place, look, scale, room),
        Arrangement::Stack if has_cards && fit(1, card) => {
            look.card(&tokens[count - 1], count, card)
        }
        Arrangement::Spread if has_cards && fit(count, card) => {
            abreast(tokens.iter().map(|token| look.card(token, 1, card)))
        }
        Arrangement::Spread if !has_cards && look.theme.color && fit(count, CHIP) => match count {
            0 => vec![Line::default(), "  ·  ".into(), Line::default()],
            _ => abreast(tokens.iter().map(|token| look.disc(token, CHIP))),
        },
        Arrangement::Stack if scale.upright && !has_cards => column(place, look),
        _ => {
            let mut line = lying(place, look, scale, room.saturating_sub(width(&place.label) + 1));
            if !place.label.is_empty() {
                line.spans.splice(0..0, [caption, if look.theme.color { " " } else { ":" }.into()]);
            }
            return vec![line];
        }
    };
    lines.extend((!place.label.is_empty()).then(|| caption.into()));
    lines
}

/// The tokens in one line. Those that are spread are drawn apart, if there is room.
fn lying(place: &Place, look: Look, scale: Scale, room: u16) -> Line<'static> {
    let counter = |token: &Token| {
        let rims = if look.theme.color { ["▐", "▌"] } else { ["(", ")"] };
        let [left, right] = rims.map(|rim| Span::styled(rim, look.outline(token)));
        [left, Span::styled(Look::face(token), look.body(token)), right]
    };
    let apart = Line::from_iter(place.tokens.iter().flat_map(counter));
    match place.arrangement {
        Arrangement::Stack | Arrangement::Spread if place.tokens.is_empty() => " · ".into(),
        Arrangement::Spread if scale.gap > 0 && cells(apart.width()) <= room => apart,
        _ => look.strip(place, room),
    }
}

/// The number of tokens, over as many of them as fit.
fn heap(place: &Place, look: Look, scale: Scale, room: u16) -> Lines {
    let in_a_row = if scale.tight { 2 } else { usize::from(room / 10).clamp(3, 8) };
    let glyphs = |tokens: &[Token]| Line::from_iter(tokens.iter().map(|token| look.glyph(token)));
    let blank = Line::raw(" ".repeat(in_a_row));
    let filled = place.tokens.chunks(in_a_row).map(glyphs).chain(std::iter::repeat(blank));
    let mut lines: Lines = filled.take(usize::from(scale.rows - 2)).collect();
    lines.push(look.strip(place, 5));
    lines.reverse();
    lines
}

/// Pictures of one height, side by side.
fn abreast(pictures: impl Iterator<Item = Lines>) -> Lines {
    let join = |mut lines: Lines, picture: Lines| {
        lines.resize(picture.len(), Line::default());
        for (line, part) in lines.iter_mut().zip(picture) {
            line.spans.extend((!line.spans.is_empty()).then(|| Span::raw(" ")));
            line.spans.extend(part.spans.into_iter().map(|span| span.patch_style(part.style)));
        }
        lines
    };
    pictures.fold(Lines::new(), join)
}

fn column(place: &Place, look: Look) -> Lines {
    let slab = |token: &Token| match token.shape {
        Shape::Bean => look.glyph(token).into(),
        _ if look.theme.color => Line::styled(format!(" {} ", Look::face(token)), look.body(token)),
        _ => Line::styled(format!("({})", Look::face(token)), look.body(token)),
    };
    let slabs: Lines = place.tokens.iter().rev().map(slab).collect();
    if slabs.is_empty() { vec![" · ".into()] } else { slabs }
}
