//! A grid, with spaces as large as the room allows.

use super::marks::{Ground, Marks};
use super::sprites::is_card;
use super::tokens::Look;
use crate::canvas::{Canvas, centre, row};
use crate::text::{cells, width};
use crate::theme::{FELT, INK, PAPER, RINGED, SHEET, WOOD, tint};
use game_core::{Grid, Mark, Pattern, Place, Total};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use std::collections::HashMap;

/// The sizes of a space, largest first.
const SPACES: [Size; 9] = [
    Size::new(11, 5),
    Size::new(9, 4),
    Size::new(7, 3),
    UPRIGHT,
    Size::new(6, 2),
    Size::new(5, 1),
    Size::new(4, 1),
    Size::new(3, 1),
    Size::new(2, 1),
];
/// Only cards suit a space that is taller than it is wide.
const UPRIGHT: Size = Size::new(6, 4);
const TOTAL_COLUMNS: u16 = 5;

pub(super) struct GridPlan<'v> {
    grid: &'v Grid,
    pub(super) space: Size,
    labelled: bool,
    shades: [Color; 2],
}

impl<'v> GridPlan<'v> {
    /// The largest drawing that fits in `room`. If none is low enough, the lowest that is narrow enough.
    pub(super) fn fit(grid: &'v Grid, room: Size) -> Self {
        let fits = |plan: &Self| {
            let size = plan.size();
            size.width <= room.width && (size.height <= room.height || plan.space.height == 1)
        };
        let has_cards = grid.rows.iter().flatten().flatten().flat_map(|it| &it.tokens).any(is_card);
        let is_table = matches!(grid.pattern, Some(Pattern::Cloth | Pattern::Cascade));
        let shades = if is_table { FELT } else { WOOD };
        let plan = |space| Self { grid, space, labelled: true, shades };
        let mut plans = SPACES.into_iter().filter(|&space| has_cards || space != UPRIGHT).map(plan);
        plans.find(fits).unwrap_or(plan(SPACES[SPACES.len() - 1]))
    }

    /// A seat's own small grid.
    pub(super) fn on_paper(grid: &'v Grid, (space, labelled): (Size, bool)) -> Self {
        Self { grid, space, labelled, shades: SHEET }
    }

    /// The columns on the left for the ranks' labels, and the row on top for the files' totals.
    fn margins(&self) -> Size {
        let widest = self.grid.ranks.iter().map(|rank| width(rank)).max().unwrap_or(0);
        Size::new(
            if self.labelled { widest + 1 } else { 0 },
            (!self.grid.file_totals.is_empty()).into(),
        )
    }

    pub(super) fn size(&self) -> Size {
        let totals = if self.grid.rank_totals.is_empty() { 0 } else { TOTAL_COLUMNS };
        let across = cells(self.grid.files.len()).saturating_mul(self.space.width);
        let down = cells(self.grid.rows.len()).saturating_mul(self.space.height);
        Size::new(
            across.saturating_add(self.margins().width + totals),
            down.saturating_add(self.margins().height + u16::from(self.labelled)),
        )
    }

    fn area(&self, corner: Position, column: usize, row: usize) -> Rect {
        let (space, margins) = (self.space, self.margins());
        let x = cells(column).saturating_mul(space.width).saturating_add(corner.x + margins.width);
        let y = cells(row).saturating_mul(space.height).saturating_add(corner.y + margins.height);
        Rect::new(x, y, space.width, space.height)
    }

