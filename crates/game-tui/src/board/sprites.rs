//! Tokens as pictures, for places with two rows or more.

use super::tokens::Look;
use crate::text::{Lines, width};
use game_core::{Arrangement, Direction, Place, Shape, Token};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// Cells that are filled from below, by eighths.
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(super) const DIE: Size = Size::new(7, 3);

impl Look<'_> {
    /// What is on a space of the grid, in at most `size`.
    pub(super) fn picture(self, place: &Place, size: Size) -> Lines {
        let Some(top) = place.tokens.last() else { return Vec::new() };
        let count = place.tokens.len();
        if top.shape == Shape::DominoHalf && self.theme.color {
            return self.domino_half(top, size);
        }
        if size.height == 1 || place.arrangement == Arrangement::Heap || top.shape == Shape::Bean {
            return vec![self.strip(place, size.width)];
        }
        // A column on each side is left for the marks.
        let inner = Size { width: size.width - 2, ..size };
        match (place.arrangement, count) {
            _ if top.shape == Shape::Tile && self.theme.color => self.tile(top, inner),
            (Arrangement::Spread, 2..) if self.theme.color => self.side_by_side(place, size),
            _ if is_card(top) => self.card(top, count, inner),
            _ if top.shape == Shape::Die
                && size.height >= DIE.height
                && inner.width >= DIE.width =>
            {
                self.die(top)
            }
            _ if !self.theme.color || top.shape == Shape::Die => {
                vec![self.strip(place, size.width)]
            }
            // A number must be read, and two rows have no middle to write it in.
            (_, 1) if size.height == 2 && top.face().parse::<u8>().is_ok() => {
                vec![Line::from_iter(self.counter(top))]
            }
            (_, 1) => self.disc(top, inner),
            _ => {
                let mut tower = self.disc(top, inner);
                tower.truncate(usize::from(size.height) - 1);
                tower.push(Self { lettered: true, ..self }.strip(place, size.width));
                tower
            }
        }
    }

    /// A tile with its arrows at its sides, or else its label.
    fn tile(self, token: &Token, size: Size) -> Lines {
        let [north, east, south, west] = [0, 1, 2, 3].map(|side| {
            if token.points(Direction::ORTHOGONAL[side]) {
                ["↑", "→", "↓", "←"][side]
            } else {
                " "
            }
        });
        let rows = match (&token.directions, size.height) {
            (None, _) => vec![token.face()],
            (_, 2) => vec![format!("{west}{north}{east}"), south.to_owned()],
            _ => vec![north.to_owned(), format!("{west} {east}"), south.to_owned()],
        };
        let columns = usize::from(size.width).min(5) - usize::from(size.width == 4);
        rows.into_iter()
            .map(|row| Line::styled(format!("{row:^columns$}"), self.body(token)))
            .collect()
    }

    /// It fills its space toward its other half, and leaves a gap on its other sides. In one row
    /// there is no gap above or below, so a sign points to the other half.
    fn domino_half(self, token: &Token, size: Size) -> Lines {
        let (body, outline, inner) =
            (self.body(token), self.outline(token), usize::from(size.width) - 2);
        let [north, east, south, west] = Direction::ORTHOGONAL.map(|side| token.points(side));
        let number: String = token.label.chars().filter(char::is_ascii_digit).collect();
        if inner == 0 {
            return vec![Line::styled(token.face(), body)];
        }
        let row = |middle: Span<'static>, [left, right]: [&'static str; 2]| {
            Line::from_iter([Span::styled(left, outline), middle, Span::styled(right, outline)])
        };
        let side = |is_joined, joined, apart| if is_joined { joined } else { apart };
        let full = |text: &str| {
            let middle = Span::styled(format!("{text:^inner$}"), body);
            row(middle, [side(west, "█", "▐"), side(east, "█", "▌")])
        };
        let edge = |block: &'static str, [left, right]: [&'static str; 2]| {
            let middle = Span::styled(block.repeat(inner), outline);
            row(middle, [side(west, block, left), side(east, block, right)])
        };
        let top = if north { full("") } else { edge("▄", ["▗", "▖"]) };
        let bottom = if south { full("") } else { edge("▀", ["▝", "▘"]) };
        match usize::from(size.height) {
            1 if (north || south) && inner > 1 => vec![full(&token.face())],
            1 if north || south => vec![Line::styled(format!("{:^3}", token.face()), body)],
            1 => vec![full(&number)],
            2 if south => vec![top, full(&number)],
            2 => vec![full(&number), bottom],
            rows => {
                let middle =
                    (2..rows).map(|row| full(if row == rows / 2 + 1 { &number } else { "" }));
                [top].into_iter().chain(middle).chain([bottom]).collect()
            }
        }
    }

    /// A die with its pips, or with its label if that is no number up to six.
    pub(super) fn die(self, token: &Token) -> Lines {
        let pips = match token.label.as_str() {
            "1" => ["     ", "  ●  ", "     "],
            "2" => ["    ●", "     ", "●    "],
            "3" => ["    ●", "  ●  ", "●    "],
            "4" => ["●   ●", "     ", "●   ●"],
            "5" => ["●   ●", "  ●  ", "●   ●"],
            "6" => ["●   ●", "●   ●", "●   ●"],
            other => ["", other, ""],
        };
        let edge = if self.theme.color { " " } else { "│" };
        pips.map(|row| Line::styled(format!("{edge}{row:^5}{edge}"), self.body(token))).to_vec()
    }

    /// A card on a pile of `count`.
    pub(super) fn card(self, token: &Token, count: usize, size: Size) -> Lines {
        let (columns, body) = (usize::from(size.width), self.body(token));
        let face = token.face();
        let depth = if count > 1 { format!("×{count}") } else { String::new() };
        let plain = |text: &str| Line::styled(format!("{text:^columns$}"), body);
        let edge = |block: &str| Line::styled(block.repeat(columns), self.outline(token));
        // Without colour a card has a frame, which a narrow one has no room for.
        if size.height < 3 || !self.theme.color && size.width < 5 {
            let foot = if count == 1 && self.theme.color { edge("▀") } else { plain(&depth) };
            return vec![plain(&face), foot];
        }
        let rows = size.height - 2;
        let texts = |face, under| {
            let text = move |row: u16| {
                [face, under].get(usize::from(row.checked_sub((rows - 1) / 2)?)).copied()
            };
            (0..rows).map(move |row| text(row).unwrap_or(""))
        };
        if self.theme.color {
            let both = format!("{face} {depth}");
            let (face, under) = if rows > 1 { (&*face, &*depth) } else { (both.trim_end(), "") };
            let middle = texts(face, under).map(plain);
            [edge("▄")].into_iter().chain(middle).chain([edge("▀")]).collect()
        } else {
            let inner = columns.saturating_sub(2);
            let middle = texts(&face, "").map(|text| format!("│{text:^inner$}│"));
            let (upper, lower) = (format!("╭{:─^inner$}╮", ""), format!("╰{depth:─>inner$}╯"));
            [upper].into_iter().chain(middle).chain([lower]).map(Line::raw).collect()
        }
    }

    /// A round piece. Its label is on it, or at its foot if it has no middle row.
    pub(super) fn disc(self, token: &Token, size: Size) -> Lines {
        let (body, outline, face) = (self.body(token), self.outline(token), token.face());
        let mut lines = circle(size, outline);
        let columns = usize::from(size.width);
        let gem = if token.shape == Shape::Gem { "★" } else { "" };
        if size.height > 2 {
            let row = &mut lines[usize::from(size.height - 1) / 2].spans;
            let (label, room) = (format!("{gem}{face}{gem}"), columns - 2);
            row.splice(1..columns - 1, [Span::styled(format!("{label:^room$}"), body)]);
        } else if token.shape == Shape::Gem || width(&face) > 1 {
            for (line, text) in lines.iter_mut().zip([&face, gem]) {
                line.spans.splice(1..columns - 1, [Span::styled(format!("{text:2}"), body)]);
            }
        } else {
            lines[1].spans.insert(0, " ".into());
            lines[1].push_span(Span::styled(face, outline));
        }
        lines
    }

    /// Tokens that share a space, each as a small counter, in rows.
    fn side_by_side(self, place: &Place, size: Size) -> Lines {
        let counter = |token: &Token| {
            let rim = match token.shape {
                Shape::Gem => Span::styled("★", self.body(token)),
                _ => Span::styled("▌", self.outline(token)),
            };
            [Span::styled(token.face(), self.body(token)), rim]
        };
        let widest = place.tokens.iter().map(|token| width(&token.label) + 1).max().unwrap_or(1);
        let rows = place.tokens.chunks(usize::from(((size.width - 2) / widest).max(1)));
        if rows.len() > usize::from(size.height) {
            return vec![self.strip(place, size.width)];
        }
        rows.map(|tokens| Line::from_iter(tokens.iter().flat_map(counter))).collect()
    }
}

