use super::pen::{LINE_WIDTH, Painted, Pen};
use crate::{Grid, Place, Shape};

/// The columns' totals go above, and the rows' to the right. A gap is left where the districts
/// change all along a row or a column.
pub(super) fn lines(grid: &Grid, pen: Pen) -> Vec<Painted> {
    let room = (LINE_WIDTH / grid.files.len().max(1)).saturating_sub(2).max(4);
    let cell = |place: &Option<Place>| {
        place.as_ref().map(|place| pen.contents(place, room)).unwrap_or_default()
    };
    let rows: Vec<Vec<Painted>> =
        grid.rows.iter().map(|row| row.iter().map(cell).collect()).collect();
    let totals: Vec<Painted> = grid.file_totals.iter().map(|&total| pen.total(total)).collect();
    let width = rows.iter().flatten().chain(&totals).map(|cell| cell.width).fold(2, usize::max) + 1;
    let margin = grid.ranks.iter().map(String::len).max().unwrap_or(0);

    let district = |rank: usize, file: usize| grid.rows.get(rank)?.get(file)?.as_ref()?.district;
    let differ = |one: Option<u16>, other: Option<u16>| {
        one.zip(other).is_some_and(|(one, other)| one != other)
    };
    let gap_after_file = |file| {
        (0..grid.ranks.len()).all(|rank| differ(district(rank, file), district(rank, file + 1)))
    };
    let gap_after_rank = |rank| {
        (0..grid.files.len()).all(|file| differ(district(rank, file), district(rank + 1, file)))
    };
    let line = |label: Painted, cells: Vec<Painted>| {
        cells.into_iter().enumerate().fold(label.padded(margin + 2), |line, (file, cell)| {
            line + cell.padded(width + 2 * usize::from(gap_after_file(file)))
        })
    };

    let mut lines = Vec::new();
    if totals.iter().any(|total| total.width > 0) {
        lines.push(line(Painted::default(), totals));
    }
    for (rank, (label, cells)) in grid.ranks.iter().zip(rows).enumerate() {
        let total = grid.rank_totals.get(rank).map(|&total| Painted::gap(1) + pen.total(total));
        lines
            .push(line(pen.faint(&format!("{label:>margin$}")), cells) + total.unwrap_or_default());
        lines.extend(gap_after_rank(rank).then(Painted::default));
    }
    lines.push(line(Painted::default(), grid.files.iter().map(|file| pen.faint(file)).collect()));
    let is_cut = |place: &&Place| {
        let is_of_pieces = place.tokens.iter().all(|token| token.shape == Shape::Disc);
        is_of_pieces && pen.tokens(place, room).width < pen.tokens(place, usize::MAX).width
    };
    let cut = grid.rows.iter().flatten().flatten().filter(is_cut);
    lines.extend(cut.map(|place| pen.captioned(place) + pen.faint(" (top last)")));
    lines
}
