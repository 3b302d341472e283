//! Zones: titled rows of tiles, one for each place.

use super::draw_centred;
use super::marks::Marks;
use super::sprites::is_card;
use super::tokens::Look;
use crate::canvas::{Canvas, flow};
use crate::text::{Lines, cells, width};
use crate::theme::SHADOW;
use game_core::{Arrangement, Place, Shape, Token, Zone};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

const CARD: Size = Size::new(7, 5);
const BEANS_IN_A_ROW: usize = 4;

/// How much room tiles take.
#[derive(Clone, Copy)]
struct Scale {
    /// The rows of a heap or a card, its caption included.
    rows: u16,
    /// Whether stacks stand, or lie with their top to the right.
    upright: bool,
    /// The blank rows between rows of tiles.
    gap: u16,
}

struct Tile<'v> {
    place: &'v Place,
    area: Rect,
    lines: Lines,
}

pub(super) struct ZonePlan<'v> {
    titles: Vec<(Rect, &'v Zone)>,
    tiles: Vec<Tile<'v>>,
    pub(super) size: Size,
}

impl<'v> ZonePlan<'v> {
    /// The roomiest layout that fits, or else the tightest.
    pub(super) fn fit(zones: &'v [Zone], look: Look, room: Size) -> Self {
        // From the number of zones alone, so that tiles keep their size as the game goes on.
        let share = room.height / cells(zones.len()).max(1);
        let rows = if share >= 5 { (share - 1).min(6) } else { 1 };
        let scales = [(rows, true, 1), (rows.min(2), true, 1), (1, true, 1), (1, false, 1)];
        let plan =
            |(rows, upright, gap)| Self::new(zones, look, room, Scale { rows, upright, gap });
        let fitting = scales.into_iter().map(plan).find(|plan| plan.size.height <= room.height);
        fitting.unwrap_or_else(|| plan((1, false, 0)))
    }

    fn new(zones: &'v [Zone], look: Look, room: Size, scale: Scale) -> Self {
        let widest_title = zones.iter().map(|zone| width(&zone.title)).max().unwrap_or(0);
        let margin = (widest_title + 1).min(room.width / 3);
        let columns = room.width - margin;
        let lines = |place| tile_lines(place, look, scale, columns.saturating_sub(2));
        let tile_width =
            |lines: &Lines| cells(lines.iter().map(Line::width).max().unwrap_or(0)) + 2;
        // Heaps are equally wide, so that those of different zones line up.
        let heaps = zones.iter().flat_map(|zone| &zone.places).filter(|place| is_heap(place));
        let heap_width = heaps.map(|place| tile_width(&lines(place))).max().unwrap_or(0);

        let mut plan = Self { titles: Vec::new(), tiles: Vec::new(), size: Size::default() };
        let mut y = 0;
        for zone in zones {
            let drawn: Vec<(&Place, Lines)> =
                zone.places.iter().map(|at| (at, lines(at))).collect();
            let widths = drawn.iter().map(|(place, lines)| match is_heap(place) {
                true => heap_width,
                false => tile_width(lines),
            });
            let spots = flow(widths, columns, 1);
            let mut tiles: Vec<Tile> = (drawn.into_iter().zip(spots))
                .map(|((place, lines), area)| Tile { place, area, lines })
                .collect();
            plan.titles.push((Rect::new(0, y, margin.saturating_sub(1), 1), zone));
            for row in tiles.chunk_by_mut(|left, right| left.area.y == right.area.y) {
                let height = cells(row.iter().map(|tile| tile.lines.len()).max().unwrap_or(1));
                for tile in row {
                    tile.area = Rect { x: margin + tile.area.x, y, height, ..tile.area };
                }
                y = y.saturating_add(height + scale.gap);
            }
            y = y.saturating_add(if tiles.is_empty() { 1 + scale.gap } else { 0 });
            plan.tiles.extend(tiles);
        }
        let right = plan.tiles.iter().map(|tile| tile.area.right()).max().unwrap_or(margin);
        plan.size = Size::new(right, y.saturating_sub(scale.gap));
        plan
    }

    /// Draws the zones from row `top` down.
    pub(super) fn draw(&self, canvas: &mut Canvas, top: u16, look: Look, marks: &Marks) {
        let lowered = |area: Rect| Rect { y: area.y.saturating_add(top), ..area };
        for (area, zone) in &self.titles {
            let owner = zone.owner.and_then(|seat| look.seats.get(seat.index()));
            let style = owner.map_or(look.theme.strong(), |seat| look.theme.voice(seat.color));
            canvas.line(lowered(*area), Line::styled(&zone.title, style));
        }
        for tile in &self.tiles {
            let area = lowered(tile.area);
            marks.paint(canvas, (&tile.place.id, area), false, |canvas| {
                let height = cells(tile.lines.len());
                let foot = Rect { y: area.bottom().saturating_sub(height), height, ..area };
                draw_centred(canvas, foot, tile.lines.clone());
            });
        }
    }
}

fn is_heap(place: &Place) -> bool {
    place.arrangement == Arrangement::Heap
}

fn tile_lines(place: &Place, look: Look, scale: Scale, room: u16) -> Lines {
    let caption = Span::styled(place.label.clone(), Style::new().fg(SHADOW));
    let top = place.tokens.last();
    let card_columns = cells(place.tokens.len()).saturating_mul(CARD.width + 1);
    let mut lines = match place.arrangement {
        Arrangement::Heap if scale.rows > 1 => heap(place, look, scale.rows - 1),
        Arrangement::Stack if scale.rows > 3 && top.is_some_and(is_card) => {
            cards(&place.tokens[place.tokens.len() - 1..], place.tokens.len(), look, scale)
        }
        Arrangement::Spread
            if scale.rows > 3 && top.is_some_and(is_card) && card_columns < room =>
        {
            cards(&place.tokens, 1, look, scale)
        }
        Arrangement::Stack if scale.upright && !top.is_some_and(is_card) => column(place, look),
        _ => {
            let mut line = look.strip(place, room.saturating_sub(width(&place.label) + 1));
            if line.spans.is_empty() {
                line.push_span("·");
            }
            if !place.label.is_empty() {
                line.spans.splice(0..0, [caption, if look.theme.color { " " } else { ":" }.into()]);
            }
            return vec![line];
        }
    };
    lines.push(caption.into());
    lines
}

/// As many of the tokens as fit, over their number.
fn heap(place: &Place, look: Look, rows: u16) -> Lines {
    let glyphs = |tokens: &[Token]| Line::from_iter(tokens.iter().map(|token| look.glyph(token)));
    let blank = Line::raw(" ".repeat(BEANS_IN_A_ROW));
    let filled = place.tokens.chunks(BEANS_IN_A_ROW).map(glyphs).chain(std::iter::repeat(blank));
    let mut lines: Lines = filled.take(usize::from(rows - 1)).collect();
    lines.reverse();
    lines.push(look.strip(place, 6));
    lines
}

fn cards(tokens: &[Token], depth: usize, look: Look, scale: Scale) -> Lines {
    let size = Size::new(CARD.width, CARD.height.min(scale.rows - 1));
    let mut lines = vec![Line::default(); size.height.into()];
    for (index, token) in tokens.iter().enumerate() {
        for (line, part) in lines.iter_mut().zip(look.card(token, depth, size)) {
            line.spans.extend((index > 0).then(|| Span::raw(" ")));
            line.spans.extend(part.spans.into_iter().map(|span| span.patch_style(part.style)));
        }
    }
    lines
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
