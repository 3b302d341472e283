//! About a hundred moves worth a search, out of some tens of thousands: captures, moves that
//! shelter or rescue the touchstone, and a sample of advances.

use crate::cell::{Cell, Heading, ones};
use crate::position::FULL;
use crate::{AfricanChess, Move};
use game_core::{Game, Rng, Seat};

/// An army with no more spaces than this tries every heading from each of them.
const SMALL_ARMY: usize = 6;
/// With fewer candidates than this, the position is so cramped that all moves are listed.
const FEWEST: usize = 8;

impl AfricanChess {
    pub(crate) fn list_candidates(&self, seat: Seat, moves: &mut Vec<Move>) {
        let first = moves.len();
        if let (Some(touchstone), Some(target)) =
            (self.touchstone(seat), self.touchstone(seat.other()))
        {
            self.captures(seat, |mv, _| moves.push(mv));
            let mut offer = |mv: Move| {
                if self.judge(seat, mv).is_ok() && self.captives(seat, mv) == 0 {
                    moves.push(mv);
                }
            };
            self.shelters(seat, touchstone, &mut offer);
            let hunted = self.capture_on(seat.other(), touchstone).is_some();
            if hunted {
                self.flights(seat, touchstone, &mut offer);
            }
            self.advances(seat, target, hunted.then_some(touchstone), &mut offer);
        }
        if moves.len() - first < FEWEST {
            moves.truncate(first);
            self.moves(seat.into(), moves);
        }
    }

    /// The capture of the touchstone if there is one, and otherwise one capture on each space.
    pub(crate) fn list_forcing_moves(&self, seat: Seat, moves: &mut Vec<Move>) {
        if let Some(win) =
            self.touchstone(seat.other()).and_then(|cell| self.capture_on(seat, cell))
        {
            return moves.push(win);
        }
        let mut seen = [false; 256];
        self.captures(seat, |mv, target| {
            if !std::mem::replace(&mut seen[target.index()], true) {
                moves.push(mv);
            }
        });
    }

    #[inline]
    pub(crate) fn captives(&self, seat: Seat, mv: Move) -> u8 {
        self.sowing(seat, mv).map_or(0, |sowing| sowing.captives)
    }

    /// One capture for each origin and target.
    #[inline]
    fn captures(&self, seat: Seat, mut found: impl FnMut(Move, Cell)) {
        self.origins(seat).for_each(|origin| {
            let reach = self.count(seat, origin) + self.gatherable(seat, origin).count_ones() as u8;
            for heading in Heading::all() {
                for distance in 1..reach + 1 {
                    let cell = origin.step(heading, distance);
                    if self.is_border(cell) {
                        break;
                    }
                    if self.count(seat.other(), cell) > 0
                        && let Some(mv) = self.capture_from(seat, origin, heading, distance)
                    {
                        found(mv, cell);
                    }
                }
            }
        });
    }

    /// Gatherings that stay, and come as near as they can to filling the touchstone's space.
    fn shelters(&self, seat: Seat, touchstone: Cell, offer: &mut impl FnMut(Move)) {
        let beside = Heading::all().map(|heading| touchstone.step(heading, 1));
        for origin in beside.chain([touchstone]).filter(|&cell| self.count(seat, cell) > 0) {
            let needed = self.touchstone_bit(seat, origin);
            let room = (FULL - self.total(origin)).saturating_sub(u8::from(needed != 0));
            let others = Heading::among(self.gatherable(seat, origin) & !needed);
            let gathered: u8 = others.take(room.into()).map(Heading::bit).sum();
            offer(Move::gathering(origin, gathered | needed, needed != 0));
        }
    }

    /// Sowings of the touchstone from its own space, with no neighbour and with all of them.
    fn flights(&self, seat: Seat, touchstone: Cell, offer: &mut impl FnMut(Move)) {
        let gatherable = self.gatherable(seat, touchstone);
        for gathered in [0].into_iter().chain((gatherable != 0).then_some(gatherable)) {
            let group = Move::gathering(touchstone, gathered, false);
            let size = self.group_size(seat, group);
            for distance in ones(1 << 1 | 1 << size.div_ceil(2) | 1 << size) {
                Heading::all()
                    .for_each(|heading| offer(group.sown(heading).dropping_touchstone(distance)));
            }
        }
    }

    /// From each origin: no neighbour, all and some of them sown toward the enemy touchstone, and
    /// some in another heading. The position picks which, so that the list is repeatable.
    fn advances(
        &self,
        seat: Seat,
        target: Cell,
        skipped: Option<Cell>,
        offer: &mut impl FnMut(Move),
    ) {
        let mut rng = Rng::new(self.key(None));
        let small = self.origins(seat).nth(SMALL_ARMY).is_none();
        for origin in self.origins(seat).filter(|&origin| Some(origin) != skipped) {
            let all = self.gatherable(seat, origin);
            let [some, others, turn, ..] = rng.next_u64().to_le_bytes();
            let toward = origin.heading_toward(target);
            let headings = if small { u8::MAX } else { Heading(turn % 8).bit() };
            let mut sow = |gathered: u8, heading| {
                offer(self.simplest_sowing(seat, origin, gathered, heading))
            };
            for heading in Heading::among(headings).filter(|&heading| Some(heading) != toward) {
                sow(others & all, heading);
            }
            let Some(toward) = toward else { continue };
            sow(0, toward);
            if all != 0 {
                sow(all, toward);
            }
            if some & all != 0 && some & all != all {
                sow(some & all, toward);
            }
        }
    }
}
