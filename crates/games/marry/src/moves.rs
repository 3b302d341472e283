use crate::grid::{ON_GRID, between, cells, space};
use crate::options::Jumps;
use crate::{Marry, SEATS};
use game_core::Seat;
use std::ops::Deref;

/// A move of Marry: a pile jumps or combines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: u8,
    pub(crate) to: u8,
}

/// The steps between cells: orthogonal, then diagonal.
const STEPS: [i8; 8] = [1, -1, 8, -8, 7, -7, 9, -9];

/// Room for eight piles with eight jumps and seven combinings each.
const MOST_MOVES: usize = 128;

pub(crate) struct MoveList {
    moves: [Move; MOST_MOVES],
    count: usize,
}

impl MoveList {
    /// Writing the move either way spares a branch that would be hard to predict.
    #[inline]
    fn push_if(&mut self, legal: bool, from: u8, to: u8) {
        self.moves[self.count % MOST_MOVES] = Move { from, to };
        self.count += usize::from(legal);
    }
}

impl Deref for MoveList {
    type Target = [Move];

    #[inline]
    fn deref(&self) -> &[Move] {
        &self.moves[..self.count]
    }
}

impl Marry {
    #[inline]
    pub(crate) fn jump_steps(&self) -> &'static [i8] {
        &STEPS[..if self.options.jumps == Jumps::Any { 8 } else { 4 }]
    }

    /// The seat's piles that may jump the neighbour one `step` away.
    #[inline]
    pub(crate) fn jumpers(&self, seat: Seat, step: i8) -> u64 {
        let back = |set: u64, steps: i8| set.rotate_right(steps as u32);
        let enemy = self.piles[seat.other()];
        let [k_and_v, p_and_s] = self.pairings.map(|pairing| pairing & back(pairing & enemy, step));
        self.piles[seat] & (k_and_v | p_and_s) & back(ON_GRID & !enemy, 2 * step)
    }

    #[inline]
    pub(crate) fn list_moves(&self, seat: Seat) -> MoveList {
        let mut list = MoveList { moves: [Move { from: 0, to: 0 }; MOST_MOVES], count: 0 };
        for &step in self.jump_steps() {
            for from in cells(self.jumpers(seat, step)) {
                list.push_if(true, from, from.wrapping_add_signed(2 * step));
            }
        }
        let (mut later, occupied) = (self.piles[seat], self.occupied());
        for one in cells(later) {
            later &= later - 1;
            for other in cells(later) {
                let clear = between(one, other) & occupied == 0;
                list.push_if(clear, one, other);
                list.push_if(clear, other, one);
            }
        }
        list
    }

    #[inline]
    pub(crate) fn has_move(&self, seat: Seat) -> bool {
        STEPS[..4].iter().fold(0, |piles, &step| piles | self.jumpers(seat, step)) != 0
            || !self.list_moves(seat).is_empty()
    }

    /// The cell of the pile that the move leaps, if it has the shape of a jump.
    pub(crate) fn jumped(&self, Move { from, to }: Move) -> Option<u8> {
        let (_, distance) = space(from).line_to(space(to))?;
        let middle = from.midpoint(to);
        (distance == 2 && self.occupied() >> middle & 1 == 1).then_some(middle)
    }

    /// The rule that the move breaks, if any.
    pub(crate) fn broken_rule(&self, mv: Move) -> Option<String> {
        let Move { from, to } = mv;
        let own = |cell: u8| self.piles[self.mover] >> cell & 1 == 1;
        let side = SEATS[self.mover].name;
        if !own(from) {
            return Some(format!("the {side} have no pile on {}", space(from)));
        }
        if let Some(over) = self.jumped(mv).filter(|&over| !own(over)) {
            return self.broken_jump_rule(mv, over);
        }
        if from == to || !own(to) {
            return Some(format!(
                "a pile must jump an adjacent enemy pile, or move onto another pile of the {side}"
            ));
        }
        let blocker = cells(between(from, to) & self.occupied()).next()?;
        Some(format!(
            "{} on {} is in the way; the rectangle between two piles that combine must be empty",
            self.top(blocker),
            space(blocker)
        ))
    }

    fn broken_jump_rule(&self, Move { from, to }: Move, over: u8) -> Option<String> {
        let step = over.wrapping_sub(from) as i8;
        if !self.jump_steps().contains(&step) {
            Some("a jump runs along a rank or a file, not diagonally".to_owned())
        } else if self.piles[self.mover.other()] >> to & 1 == 1 {
            Some(format!("a jump cannot land on the enemy's {} on {}", self.top(to), space(to)))
        } else if self.jumpers(self.mover, step) >> from & 1 == 0 {
            let (jumper, jumped) = (self.top(from), self.top(over));
            Some(format!("{jumper} cannot jump {jumped}; K corresponds to V, and P to S"))
        } else {
            None
        }
    }
}
