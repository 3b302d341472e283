use crate::cell::{Cell, Heading};
use crate::moves::LARGEST_GROUP;
use crate::position::FULL;
use crate::{AfricanChess, Move};
use game_core::Seat;

/// Lists the moves of one origin. A sowing depends only on its heading, the group's size and
/// whether its first space was gathered from, so the lengths are worked out once for all groups.
struct Lister {
    lengths: [[[u8; 2]; 8]; LARGEST_GROUP + 1],
    /// The most pieces that can stay on the origin.
    room: u8,
    /// One group's moves. Each is written whether legal or not, and counted only if it is.
    buffer: [Move; 8 * LARGEST_GROUP + 1],
}

impl Lister {
    #[inline]
    fn length(&self, group: Move, size: u8, heading: Heading) -> usize {
        let lifted = group.gathered() & heading.bit() != 0;
        self.lengths[usize::from(size)][heading.index()][usize::from(lifted)].into()
    }

    #[inline]
    fn plain(&mut self, group: Move, size: u8) -> &[Move] {
        let mut count = 0;
        for heading in Heading::all() {
            self.buffer[count] = group.sown(heading);
            count += usize::from(self.length(group, size, heading) > 0);
        }
        &self.buffer[..count]
    }

    #[inline]
    fn with_touchstone(&mut self, group: Move, size: u8) -> &[Move] {
        self.buffer[0] = group;
        let mut count = usize::from(group.gathered() != 0 && size <= self.room);
        for heading in Heading::all() {
            let drops: [Move; LARGEST_GROUP] = std::array::from_fn(|index| {
                group.sown(heading).dropping_touchstone(index as u8 + 1)
            });
            self.buffer[count..count + LARGEST_GROUP].copy_from_slice(&drops);
            count += self.length(group, size, heading);
        }
        &self.buffer[..count]
    }
}

impl AfricanChess {
    /// The bit of the neighbour that holds the seat's touchstone, or 0.
    #[inline]
    pub(crate) fn touchstone_bit(&self, seat: Seat, origin: Cell) -> u8 {
        self.touchstone(seat).and_then(|cell| origin.heading_to(cell)).map_or(0, Heading::bit)
    }

    /// Whether the touchstone is the seat's only piece on its space.
    #[inline]
    pub(crate) fn touchstone_is_alone(&self, seat: Seat) -> bool {
        self.touchstone(seat).is_some_and(|cell| self.count(seat, cell) == 1)
    }

    fn lister(&self, seat: Seat, origin: Cell, gatherable: u8) -> Lister {
        let own = self.count(seat, origin);
        let largest = own + gatherable.count_ones() as u8;
        let mut lengths = [[[0; 2]; 8]; LARGEST_GROUP + 1];
        for heading in Heading::all() {
            for lifted in 0..1 + usize::from(gatherable & heading.bit() != 0) {
                let line = self.line(seat, origin, heading, lifted == 1, largest);
                for (size, row) in (own..largest + 1).zip(&mut lengths[own.into()..]) {
                    row[heading.index()][lifted] = line.length(size);
                }
            }
        }
        let room = FULL - self.count(seat.other(), origin);
        Lister { lengths, room, buffer: [Move::gathering(origin, 0, false); _] }
    }

    /// Appends the legal moves from a cell where the seat has a piece.
    pub(crate) fn moves_from(&self, seat: Seat, origin: Cell, moves: &mut Vec<Move>) {
        let (own, gatherable) = (self.count(seat, origin), self.gatherable(seat, origin));
        let mut lister = self.lister(seat, origin, gatherable);
        let on_origin = self.touchstone(seat) == Some(origin);
        let touchstone = self.touchstone_bit(seat, origin);
        let only_touchstone = if self.touchstone_is_alone(seat) { touchstone } else { 0 };

        let mut gathered = 0u8;
        loop {
            let size = own + gathered.count_ones() as u8;
            if on_origin || gathered & touchstone != 0 {
                let group = Move::gathering(origin, gathered, !on_origin);
                moves.extend_from_slice(lister.with_touchstone(group, size));
            }
            if !on_origin && gathered & only_touchstone == 0 {
                let group = Move::gathering(origin, gathered, false);
                moves.extend_from_slice(lister.plain(group, size));
            }
            // The next subset of the gatherable neighbours.
            gathered = gathered.wrapping_sub(gatherable) & gatherable;
            if gathered == 0 {
                return;
            }
        }
    }

    /// Whether there is a legal move from a cell where the seat has a piece.
    #[inline]
    pub(crate) fn has_move_from(&self, seat: Seat, origin: Cell) -> bool {
        let alone = Move::gathering(origin, 0, false);
        Heading::all().any(|heading| self.sowing(seat, alone.sown(heading)).is_some()) || {
            let mut moves = Vec::new();
            self.moves_from(seat, origin, &mut moves);
            !moves.is_empty()
        }
    }

    #[inline]
    pub(crate) fn has_move(&self, seat: Seat) -> bool {
        self.origins(seat).any(|origin| self.has_move_from(seat, origin))
    }
}
