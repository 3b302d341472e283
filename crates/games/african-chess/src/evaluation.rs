//! Material, the touchstones' safety, and how ready each army is to strike.

use crate::AfricanChess;
use crate::cell::Cell;
use crate::options::FullSpace;
use crate::position::FULL;
use game_core::{Observation, Seat};

/// Names and weights, in the order of [`amounts`].
const FEATURES: [(&str, i32); 10] = [
    ("pieces", 1068),
    ("spaces held", 10),
    ("neighbours", 27),
    ("touchstone walled in", 78),
    ("pieces with the touchstone", 273),
    ("pieces beside the touchstone", 98),
    ("touchstone attacked", -281),
    ("groups in range of the enemy touchstone", 6),
    ("nearness to the enemy touchstone", 9),
    ("to move", 191),
];

#[inline]
pub(crate) fn features(
    game: &AfricanChess,
    seat: Seat,
    mut note: impl FnMut(&'static str, i32, i32),
) {
    let (own, enemy) = (amounts(game, seat), amounts(game, seat.other()));
    for (index, (name, weight)) in FEATURES.into_iter().enumerate() {
        note(name, weight, own[index] - enemy[index]);
    }
}

/// How each army is placed toward the two touchstones, and what it threatens.
#[inline(always)]
pub(crate) fn observe(game: &AfricanChess, seat: Seat, seen: &mut Observation) {
    for side in seat.round(2) {
        seen.amount(game.pieces[side], 0..=27);
        let (touchstone, target) = (game.touchstone(side), game.touchstone(side.other()));
        seen.flag(target.is_some_and(|target| game.capture_on(side, target).is_some()));
        let (mut strikes, mut by_reach, mut in_range) = ([0u64; 2], [0; 13], 0);
        game.origins(side).for_each(|origin| {
            let reach = game.count(side, origin) + game.gatherable(side, origin).count_ones() as u8;
            by_reach[usize::from(reach)] += 1;
            if let Some(target) = target {
                // How far off the line to the target it stands, and by how much it falls short.
                let across = origin.column().abs_diff(target.column());
                let up = origin.row().abs_diff(target.row());
                let off = across.min(up).min(across.abs_diff(up));
                let short = (i32::from(origin.steps_to(target)) - i32::from(reach) + 2).clamp(0, 7);
                in_range += i32::from(reach >= origin.steps_to(target));
                strikes[0] |= 1 << (8 * off.min(3) + short as usize);
                strikes[1] |=
                    1 << (4 * usize::from(origin.steps_to(target)) + usize::from(reach.min(7) / 2));
            }
        });
        seen.bits(strikes[0], 32);
        seen.bits(strikes[1], 52);
        for count in &by_reach[1..10] {
            seen.amount(*count, 0..=8);
        }
        seen.amount(touchstone.map_or(0, |cell| game.count(side, cell)), 1..=4);
        seen.amount(
            touchstone.map_or(0, |cell| game.gatherable(side, cell).count_ones() as u8),
            0..=8,
        );
        seen.amount(in_range, 0..=16);
        let from_edge = |line: usize| (line - 1).min(13 - line);
        let home = |cell: Cell| if side == Seat::FIRST { cell.row() - 1 } else { 13 - cell.row() };
        seen.one_of(touchstone.map(|cell| from_edge(cell.column())), 7);
        seen.one_of(touchstone.map(home), 13);
        seen.amount(touchstone.map_or(0, |cell| game.total(cell)), 1..=4);
    }
    let pieces = |side: Seat| i32::from(game.pieces[side]);
    seen.amount(pieces(seat) - pieces(seat.other()), -12..=12);
    seen.flag(seat == game.mover);
}

fn amounts(game: &AfricanChess, seat: Seat) -> [i32; FEATURES.len()] {
    let (Some(touchstone), Some(target)) = (game.touchstone(seat), game.touchstone(seat.other()))
    else {
        return [0; _];
    };
    let (mut spaces, mut neighbours, mut in_range, mut nearness) = (0, 0, 0, 0);
    game.origins(seat).for_each(|origin| {
        let (pieces, beside) =
            (game.count(seat, origin), game.gatherable(seat, origin).count_ones() as u8);
        let distance = origin.steps_to(target);
        spaces += 1;
        neighbours += i32::from(beside);
        in_range += i32::from(pieces + beside >= distance);
        nearness += i32::from(pieces) * (7 - i32::from(distance).max(2));
    });
    let walled = game.total(touchstone) == FULL && game.options.full_space == FullSpace::Wall;
    // The other side's attack needs no weight: a search sees it as a forcing move.
    let attacked = seat == game.mover && game.capture_on(seat.other(), touchstone).is_some();
    [
        game.pieces[seat].into(),
        spaces,
        neighbours,
        walled.into(),
        game.count(seat, touchstone).into(),
        game.gatherable(seat, touchstone).count_ones() as i32,
        attacked.into(),
        in_range,
        nearness,
        (seat == game.mover).into(),
    ]
}
