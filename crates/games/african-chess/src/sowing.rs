use crate::cell::{Cell, Heading};
use crate::options::FullSpace;
use crate::position::FULL;
use crate::{AfricanChess, Move};
use game_core::Seat;

/// What lies ahead of an origin in one direction, once the group is lifted.
#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// The spaces before a full one or the edge.
    pub(crate) open: u8,
    /// The pieces on the last open space.
    pub(crate) on_last: u8,
    /// Whether a last piece may enter the full space beyond, and capture there.
    breachable: bool,
}

impl Line {
    /// How many spaces a group of this size is sown on, or 0 if it may not be sown this way.
    #[inline]
    pub(crate) fn length(self, size: u8) -> u8 {
        if size <= self.open + u8::from(self.breachable) {
            size
        } else if self.on_last + size - self.open < FULL {
            self.open
        } else {
            0
        }
    }
}

/// Where a legal sowing goes.
#[derive(Clone, Copy)]
pub(crate) struct Sowing {
    pub(crate) heading: Heading,
    /// The spaces sown: fewer than the group's pieces if it is cut.
    pub(crate) length: u8,
    pub(crate) last: Cell,
    /// The enemy pieces that it captures, all on `last`.
    pub(crate) captives: u8,
}

impl AfricanChess {
    /// The line for groups of up to `reach` pieces. `lifted` says that one is from its first space.
    #[inline]
    pub(crate) fn line(
        &self,
        seat: Seat,
        origin: Cell,
        heading: Heading,
        lifted: bool,
        reach: u8,
    ) -> Line {
        let mut line = Line { open: 0, on_last: 0, breachable: false };
        let mut cell = origin.step(heading, 1);
        let mut total = self.total(cell) - u8::from(lifted);
        while total < FULL && line.open < reach {
            (line.open, line.on_last) = (line.open + 1, total);
            cell = cell.step(heading, 1);
            total = self.total(cell);
        }
        line.breachable =
            self.options.full_space == FullSpace::Capturable && self.count(seat.other(), cell) > 0;
        line
    }

    /// The line that a move's group would be sown along.
    #[inline]
    pub(crate) fn line_of(&self, seat: Seat, mv: Move, heading: Heading) -> Line {
        let lifted = mv.gathered() & heading.bit() != 0;
        self.line(seat, mv.origin(), heading, lifted, self.group_size(seat, mv))
    }

    /// Where a move with a legal gathering sows: `None` if it stays, or may not be sown that way.
    #[inline]
    pub(crate) fn sowing(&self, seat: Seat, mv: Move) -> Option<Sowing> {
        let (heading, size) = (mv.heading()?, self.group_size(seat, mv));
        let length = self.line_of(seat, mv, heading).length(size);
        let last = mv.origin().step(heading, length);
        let captures = length == size || self.options.cut_captures;
        let captives = if captures { self.count(seat.other(), last) } else { 0 };
        (length > 0).then_some(Sowing { heading, length, last, captives })
    }
}
