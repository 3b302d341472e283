use super::pen::{Ink, LINE_WIDTH, Painted, Pen};
use crate::{Diagram, Point, Seats, Stroke, View, capitalize};
use std::collections::BTreeMap;

/// The nearest two points get this many columns between them, and half as many rows.
const COLUMNS_APART: f32 = 8.0;
/// The same where there are no links, and strokes will need the room.
const OPEN_COLUMNS_APART: f32 = 18.0;
const MOST_ROWS: f32 = 48.0;

/// Each point is its caption and what is on it, and the links are dotted.
pub(super) fn lines(diagram: &Diagram, view: &View, pen: Pen) -> Vec<Painted> {
    let spot = |point: &Point| (f32::from(point.x), f32::from(point.y));
    let names: Vec<((f32, f32), Painted)> = diagram
        .points
        .iter()
        .filter_map(|point| Some((spot(point), pen.captioned(view.place(&point.id)?))))
        .collect();
    let dots: Vec<(f32, f32)> = diagram.links.iter().flat_map(|link| diagram.path(link)).collect();

    let spots = diagram.points.iter().map(spot).chain(dots.iter().copied());
    let (left, width) = extent(spots.clone().map(|(x, _)| x));
    let (top, height) = extent(spots.map(|(_, y)| y));
    let margin = names.iter().map(|(_, name)| name.width).max().unwrap_or(0).div_ceil(2);
    let room = LINE_WIDTH.saturating_sub(2 * margin) as f32;
    let apart = if diagram.links.is_empty() { OPEN_COLUMNS_APART } else { COLUMNS_APART };
    let scale = (apart / diagram.spacing()).min(room / width).min(2.0 * MOST_ROWS / height);
    // Cells are counted from a middle one, so that a symmetric board comes out symmetric.
    let index = |offset: f32, length: f32, scale: f32| {
        let half = (length * scale / 2.0).round();
        (half + ((2.0 * offset / length - 1.0) * half).round()) as usize
    };
    let cell = |(x, y): (f32, f32)| {
        (index(y - top, height, scale / 2.0), margin + index(x - left, width, scale))
    };

    let mut cells: BTreeMap<(usize, usize), Painted> = BTreeMap::new();
    cells.extend(dots.into_iter().map(|dot| (cell(dot), pen.faint("·"))));
    let paths = view.strokes.iter().map(|stroke| (stroke, diagram.path_of(stroke)));
    for (stroke, path) in paths.clone() {
        let dot = pen.write("·", Ink::Owned(Some(stroke.owner)));
        cells.extend(path.into_iter().map(|spot| (cell(spot), dot.clone())));
    }
    for (stroke, (spot, head)) in paths.filter_map(|(it, _)| Some((it, diagram.head_of(it)?))) {
        cells.insert(cell(spot), pen.write(&head.to_string(), Ink::Owned(Some(stroke.owner))));
    }
    let names = names.into_iter().map(|(spot, name)| {
        let (row, middle) = cell(spot);
        ((row, middle - name.width / 2), name)
    });
    let names: Vec<_> = names.collect();
    for ((row, start), name) in &names {
        for column in start.saturating_sub(1)..=start + name.width {
            cells.remove(&(*row, column));
        }
    }
    cells.extend(names);

    let mut lines = vec![Painted::default(); cell((left, top + height)).0 + 1];
    for ((row, column), text) in cells {
        lines[row] = std::mem::take(&mut lines[row]).padded(column) + text;
    }
    lines.extend(listed_strokes(view, pen));
    lines
}

/// A line for each seat that has drawn any, since dots are hard to follow.
fn listed_strokes<'v>(view: &'v View, pen: Pen<'v>) -> impl Iterator<Item = Painted> + 'v {
    let written =
        |it: &Stroke| format!("  {}{}{}", it.from, if it.is_arrow { '→' } else { '-' }, it.to);
    Seats::first_n(view.seats.len()).iter().filter_map(move |seat| {
        let own: String = view.strokes.iter().filter(|it| it.owner == seat).map(written).collect();
        let line = capitalize(view.seats[seat.index()].name) + &own;
        (!own.is_empty()).then(|| pen.write(&line, Ink::Owned(Some(seat))))
    })
}

/// The least of the values, and how far the greatest is from it: at least 1.
fn extent(values: impl Iterator<Item = f32> + Clone) -> (f32, f32) {
    let least = values.clone().reduce(f32::min).unwrap_or(0.0);
    (least, values.map(|value| value - least).fold(1.0, f32::max))
}
