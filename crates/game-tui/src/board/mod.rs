//! Drawing a view: its grid, and its zones below that.

mod grid;
mod marks;
mod sprites;
mod tiles;
mod tokens;
mod zones;

pub(crate) use marks::{Mark, Marks};
pub(crate) use tokens::contents;

use crate::canvas::{Canvas, row, scrolled_to};
use crate::input::{Hit, Target};
use crate::text::{Lines, cells};
use crate::theme::Theme;
use game_core::View;
use grid::GridPlan;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::text::Line;
use tokens::Look;
use zones::ZonePlan;

/// A view laid out for some room.
pub(crate) struct Board<'v> {
    look: Look<'v>,
    grid: Option<GridPlan<'v>>,
    zones: ZonePlan<'v>,
}

impl<'v> Board<'v> {
    pub(crate) fn fit(view: &'v View, theme: Theme, room: Size) -> Self {
        let look = Look { seats: &view.seats, theme, lettered: !theme.color };
        let zones = |height| ZonePlan::fit(&view.zones, look, Size { height, ..room });
        let Some(grid) = &view.grid else {
            return Self { look, grid: None, zones: zones(room.height) };
        };
        let zones = zones(0);
        let height = room.height.saturating_sub(zones.size.height);
        Self { look, grid: Some(GridPlan::fit(grid, Size { height, ..room })), zones }
    }

    /// Whether a row of heaps was wrapped, so that those that face each other no longer do.
    pub(crate) fn is_cramped(&self) -> bool {
        self.zones.splits_heaps
    }

    fn grid_size(&self) -> Size {
        self.grid.as_ref().map(GridPlan::size).unwrap_or_default()
    }

    /// It is larger than the room only if nothing smaller could be drawn.
    pub(crate) fn size(&self) -> Size {
        let (grid, zones) = (self.grid_size(), self.zones.size);
        Size::new(grid.width.max(zones.width), grid.height.saturating_add(zones.height))
    }

    /// Draws at the top left of `area`. A board that is too large scrolls to show the cursor.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, marks: &Marks) {
        let mut sheet = Buffer::empty(self.size().into());
        let mut whole = Canvas::new(&mut sheet, canvas.theme);
        if let Some(grid) = &self.grid {
            grid.draw(&mut whole, self.look, marks);
        }
        self.zones.draw(&mut whole, self.grid_size().height, self.look, marks);
        let hits = whole.hits;

        let overflows = self.size().height > area.height;
        let window = Rect { height: area.height.saturating_sub(overflows.into()), ..area };
        let cursor = marks.cursor.clone().and_then(|id| hits.of(&Target::Place(id)));
        let cursor = cursor.map_or(Rect::ZERO, |hit| hit.visible);
        let first = |end: u16, room| cells(scrolled_to(0, end.saturating_sub(1).into(), room));
        let (left, top) =
            (first(cursor.right(), window.width), first(cursor.bottom(), window.height));
        let seen = Rect { x: left, y: top, ..window }.intersection(sheet.area);
        let shift =
            Offset::new(i32::from(area.x) - i32::from(left), i32::from(area.y) - i32::from(top));

        for from in seen.positions() {
            if let Some(cell) = canvas.buffer.cell_mut(from + shift) {
                *cell = sheet[from].clone();
            }
        }
        canvas.hits.0.extend(hits.0.into_iter().map(|Hit { target, visible, middle }| Hit {
            target,
            visible: visible.intersection(seen).offset(shift),
            middle: (middle.0 + 2 * shift.x, middle.1 + 2 * shift.y),
        }));
        if overflows {
            let more = Line::styled("↕ Shift and the arrows show more", canvas.theme.faint());
            canvas.line(row(area, window.height), more);
        }
    }
}

/// The offset that centres `length` in `room`, rounding toward the start.
fn centre(room: u16, length: u16) -> u16 {
    room.saturating_sub(length) / 2
}

fn draw_centred(canvas: &mut Canvas, area: Rect, lines: Lines) {
    let top = centre(area.height, cells(lines.len()));
    for (index, line) in (top..).zip(lines) {
        let width = cells(line.width()).min(area.width);
        let x = area.x + centre(area.width, width);
        canvas.render(Rect { x, width, ..row(area, index) }, line);
    }
}
