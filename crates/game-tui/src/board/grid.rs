//! The grid, with spaces as large as the room allows.

use super::marks::Marks;
use super::tokens::Look;
use super::{centre, draw_centred};
use crate::canvas::Canvas;
use crate::text::{cells, width};
use game_core::Grid;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;

/// The sizes of a space, largest first.
const SPACES: [Size; 8] = [
    Size::new(11, 5),
    Size::new(9, 4),
    Size::new(7, 3),
    Size::new(6, 2),
    Size::new(5, 1),
    Size::new(4, 1),
    Size::new(3, 1),
    Size::new(2, 1),
];

pub(super) struct GridPlan<'v> {
    grid: &'v Grid,
    space: Size,
}

impl<'v> GridPlan<'v> {
    /// The largest drawing that fits in `room`. If none is low enough, the lowest that is narrow enough.
    pub(super) fn fit(grid: &'v Grid, room: Size) -> Self {
        let fits = |plan: &Self| {
            let size = plan.size();
            size.width <= room.width && (size.height <= room.height || plan.space.height == 1)
        };
        let mut plans = SPACES.into_iter().map(|space| Self { grid, space });
        plans.find(fits).unwrap_or(Self { grid, space: SPACES[SPACES.len() - 1] })
    }

    fn margin(&self) -> u16 {
        self.grid.ranks.iter().map(|rank| width(rank)).max().unwrap_or(0) + 1
    }

    pub(super) fn size(&self) -> Size {
        Size::new(
            cells(self.grid.files.len()) * self.space.width + self.margin(),
            cells(self.grid.rows.len()) * self.space.height + 1,
        )
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, look: Look, marks: &Marks) {
        let (space, margin, faint) = (self.space, self.margin(), canvas.theme.faint());
        let area = |column: usize, row: usize| {
            let (x, y) = (margin + cells(column) * space.width, cells(row) * space.height);
            Rect::new(x, y, space.width, space.height)
        };
        for (row, places) in self.grid.rows.iter().enumerate() {
            for (column, place) in places.iter().enumerate() {
                let Some(place) = place else { continue };
                let area = area(column, row);
                let dark = (self.grid.rows.len() - row + column) % 2 == 1;
                marks.paint(canvas, (&place.id, area), dark, |canvas| {
                    let mut picture = look.picture(place, space);
                    if picture.is_empty() && !canvas.theme.color {
                        picture.push("·".into());
                    }
                    draw_centred(canvas, area, picture);
                });
            }
        }
        for (row, rank) in self.grid.ranks.iter().enumerate() {
            let y = area(0, row).y + centre(space.height, 1);
            canvas.line(Rect::new(0, y, margin - 1, 1), Line::styled(rank, faint).right_aligned());
        }
        for (column, file) in self.grid.files.iter().enumerate() {
            let label = Rect { height: 1, ..area(column, self.grid.rows.len()) };
            draw_centred(canvas, label, vec![Line::styled(file.clone(), faint)]);
        }
    }
}
