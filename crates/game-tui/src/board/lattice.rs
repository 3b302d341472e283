//! A grid of points, with the lines that are drawn between them.

use super::marks::{Ground, Marks};
use super::tokens::Look;
use crate::canvas::Canvas;
use crate::text::{cells, width};
use crate::theme::{PENCIL, SHEET, fill, tint};
use game_core::{Glyph, Grid, Seat, View};
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;

/// The columns and rows from one point to the next, roomiest first.
const PITCHES: [(u16, u16); 4] = [(8, 4), (6, 3), (4, 2), (4, 1)];
/// The columns on each side of a point that its marks take.
const REACH: u16 = 1;

pub(super) struct LatticePlan<'v> {
    view: &'v View,
    grid: &'v Grid,
    pitch: (u16, u16),
}

impl<'v> LatticePlan<'v> {
    /// The largest drawing that fits, or else the smallest.
    pub(super) fn fit(view: &'v View, grid: &'v Grid, room: Size) -> Self {
        let plan = |pitch| Self { view, grid, pitch };
        let fits = |it: &Self| it.size().width <= room.width && it.size().height <= room.height;
        PITCHES.into_iter().map(plan).find(fits).unwrap_or(plan(PITCHES[PITCHES.len() - 1]))
    }

    fn margin(&self) -> u16 {
        self.grid.ranks.iter().map(|rank| width(rank)).max().unwrap_or(0) + 1
    }

    pub(super) fn size(&self) -> Size {
        let (x, y) = self.point(self.grid.files.len().max(1) - 1, self.grid.ranks.len().max(1) - 1);
        Size::new(x + REACH + 1, y + 2)
    }

    fn point(&self, column: usize, row: usize) -> (u16, u16) {
        (self.margin() + REACH + cells(column) * self.pitch.0, cells(row) * self.pitch.1)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, look: Look, marks: &Marks) {
        let (size, margin, faint) = (self.size(), self.margin(), canvas.theme.faint());
        let paper = Rect::new(margin, 0, size.width - margin, size.height - 1);
        canvas.fill(paper, Style::new().bg(SHEET[0]));
        let glyphs = self.view.lattice(self.grid, (self.pitch.0.into(), self.pitch.1.into()));
        for (y, row) in (0..).zip(glyphs) {
            for (x, glyph) in (margin + REACH..).zip(row) {
                let line = Line::styled(glyph.sign.to_string(), style_of(glyph, look));
                canvas.line(Rect::new(x, y, 1, 1), line);
            }
        }
        for (row, places) in self.grid.rows.iter().enumerate() {
            let label = Rect::new(0, self.point(0, row).1, margin - 1, 1);
            canvas.line(label, Line::styled(&self.grid.ranks[row], faint).right_aligned());
            for (column, place) in places.iter().enumerate() {
                let (Some(place), (x, y)) = (place, self.point(column, row)) else { continue };
                let area = Rect::new(x - REACH, y, 2 * REACH + 1, 1);
                let token = place.tokens.last().map(|it| Line::styled(it.face(), look.body(it)));
                let draw = |canvas: &mut Canvas| canvas.centred(area, Vec::from_iter(token));
                marks.paint_over(
                    canvas,
                    (&place.id, area),
                    Ground { shades: SHEET, dark: false },
                    draw,
                );
            }
        }
        for (column, file) in self.grid.files.iter().enumerate() {
            let spot = Rect::new(self.point(column, 0).0, size.height - 1, width(file), 1);
            canvas.line(spot, Line::styled(file, faint));
        }
    }
}

fn style_of(glyph: Glyph, look: Look) -> Style {
    let color = |seat: Option<Seat>| Some(look.seats.get(seat?.index())?.color);
    let shade = |owner| color(owner).map_or(SHEET[1], |color| tint(color)[0]);
    let ground: Color = glyph.area.map_or(SHEET[0], shade);
    match color(glyph.owner) {
        Some(color) => Style::new().fg(fill(color)).bg(ground).bold(),
        None => Style::new().fg(PENCIL).bg(ground),
    }
}
