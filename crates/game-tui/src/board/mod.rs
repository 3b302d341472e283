//! Drawing a view: its grid or diagram, and its zones below that.

mod diagram;
mod grid;
mod lattice;
mod marks;
mod panels;
mod rows;
mod space;
mod sprites;
mod tally;
mod tiles;
mod tokens;
mod zones;

pub(crate) use marks::{Mark, Marks};
pub(crate) use tokens::contents;

use crate::canvas::{Canvas, row, scrolled_to};
use crate::input::{Hit, Target};
use crate::text::cells;
use crate::theme::Theme;
use diagram::DiagramPlan;
use game_core::View;
use grid::GridPlan;
use lattice::LatticePlan;
use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Position, Rect, Size};
use ratatui::text::Line;
use tokens::Look;
use zones::ZonePlan;

/// A view laid out for some room.
pub(crate) struct Board<'v> {
    look: Look<'v>,
    field: Option<Field<'v>>,
    /// The blank rows between the field and the zones.
    gap: u16,
    zones: ZonePlan<'v>,
}

/// The board proper.
enum Field<'v> {
    Grid(GridPlan<'v>),
    Lattice(LatticePlan<'v>),
    Diagram(DiagramPlan<'v>),
}

impl<'v> Field<'v> {
    fn fit(view: &'v View, room: Size) -> Option<Self> {
        Some(match (&view.diagram, view.grid.as_ref()?) {
            (Some(diagram), _) => Self::Diagram(DiagramPlan::fit(view, diagram, room)),
            (None, grid) if grid.is_lattice() => Self::Lattice(LatticePlan::fit(view, grid, room)),
            (None, grid) => Self::Grid(GridPlan::fit(grid, room)),
        })
    }

    fn size(&self) -> Size {
        match self {
            Self::Grid(grid) => grid.size(),
            Self::Lattice(lattice) => lattice.size(),
            Self::Diagram(diagram) => diagram.size,
        }
    }

    fn has_room_to_spare(&self) -> bool {
        matches!(self, Self::Grid(grid) if grid.space.height > 3)
    }
}

impl<'v> Board<'v> {
    pub(crate) fn fit(view: &'v View, theme: Theme, room: Size) -> Self {
        let look = Look { seats: &view.seats, theme, lettered: !theme.color };
        let zones = |height| ZonePlan::fit(&view.zones, look, Size { height, ..room });
        let field = |below: u16| {
            Field::fit(view, Size { height: room.height.saturating_sub(below), ..room })
        };
        let tightest = zones(0);
        let Some(largest) = field(tightest.size.height) else {
            return Self { look, field: None, gap: 0, zones: zones(room.height) };
        };
        if !zones::gain_from_room(&view.zones) {
            return Self { look, field: Some(largest), gap: 0, zones: tightest };
        }
        // A hand or a sheet is worth a smaller board, if that is still a large one.
        let smaller = field(zones(room.height / 3).size.height + 1);
        let field = smaller.filter(|_| largest.has_room_to_spare()).unwrap_or(largest);
        let left = room.height.saturating_sub(field.size().height);
        let zones = zones(left);
        Self { look, field: Some(field), gap: u16::from(zones.size.height < left), zones }
    }

    /// Whether a row of heaps was wrapped, so that those that face each other no longer do.
    pub(crate) fn is_cramped(&self) -> bool {
        self.zones.splits_heaps()
    }

    fn field_size(&self) -> Size {
        self.field.as_ref().map(Field::size).unwrap_or_default()
    }

    /// It is larger than the room only if nothing smaller could be drawn.
    pub(crate) fn size(&self) -> Size {
        let (field, zones) = (self.field_size(), self.zones.size);
        Size::new(
            field.width.max(zones.width),
            (field.height + self.gap).saturating_add(zones.height),
        )
    }

    /// Draws at the top left of `area`. A board that is too large says so, and scrolls to show the cursor.
    pub(crate) fn draw(&self, canvas: &mut Canvas, area: Rect, marks: &Marks) {
        let mut sheet = Buffer::empty(self.size().into());
        let mut whole = Canvas::new(&mut sheet, canvas.theme);
        match &self.field {
            Some(Field::Grid(grid)) => grid.draw(&mut whole, Position::ORIGIN, self.look, marks),
            Some(Field::Lattice(lattice)) => lattice.draw(&mut whole, self.look, marks),
            Some(Field::Diagram(diagram)) => diagram.draw(&mut whole, self.look, marks),
            None => {}
        }
        self.zones.draw(&mut whole, self.field_size().height + self.gap, self.look, marks);
        let hits = whole.hits;

        let arrows = match (self.size().width > area.width, self.size().height > area.height) {
            (false, false) => None,
            (true, false) => Some("↔"),
            (false, true) => Some("↕"),
            (true, true) => Some("↔↕"),
        };
        let window = Rect { height: area.height.saturating_sub(arrows.is_some().into()), ..area };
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
        if let Some(arrows) = arrows {
            let more = format!("{arrows} Shift and the arrows show more");
            canvas.line(row(area, seen.height), Line::styled(more, canvas.theme.faint()));
        }
    }
}