    fn place(&self, column: usize, row: usize) -> Option<&'v Place> {
        self.grid.rows.get(row)?.get(column)?.as_ref()
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, corner: Position, look: Look, marks: &Marks) {
        let mut dark_districts = HashMap::new();
        for (row, places) in self.grid.rows.iter().enumerate() {
            for (column, place) in places.iter().enumerate() {
                let Some(place) = place else { continue };
                let area = self.area(corner, column, row);
                let dark = self.is_dark((column, row), &mut dark_districts);
                let owner = place.owner.and_then(|seat| look.seats.get(seat.index()));
                let shades = match owner {
                    _ if place.mark == Some(Mark::Circled) => [RINGED; 2],
                    Some(owner) => tint(owner.color),
                    None => self.shades,
                };
                marks.paint(canvas, (&place.id, area), Ground { shades, dark }, |canvas| {
                    let (picture, amount) = look.space(place, self.space);
                    canvas.centred(area, picture);
                    if let Some(amount) = amount {
                        let corner = Rect { width: width(&amount), ..foot(area) };
                        canvas.line(
                            corner,
                            Line::styled(amount, Style::reset().fg(INK).bg(PAPER).bold()),
                        );
                    }
                    if !canvas.theme.color {
                        self.draw_borders(canvas, area, (column, row));
                    }
                });
            }
        }
        self.draw_margins(canvas, corner, look);
    }

    /// Spaces are chequered, and districts are too: each is unlike the one before it.
    fn is_dark(&self, (column, row): (usize, usize), districts: &mut HashMap<u16, bool>) -> bool {
        let district =
            |column: Option<usize>, row: Option<usize>| self.place(column?, row?)?.district;
        let Some(own) = district(Some(column), Some(row)) else {
            return (self.grid.rows.len() - row + column) % 2 == 1;
        };
        let before = district(column.checked_sub(1), Some(row))
            .or(district(Some(column), row.checked_sub(1)));
        let unlike = before.and_then(|before| districts.get(&before)).is_some_and(|dark| !dark);
        *districts.entry(own).or_insert(unlike)
    }

    /// Without colour, lines part the districts.
    fn draw_borders(&self, canvas: &mut Canvas, area: Rect, (column, row): (usize, usize)) {
        let own = self.place(column, row).and_then(|place| place.district);
        let differs = |other: Option<&Place>| other.is_some_and(|other| other.district != own);
        if differs(self.place(column + 1, row)) && self.space.width > 3 {
            for y in area.top()..area.bottom() {
                let edge =
                    canvas.buffer.cell_mut((area.right() - 1, y)).filter(|it| it.symbol() == " ");
                edge.into_iter().for_each(|cell| _ = cell.set_char('│'));
            }
        }
        if differs(self.place(column, row + 1)) && self.space.height > 1 {
            canvas.fill(foot(area), Style::new().underlined());
        }
    }

    fn draw_margins(&self, canvas: &mut Canvas, corner: Position, look: Look) {
        let (faint, grid) = (canvas.theme.faint(), self.grid);
        let middle =
            |column, row| self::row(self.area(corner, column, row), centre(self.space.height, 1));
        for (row, rank) in grid.ranks.iter().enumerate().filter(|_| self.labelled) {
            let label = Rect { x: corner.x, width: self.margins().width - 1, ..middle(0, row) };
            canvas.line(label, Line::styled(rank, faint).right_aligned());
        }
        for (column, file) in grid.files.iter().enumerate().filter(|_| self.labelled) {
            let label = row(self.area(corner, column, grid.rows.len()), 0);
            canvas.centred(label, vec![Line::styled(file.clone(), faint)]);
        }
        for (row, total) in grid.rank_totals.iter().enumerate() {
            let spot = Rect { width: TOTAL_COLUMNS, ..middle(grid.files.len(), row) };
            canvas.line(spot, written(total, look).right_aligned());
        }
        for (column, total) in grid.file_totals.iter().enumerate() {
            let spot = Rect { y: corner.y, height: 1, ..self.area(corner, column, 0) };
            canvas.centred(spot, vec![written(total, look)]);
        }
    }
}

fn foot(area: Rect) -> Rect {
    row(area, area.height.saturating_sub(1))
}

/// A total has its owner's initial, since not every seat's colour shows on every background.
fn written(total: &Total, look: Look) -> Line<'static> {
    match total.owner.and_then(|seat| look.seats.get(seat.index())) {
        Some(seat) => {
            let initial: String = seat.name.chars().take(1).collect();
            Line::styled(format!("{initial}:{}", total.amount), look.theme.voice(seat.color))
        }
        None if total.amount == 0 => Line::default(),
        None => Line::raw(total.amount.to_string()),
    }
}
