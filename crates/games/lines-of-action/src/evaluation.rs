//! How near each side is to uniting.

use crate::LinesOfAction;
use crate::bits::{east, neighbours, transposed, west};
use game_core::{Observation, Seat};

const EDGE: u64 = 0xff81_8181_8181_81ff;
const SECOND_RING: u64 = 0x007e_4242_4242_7e00;
const CENTRE: u64 = 0x0000_0018_1800_0000;
/// The spaces whose file has bit 0, 1 or 2 set, and likewise for ranks.
const FILE_BITS: [u64; 3] = [0xaaaa_aaaa_aaaa_aaaa, 0xcccc_cccc_cccc_cccc, 0xf0f0_f0f0_f0f0_f0f0];
const RANK_BITS: [u64; 3] = [0xff00_ff00_ff00_ff00, 0xffff_0000_ffff_0000, 0xffff_ffff_0000_0000];
/// By number of pieces, the least that their distances from one space can add up to.
const LEAST_SPREAD: [i32; 13] = [0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14];

/// Names and weights, in the order of [`amounts`].
const FEATURES: [(&str, i32); 12] = [
    ("pieces", 785),
    ("spread", -62),
    ("closeness", 86),
    ("extent", -59),
    ("edge", -377),
    ("second ring", -269),
    ("centre", 192),
    ("links", 212),
    ("solid corners", -16),
    ("loners", 70),
    ("hemmed in", -201),
    ("closeness to move", 27),
];

#[inline(always)]
pub(crate) fn features(
    game: &LinesOfAction,
    seat: Seat,
    mut note: impl FnMut(&'static str, i32, i32),
) {
    let sign = if seat == game.mover { 1 } else { -1 };
    let (own, enemy) = (amounts(game.own, game.enemy, true), amounts(game.enemy, game.own, false));
    for (index, (name, weight)) in FEATURES.into_iter().enumerate() {
        note(name, weight, sign * (own[index] - enemy[index]));
    }
}

/// The pieces, and the amounts that the written evaluation weighs.
#[inline(always)]
pub(crate) fn observe(game: &LinesOfAction, seat: Seat, seen: &mut Observation) {
    let (own, enemy) =
        if seat == game.mover { (game.own, game.enemy) } else { (game.enemy, game.own) };
    // White's start is Black's, mirrored in a diagonal, so one network serves both if they look alike.
    let turned = |set| if seat == Seat::FIRST { set } else { transposed(set) };
    seen.bits(turned(own), 64);
    seen.bits(turned(enemy), 64);
    for (own, enemy) in [(own, enemy), (enemy, own)] {
        let [pieces, spread, _, extent, .., links, corners, loners, hemmed_in, _] =
            amounts(own, enemy, false);
        seen.one_of(pieces as usize, 13);
        seen.one_of(spread.min(23) as usize, 24);
        seen.one_of(extent as usize / 4, 17);
        seen.one_of(links.min(19) as usize, 20);
        seen.one_of(corners.min(7) as usize, 8);
        seen.one_of(loners.min(6) as usize, 7);
        seen.one_of(hemmed_in.min(9) as usize, 10);
    }
    seen.flag(seat == game.mover);
}

#[inline(always)]
fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

#[inline(always)]
fn amounts(own: u64, enemy: u64, to_move: bool) -> [i32; FEATURES.len()] {
    let spread = spread(own);
    let closeness = 256 / (spread + 3);
    // Each of these has a bit at the north-east space of a square of four.
    let (beside, below, across) = (east(own), own << 8, east(own) << 8);
    let links =
        count(own & beside) + count(own & below) + count(own & across) + count(beside & below);
    let three_of_four = (own & beside & (below | across)) | (below & across & (own | beside));
    let blockers = enemy & !EDGE;
    let facing = east(blockers) | west(blockers) | blockers << 8 | blockers >> 8;
    [
        count(own),
        spread,
        closeness,
        extent(own),
        count(own & EDGE),
        count(own & SECOND_RING),
        count(own & CENTRE),
        links,
        count(three_of_four),
        count(own & !neighbours(own)),
        count(own & EDGE & facing) + count(own & EDGE & neighbours(blockers)),
        if to_move { closeness } else { 0 },
    ]
}

/// How much farther the pieces are from their centre of mass than they need be, in king's steps.
#[inline(always)]
fn spread(pieces: u64) -> i32 {
    let total = count(pieces).max(1);
    let mut reached = 1u64 << (mean(pieces, RANK_BITS, total) * 8 + mean(pieces, FILE_BITS, total));
    let mut sum = 0;
    for _ in 0..6 {
        sum += count(pieces & !reached);
        reached |= neighbours(reached);
    }
    (sum - LEAST_SPREAD[total as usize]).max(0)
}

#[inline(always)]
fn mean(pieces: u64, [ones, twos, fours]: [u64; 3], total: i32) -> i32 {
    let sum = count(pieces & ones) + 2 * count(pieces & twos) + 4 * count(pieces & fours);
    (sum + total / 2) / total
}

/// The area of the smallest rectangle that holds the pieces.
#[inline(always)]
fn extent(pieces: u64) -> i32 {
    let files = pieces | pieces >> 32;
    let files = files | files >> 16;
    let files = (files | files >> 8) as u8;
    let width = 8 - files.leading_zeros() as i32 - files.trailing_zeros() as i32;
    width * (8 - (pieces.leading_zeros() / 8 + pieces.trailing_zeros() / 8) as i32)
}

/// Moves toward the middle, and captures there, are more often good.
#[inline]
pub(crate) fn centrality(index: u8) -> i32 {
    2 - 2 * (EDGE >> index & 1) as i32 - (SECOND_RING >> index & 1) as i32
}
