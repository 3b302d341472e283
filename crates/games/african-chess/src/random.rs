//! A uniformly random move without a list of moves.
//!
//! Each origin holds tickets, of which each of its legal moves has exactly one, and the rest are
//! blanks. Drawing until a ticket is legal makes all legal moves equally likely.

use crate::cell::{Cell, Heading};
use crate::notation::ARMY;
use crate::{AfricanChess, Move};
use game_core::{Rng, Seat};

/// After this many blanks so few moves are legal that listing them is quicker.
const MOST_DRAWS: usize = 64;

/// The tickets of one origin. Each is a set of neighbours to gather from, and one of the endings.
#[derive(Clone, Copy)]
struct Tickets {
    /// The tickets of this origin and of all before it.
    running_total: u32,
    origin: Cell,
    gatherable: u8,
}

impl AfricanChess {
    /// `None` if every draw was a blank.
    pub(crate) fn sample_move(&self, seat: Seat, rng: &mut Rng) -> Option<Move> {
        let touchstone = self.touchstone(seat)?;
        let mut all =
            [Tickets { running_total: 0, origin: touchstone, gatherable: 0 }; ARMY as usize];
        let (mut count, mut running_total) = (0, 0);
        self.origins(seat).for_each(|origin| {
            let gatherable = self.gatherable(seat, origin);
            running_total += self.endings(seat, origin, gatherable) << gatherable.count_ones();
            all[count] = Tickets { running_total, origin, gatherable };
            count += 1;
        });
        (0..MOST_DRAWS).find_map(|_| {
            let ticket = rng.below(running_total as usize) as u32;
            let drawn =
                all[all[..count].partition_point(|tickets| tickets.running_total <= ticket)];
            let mv = self.draw_from(seat, drawn, rng);
            self.judge(seat, mv).is_ok().then_some(mv)
        })
    }

    /// Eight sowings without the touchstone. If it is at hand there is also a stay, and eight
    /// sowings for each distance that it might be dropped at.
    #[inline]
    fn endings(&self, seat: Seat, origin: Cell, gatherable: u8) -> u32 {
        let at_hand = self.touchstone(seat).is_some_and(|cell| {
            cell.column().abs_diff(origin.column()) <= 1 && cell.row().abs_diff(origin.row()) <= 1
        });
        let largest = u32::from(self.count(seat, origin)) + gatherable.count_ones();
        if at_hand { 8 + 8 * largest + 1 } else { 8 }
    }

    #[inline]
    fn draw_from(
        &self,
        seat: Seat,
        Tickets { origin, gatherable, .. }: Tickets,
        rng: &mut Rng,
    ) -> Move {
        let endings = self.endings(seat, origin, gatherable) as usize;
        let ending = rng.below(endings) as u8;
        let takes_touchstone = ending >= 8 && self.touchstone(seat) != Some(origin);
        let group = Move::gathering(origin, rng.next_u64() as u8 & gatherable, takes_touchstone);
        if ending >= 8 && usize::from(ending) == endings - 1 {
            group
        } else {
            group.sown(Heading(ending % 8)).dropping_touchstone(ending / 8)
        }
    }
}
