//! Rules of thumb for the games on a board.

use super::glance::{Cell, Glance, cells, top_owner};
use game_core::Seat;
use game_registry::AnyGame;
use std::collections::{HashMap, VecDeque};

/// The sum of a measure over all pairs of cells.
fn over_pairs(cells: &[Cell], measure: impl Fn(i32, i32) -> i32) -> i32 {
    let pairs = cells.iter().flat_map(|one| cells.iter().map(move |other| (one, other)));
    pairs.map(|(one, other)| measure((one.0 - other.0).abs(), (one.1 - other.1).abs())).sum()
}

/// The row of our foremost piece, from our own edge.
fn advance(it: &Glance) -> i32 {
    let rows = it
        .pieces(&it.after, it.seat)
        .into_iter()
        .map(|(_, y)| if it.seat == Seat::FIRST { -y } else { y });
    rows.max().unwrap_or(0)
}

/// Capture the most, and otherwise move up.
pub(super) fn african_chess(it: &Glance) -> i32 {
    20 * it.material(&it.after) + advance(it)
}

/// Fill the pot, and mind the answer.
pub(super) fn cups(it: &Glance) -> i32 {
    it.after_reply(|game| {
        let pots = it.view(game).zones.into_iter().flat_map(|zone| {
            let pots = zone.places.into_iter().filter(|place| place.label == "pot");
            pots.map(move |pot| it.sign(zone.owner) * pot.tokens.len() as i32)
        });
        pots.sum()
    })
}

/// Top stacks, and capture.
pub(super) fn focus(it: &Glance) -> i32 {
    it.stacks(&it.after) + 2 * it.material(&it.after)
}

pub(super) fn indian_chess(it: &Glance) -> i32 {
    it.after_reply(|game| it.material(game))
}

/// Give no piece away, and run for the far row.
pub(super) fn issys_checkers(it: &Glance) -> i32 {
    10 * it.after_reply(|game| it.stacks(game)) + advance(it)
}

/// Bring the pieces close together.
pub(super) fn gather(it: &Glance) -> i32 {
    let own = it.pieces(&it.after, it.seat);
    -100 * over_pairs(&own, i32::max) / own.len().pow(2).max(1) as i32
}

/// Join two piles, and otherwise gather them.
pub(super) fn marry(it: &Glance) -> i32 {
    gather(it) - 1000 * it.pieces(&it.after, it.seat).len() as i32
}

/// The musketeers keep apart, and the guards drive them into line.
pub(super) fn three_musketeers(it: &Glance) -> i32 {
    let apart = |game: &AnyGame| {
        let musketeers = it.pieces(game, Seat::FIRST);
        over_pairs(&musketeers, |across, _| across).min(over_pairs(&musketeers, |_, down| down))
    };
    if it.seat == Seat::FIRST { apart(&it.after) } else { it.after_reply(|game| -apart(game)) }
}

/// Shorten our way across, and lengthen theirs.
pub(super) fn go_connection(it: &Glance) -> i32 {
    let owners: HashMap<Cell, Option<Seat>> =
        cells(&it.view(&it.after)).map(|(cell, place)| (cell, top_owner(place))).collect();
    let stones_needed = |seat: Seat| {
        let along = |(x, y): Cell| if seat == Seat::FIRST { y } else { x };
        let cost = |cell| {
            owners
                .get(&cell)
                .and_then(|&owner| owner.map_or(Some(1), |owner| (owner == seat).then_some(0)))
        };
        let mut queue: VecDeque<(Cell, i32)> =
            owners.keys().filter(|&&cell| along(cell) == 0).map(|&cell| (cell, 0)).collect();
        let mut least: HashMap<Cell, i32> = HashMap::new();
        while let Some((cell @ (x, y), before)) = queue.pop_front() {
            if let Some(sum) = cost(cell)
                .map(|cost| before + cost)
                .filter(|sum| least.get(&cell).is_none_or(|old| sum < old))
            {
                least.insert(cell, sum);
                queue.extend(
                    [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].map(|next| (next, sum)),
                );
            }
        }
        least.iter().filter(|entry| along(*entry.0) == 9).map(|entry| *entry.1).min().unwrap_or(30)
    };
    stones_needed(it.seat.other()) - stones_needed(it.seat)
}

/// Fill the corners around an enemy piece, and keep our own from being filled.
pub(super) fn star(it: &Glance) -> i32 {
    let sides: HashMap<Cell, i32> =
        cells(&it.view(&it.after)).map(|(cell, place)| (cell, it.sign(top_owner(place)))).collect();
    let danger = |(&(x, y), &side): (&Cell, &i32)| {
        let corners = [(x - 1, y - 1), (x + 1, y - 1), (x - 1, y + 1), (x + 1, y + 1)];
        -side
            * (corners
                .iter()
                .filter(|corner| sides.get(corner).is_none_or(|&it| it == -side))
                .count() as i32)
                .pow(2)
    };
    sides.iter().map(danger).sum()
}
