//! The part of the `view` law that is about where places lie.

use super::{is_id, repeated};
use crate::failure::{LawResult, ensure};
use game_core::{Arrangement, Diagram, Grid, Seat, Stroke, View};

pub(super) fn is_seated(owner: Option<Seat>, view: &View) -> bool {
    owner.is_none_or(|seat| seat.index() < view.seats.len())
}

pub(super) fn layout(view: &View) -> LawResult {
    view.grid.iter().try_for_each(|spaces| grid(spaces, view))?;
    view.diagram.iter().try_for_each(|points| diagram(points, view))?;
    ensure!(
        view.out.iter().all(|&seat| is_seated(Some(seat), view)),
        "a seat that is out is not in play"
    );
    let on_board = |id: &String| {
        view.grid
            .iter()
            .flat_map(|grid| grid.rows.iter().flatten().flatten())
            .any(|it| it.id == *id)
    };
    for Stroke { from, to, owner, .. } in &view.strokes {
        let is_drawable =
            view.diagram.is_some() || view.grid.as_ref().is_some_and(Grid::is_lattice);
        ensure!(is_drawable, "strokes need a diagram, or a grid of dots or lines");
        ensure!(
            on_board(from) && on_board(to) && from != to,
            "no stroke can go from {from} to {to}"
        );
        ensure!(is_seated(Some(*owner), view), "the owner of a stroke is not in play");
    }
    for area in &view.areas {
        ensure!(area.corners.iter().all(on_board), "an area lacks its corners {:?}", area.corners);
        ensure!(is_seated(area.owner, view), "the owner of an area is not in play");
    }
    for zone in &view.zones {
        ensure!(!zone.title.contains(char::is_control), "a zone's title must be one line");
        ensure!(is_seated(zone.owner, view), "the owner of {} is not in play", zone.title);
        let is_full = zone
            .axes
            .as_ref()
            .is_none_or(|axes| axes.files.len() * axes.ranks.len() == zone.places.len());
        ensure!(is_full, "the grid of {} must have a place on every space", zone.title);
    }
    for place in view.places() {
        ensure!(is_id(&place.id), "{:?} cannot be a place's id", place.id);
        ensure!(is_seated(place.owner, view), "the owner of {} is not in play", place.id);
        let is_counted = matches!(place.arrangement, Arrangement::Heap | Arrangement::Tally);
        let all_alike = place.tokens.windows(2).all(|pair| pair[0] == pair[1]);
        ensure!(!is_counted || all_alike, "the heap or tally {} is mixed", place.id);
    }
    let twice = repeated(view.places().map(|place| &place.id));
    twice.map_or(Ok(()), |id| Err(format!("two places have the id {id}")))
}

fn grid(grid: &Grid, view: &View) -> LawResult {
    let is_full = grid.rows.iter().all(|row| row.len() == grid.files.len());
    ensure!(is_full && grid.rows.len() == grid.ranks.len(), "the grid must match its labels");
    for (totals, lines) in [(&grid.file_totals, &grid.files), (&grid.rank_totals, &grid.ranks)] {
        ensure!(
            totals.is_empty() || totals.len() == lines.len(),
            "there are {} totals for {} lines",
            totals.len(),
            lines.len()
        );
        ensure!(
            totals.iter().all(|total| is_seated(total.owner, view)),
            "the owner of a total is not in play"
        );
    }
    Ok(())
}

fn diagram(diagram: &Diagram, view: &View) -> LawResult {
    let spaces = view.grid.iter().flat_map(|grid| grid.rows.iter().flatten().flatten());
    let mut places: Vec<&str> = spaces.map(|place| place.id.as_str()).collect();
    let mut points: Vec<&str> = diagram.points.iter().map(|point| point.id.as_str()).collect();
    places.sort_unstable();
    points.sort_unstable();
    ensure!(places == points, "each point needs a spot of its own, and a place with its id");

    for link in &diagram.links {
        let name = format!("the link from {} to {}", link.from, link.to);
        let path = diagram.path(link);
        ensure!(!path.is_empty() && link.from != link.to, "{name} must join two points");
        if let Some((x, y)) = link.centre {
            let radius = |end: (f32, f32)| (end.0 - f32::from(x)).hypot(end.1 - f32::from(y));
            let (one, other) = (radius(path[0]), radius(path[path.len() - 1]));
            // Whole-number coordinates cannot be exact.
            ensure!(
                (one - other).abs() <= 1.5 + one / 10.0,
                "{name} has ends that are not equally far from its centre"
            );
        }
    }
    Ok(())
}
