use crate::stones::{ALL, SIDES, Squares, each, group, neighbours, smothered};
use game_core::{Seat, options};

options! {
    /// The options of Go Connection.
    pub struct GoConnectionOptions {
        /// Whether a seat may pass. If not, one with no move loses.
        "passing" => passing: bool = false;
    }
}

/// A position of Go Connection.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GoConnection {
    pub(crate) stones: [Squares; 2],
    /// Where a stone would bring back the board of one move ago, if anywhere.
    pub(crate) ko: Squares,
    pub(crate) moves_made: u16,
    pub(crate) passes_in_a_row: u8,
    /// Whether the seat that moved last has joined its sides.
    pub(crate) is_joined: bool,
    pub(crate) options: GoConnectionOptions,
}

impl GoConnection {
    pub(crate) fn mover(&self) -> Seat {
        Seat::new(usize::from(self.moves_made % 2))
    }

    pub(crate) fn empty(&self) -> Squares {
        ALL & !(self.stones[0] | self.stones[1])
    }

    /// What the mover captures with a stone on this square.
    pub(crate) fn captures(&self, square: Squares) -> Squares {
        let (enemies, empty) = (self.stones[self.mover().other()], self.empty() & !square);
        each(neighbours(square) & enemies)
            .fold(0, |all, stone| all | smothered(stone, enemies, empty))
    }

    pub(crate) fn is_suicide(&self, square: Squares) -> bool {
        smothered(square, self.stones[self.mover()], self.empty() & !square) != 0
            && self.captures(square) == 0
    }

    /// Where the mover may put a stone.
    pub(crate) fn open(&self) -> Squares {
        let empty = self.empty();
        let enclosed = empty & !neighbours(empty) & !self.ko;
        each(enclosed)
            .filter(|&it| !self.is_suicide(it))
            .fold(empty & neighbours(empty), |all, it| all | it)
    }

    pub(crate) fn has_stone_move(&self) -> bool {
        self.empty() & neighbours(self.empty()) != 0 || self.open() != 0
    }

    pub(crate) fn joins_sides(&self, seat: Seat, seeds: Squares) -> bool {
        let touches_both = |stones: Squares| SIDES[seat].iter().all(|side| side & stones != 0);
        touches_both(self.stones[seat]) && touches_both(group(seeds, self.stones[seat]))
    }

    pub(crate) fn place(&mut self, square: Squares) {
        let (seat, captured) = (self.mover(), self.captures(square));
        // Only a lone stone that took a lone stone can be taken back to the same board.
        let is_ko =
            captured.is_power_of_two() && neighbours(square) & !self.stones[seat.other()] == 0;
        self.ko = if is_ko { captured } else { 0 };
        self.stones[seat] |= square;
        self.stones[seat.other()] &= !captured;
        self.is_joined = self.joins_sides(seat, square);
    }
}
