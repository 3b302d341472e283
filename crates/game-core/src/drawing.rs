use crate::{Arrangement, Grid, Place, Seat, View, Zone};
use std::fmt;

/// What a piece of a drawn view is, so that a frontend can colour it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// A token or a title, and whose it is.
    Owned(Option<Seat>),
    /// Coordinates, captions and empty spaces.
    Faint,
}

const LINE_WIDTH: usize = 78;

/// Text with its width on screen, which painting hides.
#[derive(Default)]
struct Painted {
    text: String,
    width: usize,
}

type Paint<'p> = &'p dyn Fn(&str, Ink) -> String;

impl Painted {
    fn push(&mut self, text: &str, ink: Ink, paint: Paint) {
        self.text += &paint(text, ink);
        self.width += text.chars().count();
    }
}

impl View {
    /// Draws the grid and the zones as lines of text, without the status. `paint` may wrap each
    /// piece in colour codes. A stack reads from the bottom to the top; a stack on the grid that
    /// is too wide for that shows its top token and its height.
    pub fn draw(&self, paint: &dyn Fn(&str, Ink) -> String) -> String {
        let mut lines = self.grid.as_ref().map(|grid| grid_lines(grid, paint)).unwrap_or_default();
        lines.extend(self.zones.iter().flat_map(|zone| zone_lines(zone, &self.zones, paint)));
        lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
    }
}

impl fmt::Display for View {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.draw(&|text, _| text.to_owned()), self.status)
    }
}

fn contents(place: &Place, room: usize, paint: Paint) -> Painted {
    let mut painted = Painted::default();
    let full_width: usize = place.tokens.iter().map(|token| token.label.chars().count()).sum();
    match (place.tokens.last(), place.arrangement) {
        (top, Arrangement::Heap) => {
            let ink = top.map_or(Ink::Faint, |token| Ink::Owned(token.owner));
            painted.push(&place.tokens.len().to_string(), ink, paint);
        }
        (None, _) => painted.push(".", Ink::Faint, paint),
        (Some(top), Arrangement::Stack) if full_width > room => {
            painted.push(
                &format!("{}×{}", top.label, place.tokens.len()),
                Ink::Owned(top.owner),
                paint,
            );
        }
        _ => place
            .tokens
            .iter()
            .for_each(|token| painted.push(&token.label, Ink::Owned(token.owner), paint)),
    }
    painted
}

fn grid_lines(grid: &Grid, paint: Paint) -> Vec<String> {
    let room = (LINE_WIDTH / grid.files.len().max(1)).saturating_sub(2).max(4);
    let cell = |place: &Option<Place>| {
        place.as_ref().map(|place| contents(place, room, paint)).unwrap_or_default()
    };
    let rows: Vec<Vec<Painted>> =
        grid.rows.iter().map(|row| row.iter().map(cell).collect()).collect();
    let width = rows.iter().flatten().map(|cell| cell.width).max().unwrap_or(0).max(2) + 1;
    let margin = grid.ranks.iter().map(String::len).max().unwrap_or(0);

    let mut lines = Vec::new();
    for (rank, row) in grid.ranks.iter().zip(rows) {
        let cells: String =
            row.iter().map(|cell| cell.text.clone() + &" ".repeat(width - cell.width)).collect();
        lines.push(format!("{}  {cells}", paint(&format!("{rank:>margin$}"), Ink::Faint)));
    }
    let files: String = grid.files.iter().map(|file| format!("{file:width$}")).collect();
    lines.push(format!("{:margin$}  {}", "", paint(files.trim_end(), Ink::Faint)));
    lines
}

/// A place as it is drawn in a zone.
fn captioned(place: &Place, paint: Paint) -> Painted {
    let mut painted = Painted::default();
    if !place.label.is_empty() {
        painted.push(&format!("{}:", place.label), Ink::Faint, paint);
    }
    let tokens = contents(place, usize::MAX, paint);
    Painted { text: painted.text + &tokens.text, width: painted.width + tokens.width }
}

/// Zones that have equally many places get the same columns, so that facing places line up.
fn zone_lines(zone: &Zone, all: &[Zone], paint: Paint) -> Vec<String> {
    let title_width = all.iter().map(|zone| zone.title.chars().count()).max().unwrap_or(0);
    let alike = all.iter().filter(|other| other.places.len() == zone.places.len());
    let mut lines = Vec::new();
    let mut line = Painted::default();
    line.push(&format!("{:title_width$}", zone.title), Ink::Owned(zone.owner), paint);
    for (column, place) in zone.places.iter().enumerate() {
        let cell = captioned(place, paint);
        let widths = alike.clone().map(|other| captioned(&other.places[column], paint).width);
        let width = widths.fold(cell.width, usize::max);
        if line.width > title_width && line.width + 2 + width > LINE_WIDTH {
            let indent = Painted { text: " ".repeat(title_width), width: title_width };
            lines.push(std::mem::replace(&mut line, indent).text);
        }
        line.text += &format!("  {}{}", cell.text, " ".repeat(width - cell.width));
        line.width += 2 + width;
    }
    lines.push(line.text);
    lines
}