/// A filled circle, with a span for each cell. Lengths are in rows, and a column is half as long.
fn circle(size: Size, outline: Style) -> Lines {
    let (columns, middle) = (f32::from(size.width), f32::from(size.height) / 2.0);
    let radius = (columns / 4.0).min(middle - 0.15);
    // A true circle of two rows looks like a cross, so that one is drawn fuller.
    let fullness = if size.height == 2 { 0.75 } else { 1.0 };
    let cell = |column: u16, row: f32| {
        let x = fullness * (f32::from(column) + 0.5 - columns / 2.0) / 2.0;
        let reach = (radius * radius - x * x).max(0.0).sqrt();
        let filled = (row + 1.0).min(middle + reach) - row.max(middle - reach);
        match (8.0 * filled).round().clamp(0.0, 8.0) as usize {
            // Few fonts fill a cell from above, so the lower half is drawn in reverse.
            eighths @ 1..8 if row >= middle => {
                Span::styled(EIGHTHS[8 - eighths], outline.reversed())
            }
            eighths => Span::styled(EIGHTHS[eighths], outline),
        }
    };
    let line = |row: u16| Line::from_iter((0..size.width).map(|column| cell(column, row.into())));
    (0..size.height).map(line).collect()
}

pub(super) fn is_card(token: &Token) -> bool {
    matches!(token.shape, Shape::Card | Shape::CardBack)
}

/// Whether the token needs a picture to look like what it is.
pub(super) fn is_picture(token: &Token) -> bool {
    is_card(token) || token.shape == Shape::Die
}
