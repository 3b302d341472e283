//! How near each side is to one pile, and how far from having no move.

use crate::Marry;
use crate::grid::{CELLS, between, cells};
use game_core::{Observation, Seat};

/// Names and weights, in the order of [`amounts`]. Who is to move matters so much that each amount
/// has two weights: one for the side to move, and one for the side that waits.
const FEATURES: [[(&str, i32); 2]; 8] = [
    [("piles, to move", 652), ("piles, waiting", 728)],
    [("groups, to move", -173), ("groups, waiting", -234)],
    [("clear pairs, to move", 25), ("clear pairs, waiting", -65)],
    [("jumps, to move", 376), ("jumps, waiting", 356)],
    [("no jump, to move", 2188), ("no jump, waiting", 3030)],
    [("one group, to move", 861), ("one group, waiting", 497)],
    [("stranded piles, to move", -457), ("stranded piles, waiting", -457)],
    [("moves running out, to move", -848), ("moves running out, waiting", -855)],
];

#[inline]
pub(crate) fn features(game: &Marry, seat: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
    for (role, side) in [game.mover, game.mover.other()].into_iter().enumerate() {
        let sign = if side == seat { 1 } else { -1 };
        for (feature, amount) in FEATURES.into_iter().zip(amounts(game, side)) {
            note(feature[role].0, feature[role].1, sign * amount);
        }
    }
}

/// The piles by what they can jump, and the amounts that the written evaluation weighs.
#[inline(always)]
pub(crate) fn observe(game: &Marry, seat: Seat, seen: &mut Observation) {
    for side in seat.round(2) {
        for pairing in game.pairings {
            seen.bits(game.piles[side] & pairing, CELLS);
        }
        let [piles, groups, pairs, jumps, _, _, stranded, _] = amounts(game, side);
        let (piles, groups) = (piles as usize, groups as usize);
        // Whoever runs out of moves first loses, so what counts is each number together with the others.
        seen.one_of(5 * piles + groups.min(5) - 1, 45);
        seen.one_of(4 * (piles - groups) + jumps.min(3) as usize, 32);
        seen.amount(pairs, 0..=10);
        seen.amount(jumps, 0..=5);
        seen.amount(stranded, 0..=4);
    }
    seen.flag(seat == game.mover);
}

/// A group is a set of piles that could combine, one after another, if nothing got in their way.
#[inline(always)]
fn amounts(game: &Marry, seat: Seat) -> [i32; FEATURES.len()] {
    let (own, occupied) = (game.piles[seat], game.occupied());
    let (mut group_of, mut piles, mut pairs, mut paired) = ([0u8; 8], 0, 0, 0u64);
    let mut groups = 0;
    for (index, one) in cells(own).enumerate().take(8) {
        (piles, groups, group_of[index]) = (piles + 1, groups + 1, index as u8);
        for (earlier, other) in cells(own).enumerate().take(index) {
            if between(one, other) & occupied == 0 {
                (pairs, paired) = (pairs + 1, paired | 1 << one | 1 << other);
                let old = group_of[earlier];
                groups -= i32::from(old != index as u8);
                group_of = group_of.map(|group| if group == old { index as u8 } else { group });
            }
        }
    }
    let (mut jumps, mut jumpers) = (0, 0);
    for &step in game.jump_steps() {
        let able = game.jumpers(seat, step);
        (jumps, jumpers) = (jumps + able.count_ones() as i32, jumpers | able);
    }
    let stranded = (own & !paired & !jumpers).count_ones() as i32;
    let one_group = if groups == 1 { 9 - piles } else { 0 };
    let running_out = if jumps == 0 && groups > 1 { 7 - (piles - groups) } else { 0 };
    [piles, groups, pairs, jumps, (jumps == 0).into(), one_group, stranded, running_out]
}
