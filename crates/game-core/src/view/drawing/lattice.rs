//! A grid of points and the strokes between them, in characters.

use super::pen::{Ink, Painted, Pen};
use crate::{Grid, Seat, View};

/// By the weights of the arms that go up, right, down and left, as digits in base 3.
const JOINTS: &str =
    "·╵╹╶└┖╺┕┗╷│╿┌├┞┍┝┡╻╽┃┎┟┠┏┢┣╴┘┚─┴┸╼┶┺┐┤┦┬┼╀┮┾╄┒┧┨┰╁╂┲╆╊╸┙┛╾┵┹━┷┻┑┥┩┭┽╃┯┿╇┓┪┫┱╅╉┳╈╋";
/// The columns and rows from one point to the next, in line mode.
const PITCH: (usize, usize) = (4, 2);

/// One character of a [lattice](View::lattice).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Glyph {
    /// What to print.
    pub sign: char,
    /// Whose stroke it is a part of.
    pub owner: Option<Seat>,
    /// If it lies in an area, whose that is.
    pub area: Option<Option<Seat>>,
}

impl View {
    /// The points, strokes and areas of a [grid of points](Grid::is_lattice), row by row, with so
    /// many columns and rows from one point to the next. The first seat's lines are thin and the
    /// others' thick, so that they differ without colour. Diagonals need two rows.
    pub fn lattice(&self, grid: &Grid, (across, down): (usize, usize)) -> Vec<Vec<Glyph>> {
        let length = |points: usize, pitch: usize| points.saturating_sub(1) * pitch + 1;
        let (width, height) = (length(grid.files.len(), across), length(grid.ranks.len(), down));
        let mut glyphs = vec![vec![Glyph { sign: ' ', owner: None, area: None }; width]; height];
        let mut arms = vec![vec![[0; 4]; width]; height];
        let find = |id: &str| {
            let index = grid
                .rows
                .iter()
                .flatten()
                .position(|it| it.as_ref().is_some_and(|it| it.id == id))?;
            Some((index % grid.files.len() * across, index / grid.files.len() * down))
        };
        for area in &self.areas {
            let [Some(one), Some(other)] = area.corners.each_ref().map(|id| find(id)) else {
                continue;
            };
            let [(left, right), (top, bottom)] = [(one.0, other.0), (one.1, other.1)].map(ordered);
            // With one row to a point, the inside lies in the rows of its edges.
            let inset = usize::from(down > 1);
            for row in &mut glyphs[top + inset..=bottom.saturating_sub(inset).max(top)] {
                row[left..right].iter_mut().skip(1).for_each(|glyph| glyph.area = Some(area.owner));
            }
            let name = area.owner.and_then(|seat| self.seats.get(seat.index())).map(|it| it.name);
            if down > 1 {
                let sign = name.and_then(|name| name.chars().next()).unwrap_or('~');
                glyphs[top.midpoint(bottom)][left.midpoint(right)].sign = sign;
            }
        }
        for stroke in &self.strokes {
            let Some((from, to)) = find(&stroke.from).zip(find(&stroke.to)) else { continue };
            let ((left, y), (right, end)) = ordered((from, to));
            let (weight, rows) = (1 + usize::from(stroke.owner != Seat::FIRST), y.abs_diff(end));
            let steps = if rows == 0 { right - left } else { rows };
            for step in 0..=steps {
                let x = left + (right - left) * step / steps.max(1);
                let y = if end < y { y - step } else { y + step.min(rows) };
                glyphs[y][x].owner = Some(stroke.owner);
                let sides = match (rows, left == right) {
                    (0, _) => [3, 1],
                    (_, true) => [0, 2],
                    _ => {
                        let slant = if end < from.1.max(to.1) { '╱' } else { '╲' };
                        glyphs[y][x].sign = if y % down == 0 { '•' } else { slant };
                        continue;
                    }
                };
                for (side, goes_on) in sides.into_iter().zip([step > 0, step < steps]) {
                    arms[y][x][side] = if goes_on { weight } else { arms[y][x][side] };
                }
            }
        }
        for (y, (row, arms)) in glyphs.iter_mut().zip(arms).enumerate() {
            for (x, (glyph, arms)) in row.iter_mut().zip(arms).enumerate() {
                let joint = arms.iter().rev().fold(0, |joint, weight| 3 * joint + weight);
                if joint > 0 || x % across == 0 && y % down == 0 && glyph.sign == ' ' {
                    glyph.sign = JOINTS.chars().nth(joint).unwrap_or('+');
                }
            }
        }
        glyphs
    }
}

fn ordered<T: Ord>((one, other): (T, T)) -> (T, T) {
    if one <= other { (one, other) } else { (other, one) }
}

/// A token on a point takes the place of its sign.
pub(super) fn lines(grid: &Grid, view: &View, pen: Pen) -> Vec<Painted> {
    let ((across, down), margin) = (PITCH, grid.ranks.iter().map(String::len).max().unwrap_or(0));
    let mut lines = Vec::new();
    for (y, row) in view.lattice(grid, PITCH).into_iter().enumerate() {
        let label = if y % down == 0 { grid.ranks[y / down].as_str() } else { "" };
        let mut line = pen.faint(&format!("{label:>margin$}  "));
        for (x, glyph) in row.into_iter().enumerate() {
            let place = grid.rows[y / down][x / across].as_ref();
            let place =
                place.filter(|it| (x % across, y % down) == (0, 0) && !it.tokens.is_empty());
            let ink =
                glyph.owner.or(glyph.area.flatten()).map_or(Ink::Faint, |it| Ink::Owned(Some(it)));
            line += match place {
                Some(place) => pen.tokens(place, 1),
                None if glyph.sign == ' ' => Painted::gap(1),
                None => pen.write(&glyph.sign.to_string(), ink),
            };
        }
        lines.push(line);
    }
    let files = grid.files.iter().map(|file| pen.faint(file).padded(across));
    lines.push(files.fold(Painted::gap(margin + 2), std::ops::Add::add));
    lines
}
