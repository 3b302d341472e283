//! Tokens as text, for places with one row to show them in.

use crate::theme::{BEAN, CARD_BACK, CREAM, INK, PAPER, Theme, fill};
use game_core::{Arrangement, Color, Place, SeatInfo, Shape, Token, Zone};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// How the tokens of one view look.
#[derive(Clone, Copy)]
pub(crate) struct Look<'v> {
    pub(crate) seats: &'v [SeatInfo],
    pub(crate) theme: Theme,
    /// Whether every token shows its label, and none a shape in its place.
    pub(crate) lettered: bool,
}

impl Look<'_> {
    pub(super) fn color(self, token: &Token) -> Option<Color> {
        Some(self.seats.get(token.owner?.index())?.color)
    }

    /// Whether a token whose label says no more than whose it is gets a ring (`true`) or is solid.
    /// `None` for any other token, which must show its label.
    fn ringed(self, token: &Token) -> Option<bool> {
        let owner = token.owner?.index();
        let initial = self.seats.get(owner)?.name.get(..1)?;
        let ringed = self.seats.iter().position(|seat| seat.color == Color::White).unwrap_or(1);
        let plain = token.shape == Shape::Disc && token.label == initial;
        (!self.lettered && plain && self.seats.len() == 2).then_some(owner == ringed)
    }

    pub(super) fn title(self, zone: &Zone) -> Line<'static> {
        let owner = zone.owner.and_then(|seat| self.seats.get(seat.index()));
        let style = owner.map_or(self.theme.strong(), |seat| self.theme.voice(seat.color));
        Line::styled(zone.title.clone(), style)
    }

    /// The token's face between rims, in one row.
    pub(super) fn counter(self, token: &Token) -> [Span<'static>; 3] {
        let rims = if self.theme.color { ["▐", "▌"] } else { ["(", ")"] };
        let [left, right] = rims.map(|rim| Span::styled(rim, self.outline(token)));
        [left, Span::styled(token.face(), self.body(token)), right]
    }

    /// The style in which block characters take the token's colour.
    pub(super) fn outline(self, token: &Token) -> Style {
        Style::new().fg(self.body(token).bg.unwrap_or(CREAM))
    }

    /// The style of a token's label on the token itself.
    pub(super) fn body(self, token: &Token) -> Style {
        let ink = match token.ink.or(self.color(token)) {
            Some(Color::White | Color::Yellow) | None => INK,
            Some(color) => fill(color),
        };
        match (token.shape, self.color(token)) {
            (Shape::Card | Shape::Die | Shape::Domino | Shape::DominoHalf, _) => {
                Style::new().fg(ink).bg(PAPER).bold()
            }
            (Shape::CardBack, _) => Style::new().fg(PAPER).bg(CARD_BACK),
            (_, Some(color)) => self.theme.badge(color),
            (Shape::Tile, None) if let Some(ink) = token.ink => self.theme.badge(ink),
            (_, None) => Style::new().fg(INK).bg(CREAM).bold(),
        }
    }

    pub(crate) fn glyph(self, token: &Token) -> Span<'static> {
        match (self.ringed(token), self.color(token)) {
            (Some(ringed), Some(color)) => {
                Span::styled(if ringed { "◉" } else { "●" }, Style::new().fg(fill(color)))
            }
            _ if token.shape == Shape::Bean => Span::styled("●", Style::new().fg(BEAN)),
            _ if token.shape == Shape::Tile && !self.theme.color => token.name().into(),
            _ => Span::styled(token.face(), self.body(token)),
        }
    }

    /// A place's tokens from the bottom to the top, or as much about them as fits in `room`.
    pub(super) fn strip(self, place: &Place, room: u16) -> Line<'static> {
        let count = Span::styled(place.tokens.len().to_string(), self.theme.strong());
        let Some(top) = place.tokens.last() else {
            return if place.arrangement == Arrangement::Heap {
                "0".into()
            } else {
                Line::default()
            };
        };
        let fits = |line: &Line| line.width() <= usize::from(room);
        let whole = Line::from_iter(place.tokens.iter().map(|token| self.glyph(token)));
        let counted = Line::from_iter([self.glyph(top), "×".into(), count.clone()]);
        match place.arrangement {
            Arrangement::Heap if top.shape == Shape::Bean || !fits(&counted) => count.into(),
            Arrangement::Heap => counted,
            _ if fits(&whole) => whole,
            _ if room >= 8 => upper_part(whole, room),
            _ if fits(&counted) => counted,
            _ => Line::from_iter([self.glyph(top), count]),
        }
    }
}

/// The top of a tall stack, after the number of tokens that are left out.
fn upper_part(mut stack: Line<'static>, room: u16) -> Line<'static> {
    let mut hidden = 0;
    while stack.width() + format!("{hidden}…").chars().count() > usize::from(room) {
        stack.spans.remove(0);
        hidden += 1;
    }
    stack.spans.insert(0, format!("{hidden}…").into());
    stack
}

/// All that is on a place, in words and labels.
pub(crate) fn contents(place: &Place) -> String {
    let labels = || {
        place
            .tokens
            .iter()
            .map(|it| if it.shape == Shape::Tile { it.name() } else { it.face() })
            .collect::<Vec<_>>()
            .join(" ")
    };
    match (place.tokens.len(), place.arrangement) {
        (0, _) => "empty".to_owned(),
        (count, Arrangement::Heap | Arrangement::Tally) => count.to_string(),
        (2.., Arrangement::Stack) => format!("{} (top last)", labels()),
        _ => labels(),
    }
}
