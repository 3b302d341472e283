use crate::Focus;
use crate::position::{BOARD, SPACES, indices};
use crate::stack::TALLEST;
use game_core::{Direction, Space};

/// A move of Focus: the top of a stack moves, or a piece comes from the reserve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The same as `to` for a piece from the reserve.
    pub(crate) from: u8,
    pub(crate) to: u8,
}

impl Move {
    /// The stack that the pieces leave, or `None` for the reserve.
    #[inline]
    pub(crate) fn origin(self) -> Option<u8> {
        (self.from != self.to).then_some(self.from)
    }

    /// The spaces travelled, which is also the number of pieces moved.
    #[inline]
    pub(crate) fn distance(self) -> u8 {
        (self.from % 8).abs_diff(self.to % 8) + (self.from / 8).abs_diff(self.to / 8)
    }
}

pub(crate) fn space(index: u8) -> Space {
    BOARD.space(index.into())
}

pub(crate) fn is_space(index: u8) -> bool {
    SPACES >> index & 1 == 1
}

/// Where a stack can go, by its space and its height.
pub(crate) static REACH: [[u64; 8]; 64] = {
    let mut reach = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * TALLEST as usize * 4 {
        let (from, height) = (entry / 4 % 64, entry / 4 / 64 + 1);
        reach[from][height] |= reach[from][height - 1];
        let direction = Direction::ORTHOGONAL[entry % 4];
        if let Some(to) = BOARD.step(BOARD.space(from), direction, height as u8) {
            reach[from][height] |= SPACES & 1 << BOARD.index(to);
        }
        entry += 1;
    }
    reach
};

impl Focus {
    #[inline]
    pub(crate) fn list_board_moves(&self, moves: &mut Vec<Move>) {
        for from in indices(self.topped[self.mover]) {
            let reach = REACH[usize::from(from)][usize::from(self.stack(from).height())];
            moves.extend(indices(reach).map(|to| Move { from, to }));
        }
    }

    #[inline]
    pub(crate) fn list_moves(&self, moves: &mut Vec<Move>) {
        self.list_board_moves(moves);
        if self.reserves[self.mover] > 0 {
            moves.extend(indices(SPACES).map(|to| Move { from: to, to }));
        }
    }

    /// The rule that the move breaks, if any.
    pub(crate) fn broken_rule(&self, mv: Move) -> Option<String> {
        if mv.origin().is_none() {
            return (self.reserves[self.mover] == 0).then(|| "your reserve is empty".into());
        }
        let (from, to, stack) = (space(mv.from), space(mv.to), self.stack(mv.from));
        let (distance, height) = (mv.distance(), stack.height());
        if height == 0 {
            Some(format!("{from} is empty"))
        } else if stack.top() != Some(self.mover) {
            Some(format!("the top piece on {from} is not yours"))
        } else if from.file() != to.file() && from.rank() != to.rank() {
            Some("pieces move along a row or a column".into())
        } else {
            (distance > height).then(|| {
                format!(
                    "a move of {distance} spaces takes {distance} pieces, and {from} has {height}"
                )
            })
        }
    }
}
