//! Moves that win, found by working back from their target.

use crate::cell::{Cell, Heading};
use crate::position::FULL;
use crate::{AfricanChess, Move};
use game_core::{Game, Seat};

impl AfricanChess {
    /// A move of the seat that captures on `target`, whoever is to move.
    pub(crate) fn capture_on(&self, seat: Seat, target: Cell) -> Option<Move> {
        Heading::all().find_map(|heading| {
            (1..)
                .map(|distance| (target.step(heading.opposite(), distance), distance))
                .take_while(|&(origin, _)| !self.is_border(origin))
                .filter(|&(origin, _)| self.count(seat, origin) > 0)
                .find_map(|(origin, distance)| self.capture_from(seat, origin, heading, distance))
        })
    }

    /// All that matters of a group is its size and whether it lightens the line's first space.
    pub(crate) fn capture_from(
        &self,
        seat: Seat,
        origin: Cell,
        heading: Heading,
        distance: u8,
    ) -> Option<Move> {
        let gatherable = self.gatherable(seat, origin);
        let (ahead, aside) = (gatherable & heading.bit(), gatherable & !heading.bit());
        let own = self.count(seat, origin);
        let spare = if self.options.cut_captures { FULL - 1 } else { 0 };
        let largest = (distance + spare).min(own + gatherable.count_ones() as u8);
        let mut groups = (distance.max(own)..=largest).flat_map(|size| [(size, 0), (size, ahead)]);
        groups.find_map(|(size, first)| {
            let wanted = (size - own).checked_sub(u8::from(first != 0))?;
            let others: u8 = Heading::among(aside).take(wanted.into()).map(Heading::bit).sum();
            let mv = self.simplest_sowing(seat, origin, first | others, heading);
            let sowing = self.sowing(seat, mv)?;
            (sowing.length == distance && sowing.captives > 0).then_some(mv)
        })
    }

    /// The sowing that takes the touchstone only if it must, and then drops it first.
    pub(crate) fn simplest_sowing(
        &self,
        seat: Seat,
        origin: Cell,
        gathered: u8,
        heading: Heading,
    ) -> Move {
        let takes_touchstone =
            gathered & self.touchstone_bit(seat, origin) != 0 && self.touchstone_is_alone(seat);
        let mv = Move::gathering(origin, gathered, takes_touchstone).sown(heading);
        mv.dropping_touchstone(self.group_has_touchstone(seat, mv).into())
    }

    /// A move that leaves the enemy without one, given that none captures the touchstone.
    pub(crate) fn smothering_move(&self, scratch: &mut Vec<Move>) -> Option<Move> {
        let enemy = self.mover.other();
        // One move captures on one space at most.
        if self.touchstone(enemy).is_some_and(|cell| self.has_room_to_spare(enemy, cell))
            || self
                .origins(enemy)
                .filter(|&cell| self.has_room_to_spare(enemy, cell))
                .nth(1)
                .is_some()
        {
            return None;
        }
        scratch.clear();
        self.moves(self.mover.into(), scratch);
        scratch.iter().copied().find(|&mv| {
            let mut after = self.clone();
            after.make(mv);
            !after.has_move(enemy)
        })
    }

    /// Whether the pieces on `origin` can be sown whatever the enemy does, short of capturing them:
    /// a sowing crosses three of a space's eight lines at most.
    fn has_room_to_spare(&self, seat: Seat, origin: Cell) -> bool {
        let own = self.count(seat, origin);
        let open = |heading: &Heading| self.line(seat, origin, *heading, false, own).open == own;
        Heading::all().filter(open).nth(3).is_some()
    }
}
