//! Tokens as pictures, for places with two rows or more.

use super::tokens::Look;
use crate::text::{Lines, width};
use crate::theme::CREAM;
use game_core::{Arrangement, Place, Shape, Token};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

impl Look<'_> {
    /// What is on a space of the grid, in at most `size`.
    pub(super) fn picture(self, place: &Place, size: Size) -> Lines {
        let Some(top) = place.tokens.last() else { return Vec::new() };
        let count = place.tokens.len();
        if size.height == 1 || place.arrangement == Arrangement::Heap {
            return vec![self.strip(place, size.width)];
        }
        match (place.arrangement, count) {
            (Arrangement::Spread, 2..) => self.side_by_side(place, size),
            _ if is_card(top) => self.card(top, count, Size::new(size.width - 2, size.height)),
            (_, 1) if self.theme.color && top.shape != Shape::Bean => self.disc(top, size.height),
            (_, 1) => vec![self.glyph(top).into()],
            _ => self.tower(place, top, size),
        }
    }

    /// A card on a pile of `count`.
    pub(super) fn card(self, token: &Token, count: usize, size: Size) -> Lines {
        let (columns, body) = (usize::from(size.width), self.body(token));
        let face = Self::face(token);
        let depth = if count > 1 { format!("×{count}") } else { String::new() };
        if size.height < 3 {
            return [face, depth]
                .map(|text| Line::styled(format!("{text:^columns$}"), body))
                .into();
        }
        let inner = columns.saturating_sub(2);
        let edge = Style::new().fg(body.bg.unwrap_or(CREAM));
        let middle = |text: &str| match self.theme.color {
            true => Line::styled(format!("{text:^columns$}"), body),
            false => Line::styled(format!("│{text:^inner$}│"), body),
        };
        let (upper, lower) = match self.theme.color {
            true => ("▄".repeat(columns), "▀".repeat(columns)),
            false => (format!("╭{:─^inner$}╮", ""), format!("╰{depth:─>inner$}╯")),
        };
        let rows = size.height - 2;
        let face = if self.theme.color && count > 1 { format!("{face} {depth}") } else { face };
        let mut lines = vec![Line::styled(upper, edge)];
        lines.extend((0..rows).map(|row| middle(if row == (rows - 1) / 2 { &face } else { "" })));
        lines.push(Line::styled(lower, edge));
        lines
    }

    fn disc(self, token: &Token, rows: u16) -> Lines {
        let body = self.body(token);
        let (solid, ring): (&[&str], &[&str]) = match rows {
            ..3 => (&["▟##▙", "▜##▛"], &["▟▛▜▙", "▜▙▟▛"]),
            _ => (&["▗▄██▄▖", "█####█", "▝▀██▀▘"], &["▗▄██▄▖", "██  ██", "▝▀██▀▘"]),
        };
        let ringed = self.ringed(token);
        let mut label = if ringed.is_some() { String::new() } else { Self::face(token) };
        let mut emblem = if token.shape == Shape::Gem { "★" } else { "" }.to_owned();
        if rows >= 3 {
            label = std::mem::take(&mut emblem) + &label;
        }
        let mut texts = [label, emblem].into_iter();
        let outline = Style::new().fg(body.bg.unwrap_or(CREAM));
        let line = |pattern: &&'static str| {
            let (Some(start), Some(end)) = (pattern.find('#'), pattern.rfind('#')) else {
                return Line::styled(*pattern, outline);
            };
            let (text, room) = (texts.next().unwrap_or_default(), end + 1 - start);
            Line::from_iter([
                Span::styled(&pattern[..start], outline),
                Span::styled(format!("{text:^room$}"), body),
                Span::styled(&pattern[end + 1..], outline),
            ])
        };
        if ringed == Some(true) { ring } else { solid }.iter().map(line).collect()
    }

    /// A stack: its top and height in the owner's colour, over all its tokens.
    fn tower(self, place: &Place, top: &Token, size: Size) -> Lines {
        let columns = usize::from(size.width - 2);
        let cap = format!("{}×{}", Self::face(top), place.tokens.len());
        let mut tokens = self.strip(place, size.width);
        tokens.spans.iter_mut().for_each(|span| span.style.bg = span.style.bg.or(Some(CREAM)));
        vec![Line::styled(format!("{cap:^columns$}"), self.body(top)), tokens]
    }

    /// Tokens that share a space, each as a small counter, in rows.
    fn side_by_side(self, place: &Place, size: Size) -> Lines {
        let counter = |token: &Token| {
            let (face, body) = (Self::face(token), self.body(token));
            let rim = Style::new().fg(body.bg.unwrap_or(CREAM));
            match self.theme.color && token.shape == Shape::Gem {
                true => vec![Span::styled(face, body), Span::styled("★", body)],
                false if self.theme.color => vec![Span::styled(face, body), Span::styled("▌", rim)],
                false => vec![Span::styled(face, body), " ".into()],
            }
        };
        let widest = place.tokens.iter().map(|token| width(&token.label) + 1).max().unwrap_or(1);
        let per_row = usize::from(((size.width - 2) / widest).max(1));
        let rows = place.tokens.chunks(per_row);
        if rows.len() > usize::from(size.height) {
            return vec![self.strip(place, size.width)];
        }
        rows.map(|tokens| Line::from_iter(tokens.iter().flat_map(counter))).collect()
    }
}

pub(super) fn is_card(token: &Token) -> bool {
    matches!(token.shape, Shape::Card | Shape::CardBack)
}
