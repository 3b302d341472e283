//! A board of points, with its lines and arcs.

use super::marks::{Ground, Marks};
use super::tokens::Look;
use crate::canvas::Canvas;
use crate::text::cells;
use crate::theme::{SHADOW, WOOD, fill, tint};
use game_core::{Diagram, Place, View};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::Clear;
use ratatui::widgets::canvas::{self, Context};

/// The room of a piece, where neighbours are so many rows apart. The last is the least that is
/// drawn: below that the board scrolls.
const PIECES: [(f32, Size); 2] = [(3.5, Size::new(5, 3)), (1.6, Size::new(3, 1))];
const WIDEST_SPACING: f32 = 7.0;

pub(super) struct DiagramPlan<'v> {
    view: &'v View,
    diagram: &'v Diagram,
    /// The least of the diagram's coordinates.
    origin: (f32, f32),
    /// Rows for each of its units. A row is as tall as two columns are wide.
    scale: f32,
    piece: Size,
    pub(super) size: Size,
}

impl<'v> DiagramPlan<'v> {
    pub(super) fn fit(view: &'v View, diagram: &'v Diagram, room: Size) -> Self {
        let points = diagram.points.iter().map(|point| (point.x.into(), point.y.into()));
        let spots: Vec<(f32, f32)> =
            points.chain(diagram.links.iter().flat_map(|it| diagram.path(it))).collect();
        let corner = |pick: fn(f32, f32) -> f32| {
            spots
                .iter()
                .copied()
                .reduce(|a, b| (pick(a.0, b.0), pick(a.1, b.1)))
                .unwrap_or_default()
        };
        let (origin, end, spacing) = (corner(f32::min), corner(f32::max), diagram.spacing());
        let (across, down) = (2.0 * (end.0 - origin.0), end.1 - origin.1);
        let plan = |(least_spacing, piece): (f32, Size)| {
            // A column on each side is left for the marks.
            let border = Size::new(piece.width + 2, piece.height);
            let fitting = |room: u16, border, length: f32| {
                f32::from(room.saturating_sub(border)) / length.max(1.0)
            };
            let scale = fitting(room.width, border.width, across).min(fitting(
                room.height,
                border.height,
                down,
            ));
            let fits = scale * spacing >= least_spacing;
            let scale = scale.clamp(least_spacing / spacing, WIDEST_SPACING / spacing);
            let length =
                |length: f32, border| ((length * scale).round() as u16).saturating_add(border);
            let size = Size::new(length(across, border.width), length(down, border.height));
            (fits, Self { view, diagram, origin, scale, piece, size })
        };
        let [(fits, large), (_, small)] = PIECES.map(plan);
        if fits { large } else { small }
    }

    /// Where a spot lies, in columns and rows from the top left corner.
    fn on_screen(&self, (x, y): (f32, f32)) -> (f32, f32) {
        (
            (x - self.origin.0) * self.scale * 2.0 + f32::from(self.piece.width + 2) / 2.0,
            (y - self.origin.1) * self.scale + f32::from(self.piece.height) / 2.0,
        )
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, look: Look, marks: &Marks) {
        let lines = canvas::Canvas::default()
            // The terminals that lack colour tend to lack Braille too.
            .marker(if look.theme.color { Marker::Braille } else { Marker::Custom('.') })
            .background_color(WOOD[0])
            .x_bounds([0.0, self.size.width.into()])
            .y_bounds([-f64::from(self.size.height), 0.0])
            .paint(|context| self.draw_links(context, look));
        canvas.render(self.size.into(), lines);
        self.draw_heads(canvas, look);

        let points = self.diagram.points.iter();
        for (point, place) in points.filter_map(|point| Some((point, self.view.place(&point.id)?)))
        {
            let contents = self.contents(place, look);
            let widest = contents.iter().map(Line::width).max().unwrap_or(0);
            let room_for_signs = if marks.has(&place.id) { 2 } else { 0 };
            let size = Size::new(cells(widest) + room_for_signs, cells(contents.len()));
            let (x, y) = self.on_screen((point.x.into(), point.y.into()));
            let start =
                |middle: f32, length: u16| (middle - f32::from(length) / 2.0).round() as u16;
            let area =
                Rect::new(start(x, size.width), start(y, size.height), size.width, size.height);
            canvas.render(area, Clear);
            let owner = place.owner.and_then(|seat| look.seats.get(seat.index()));
            let ground = Ground { shades: owner.map_or(WOOD, |it| tint(it.color)), dark: false };
            marks.paint(canvas, (&place.id, area), ground, |canvas| canvas.centred(area, contents));
        }
    }

    /// Each has its owner's initial, so that it needs no colour.
    fn draw_heads(&self, canvas: &mut Canvas, look: Look) {
        for stroke in &self.view.strokes {
            let Some((spot, head)) = self.diagram.head_of(stroke) else { continue };
            let ((x, y), seat) = (self.on_screen(spot), look.seats[stroke.owner]);
            let sign =
                Line::styled(format!("{:.1}{head}", seat.name), look.theme.badge(seat.color));
            canvas.line(Rect::new((x - 0.5) as u16, y as u16, 2, 1), sign);
        }
    }

    fn draw_links(&self, context: &mut Context, look: Look) {
        let links = self.diagram.links.iter().map(|link| (self.diagram.path(link), SHADOW));
        let strokes = self.view.strokes.iter();
        let strokes =
            strokes.map(|it| (self.diagram.path_of(it), fill(look.seats[it.owner].color)));
        for (path, color) in links.chain(strokes) {
            let path: Vec<(f32, f32)> = path.into_iter().map(|it| self.on_screen(it)).collect();
            for [(x1, y1), (x2, y2)] in path.array_windows().copied() {
                context.draw(&canvas::Line::new(
                    x1.into(),
                    (-y1).into(),
                    x2.into(),
                    (-y2).into(),
                    color,
                ));
            }
        }
    }

    /// An empty point shows its name.
    fn contents(&self, place: &Place, look: Look) -> Vec<Line<'static>> {
        match &place.tokens[..] {
            [] if place.amount.is_none() && place.mark.is_none() => {
                let name = if place.label.is_empty() { "·" } else { &place.label };
                let owner = place.owner.and_then(|seat| look.seats.get(seat.index()));
                let name = owner.map_or(name.to_owned(), |seat| format!("{name}:{:.1}", seat.name));
                vec![Line::styled(name, Style::new().fg(SHADOW))]
            }
            [piece] if self.piece.height == 1 || !look.theme.color => {
                vec![Line::from_iter(look.counter(piece))]
            }
            _ => look.space(place, Size { width: self.piece.width + 2, ..self.piece }).0,
        }
    }
}
