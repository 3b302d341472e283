//! A view as plain text.

mod diagram;
mod grid;
mod lattice;
mod pen;
mod zones;

pub use lattice::Glyph;
pub use pen::Ink;

use crate::View;
use pen::Pen;
use std::fmt;

impl View {
    /// Draws the board, the zones and the running score as lines of text, without the status.
    /// `paint` may wrap each piece in colour codes. A stack reads from the bottom to the top; a
    /// stack on the grid that is too wide for that shows its top token and its height, and if it is of
    /// pieces and not of cards, it is written out below.
    pub fn draw(&self, paint: &dyn Fn(&str, Ink) -> String) -> String {
        let pen = Pen { paint, seats: &self.seats };
        let mut lines = match (&self.diagram, &self.grid) {
            (Some(points), _) => diagram::lines(points, self, pen),
            (None, Some(points)) if points.is_lattice() => lattice::lines(points, self, pen),
            (None, Some(spaces)) => grid::lines(spaces, pen),
            (None, None) => Vec::new(),
        };
        lines.extend(zones::lines(&self.zones, pen));
        lines.extend(pen.points(&self.points));
        lines.iter().map(|line| format!("{}\n", line.text.trim_end())).collect()
    }
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.draw(&|text, _| text.to_owned()), self.status)
    }
}
