//! Who holds the stacks, and which moves a search should try.

use crate::moves::REACH;
use crate::position::{SPACES, indices};
use crate::stack::TALLEST;
use crate::{Focus, Move};
use game_core::{Observation, Seat};

/// Names and weights, in the order of [`amounts`].
const FEATURES: [(&str, i32); 11] = [
    ("reserve", 2011),
    ("pieces on the board", 649),
    ("stacks of one", -55),
    ("stacks of two", 234),
    ("stacks of three", 603),
    ("stacks of four", 1040),
    ("stacks of five", 1186),
    ("own pieces under own tops", 135),
    ("tallest stack in reach, to move", 360),
    ("tallest stack in reach, waiting", 170),
    ("stacks guarded", 148),
];

#[inline]
pub(crate) fn features(game: &Focus, seat: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
    let [own, enemy] = [seat, seat.other()].map(|seat| amounts(game, seat));
    for ((name, weight), (own, enemy)) in FEATURES.into_iter().zip(own.into_iter().zip(enemy)) {
        note(name, weight, own - enemy);
    }
}

/// Each stack by its height and what can happen to it, and the amounts of the written evaluation.
#[inline(always)]
pub(crate) fn observe(game: &Focus, seat: Seat, seen: &mut Observation) {
    let sides = [Holdings::of(game, seat), Holdings::of(game, seat.other())];
    for (side, (own, enemy)) in seat.round(2).zip([(&sides[0], &sides[1]), (&sides[1], &sides[0])])
    {
        let topped = game.topped[side];
        seen.bits(topped, 64);
        seen.bits(topped & !own.by_height[1], 64);
        for (height, &stacks) in own.by_height.iter().enumerate().take(6).skip(1) {
            seen.amount(stacks.count_ones() as i32, 0..=[0, 18, 8, 5, 4, 4][height]);
            seen.amount((stacks & enemy.reach & own.reach).count_ones() as i32, 0..=3);
            seen.amount((stacks & enemy.reach & !own.reach).count_ones() as i32, 0..=3);
        }
        seen.amount((own.by_height[5] & own.reach).count_ones() as i32, 0..=2);
        seen.amount((own.by_height[4] & own.reach).count_ones() as i32, 0..=2);
        seen.amount(game.reserves[side], 0..=10);
        seen.amount(own.held, 0..=18);
        seen.amount(own.prisoners, 0..=14);
        seen.amount(own.at_bottom, 0..=4);
        seen.amount(own.enemy_at_bottom, 0..=4);
    }
    seen.flag(seat == game.mover);
}

/// The stacks that one side tops.
#[derive(Default)]
struct Holdings {
    by_height: [u64; 8],
    /// The spaces that they can move to.
    reach: u64,
    /// The side's pieces in them, and the enemy's.
    held: i32,
    prisoners: i32,
    at_bottom: i32,
    enemy_at_bottom: i32,
}

impl Holdings {
    #[inline(always)]
    fn of(game: &Focus, seat: Seat) -> Self {
        let mut all = Self::default();
        for at in indices(game.topped[seat]) {
            let stack = game.stack(at);
            let (height, pieces) = (stack.height(), stack.count(seat));
            all.by_height[usize::from(height % 8)] |= 1 << at;
            all.reach |= REACH[usize::from(at % 64)][usize::from(height % 8)];
            all.held += i32::from(pieces);
            all.prisoners += i32::from(height - pieces);
            let mine = stack.bottom() == seat;
            all.at_bottom += i32::from((height >= 4) & mine);
            all.enemy_at_bottom += i32::from((height >= 4) & !mine);
        }
        all
    }
}

/// A piece under an enemy's top is counted against the enemy, which comes to the same difference.
#[inline]
fn amounts(game: &Focus, seat: Seat) -> [i32; FEATURES.len()] {
    let (own, enemy) = (game.topped[seat], game.topped[seat.other()]);
    let (mut by_height, mut held, mut prisoners, mut reach) = ([0; 8], 0, 0, 0);
    for at in indices(own) {
        let stack = game.stack(at);
        let (height, pieces) = (stack.height(), stack.count(seat));
        by_height[usize::from(height % 8)] += 1;
        held += i32::from(pieces);
        prisoners += i32::from(height - pieces);
        reach |= REACH[usize::from(at % 64)][usize::from(height % 8)];
    }
    let reserve = game.reserves[seat];
    let prey = if reserve > 0 { enemy } else { enemy & reach };
    let tallest =
        indices(prey).map(|at| game.stack(at).0).max().map_or(0, |stack| stack.ilog2() as i32);
    let [to_move, waiting] = if seat == game.mover { [tallest, 0] } else { [0, tallest] };
    let [_, one, two, three, four, five, ..] = by_height;
    let guarded = (own & reach).count_ones() as i32;
    [reserve.into(), held - prisoners, one, two, three, four, five, held, to_move, waiting, guarded]
}

/// Taking over a tall stack and shedding pieces come first.
#[inline]
pub(crate) fn priority(game: &Focus, mv: Move) -> i32 {
    let height = i32::from(game.stack(mv.to).height());
    let takeover = game.topped[game.mover.other()] >> mv.to & 1 == 1;
    let cost = if mv.origin().is_none() { 6 } else { 2 };
    (if takeover { 3 * height } else { height }) + 6 * i32::from(shed(game, mv)) - cost
}

#[inline]
fn shed(game: &Focus, mv: Move) -> u8 {
    (game.stack(mv.to).height() + mv.distance().max(1)).saturating_sub(TALLEST)
}

/// Every move on the board, but a piece from the reserve only onto an enemy's stack or a full one.
pub(crate) fn candidates(game: &Focus, moves: &mut Vec<Move>) {
    game.list_board_moves(moves);
    if game.reserves[game.mover] > 0 {
        let enemy = game.topped[game.mover.other()];
        let full =
            indices(game.topped[game.mover]).filter(|&at| game.stack(at).height() == TALLEST);
        let targets =
            indices(if enemy == 0 { SPACES } else { full.fold(enemy, |set, at| set | 1 << at) });
        moves.extend(targets.map(|to| Move { from: to, to }));
    }
}
