use super::Case;
use crate::failure::{LawResult, ensure};

pub(super) fn points(case: &mut Case) -> LawResult {
    let (game, outcome) = (case.game, case.game.outcome());
    let points = outcome.as_ref().and_then(|outcome| outcome.points());
    if outcome.is_some() {
        let had_points = *case.memory.has_points.get_or_insert(points.is_some());
        ensure!(had_points == points.is_some(), "some endings have points, and others none");
    }
    let seats = game.seat_count();
    ensure!(
        points.is_none_or(|points| points.len() == seats),
        "the outcome needs points for {seats} seats"
    );
    for shown in
        game.viewers().map(|viewer| game.view(viewer).points).filter(|shown| !shown.is_empty())
    {
        ensure!(shown.len() == seats, "the running score needs points for {seats} seats");
        ensure!(
            outcome.is_none() || points == Some(&shown),
            "the running score ends as {shown:?}, but the outcome has {points:?}"
        );
    }
    Ok(())
}
