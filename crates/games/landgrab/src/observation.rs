//! What a model is told of a position.

use crate::Landgrab;
use crate::rules::group_points;
use crate::sheet::{SHEET, number_in};
use game_core::{Observation, Seat, SpaceSet};

#[inline(always)]
pub(crate) fn observe(game: &Landgrab, seat: Seat, seen: &mut Observation) {
    let (unsold, for_sale) = (game.unsold(), game.for_sale.map_or(SpaceSet::EMPTY, SpaceSet::from));
    let points = |plots: SpaceSet| plots.groups().map(group_points).sum::<i32>();
    let mut highest_rival = 0;
    for other in seat.round(game.player_count()) {
        let (plots, sheet) = (game.plots[other], game.sheet(other));
        let now = points(plots);
        seen.spaces(plots);
        seen.amount(now, 0..=36);
        seen.amount(points(plots | for_sale) - now, 0..=12);
        seen.amount((plots.neighbours() & unsold).len() as i32, 0..=12);
        let within_reach = (plots | unsold).groups().filter(|it| !(*it & plots).is_empty());
        seen.amount(within_reach.map(group_points).sum::<i32>() / 2, 0..=16);
        // The seat's own bid is as good as spent. Of the others' it knows nothing.
        let mut next = sheet;
        if other == seat {
            next.spend_bid();
        }
        let bids = next.bids().fold(0, |bits, (_, space)| bits | 1 << number_in(space));
        let highest = u64::checked_ilog2(bids).unwrap_or(0) as i32;
        seen.bits(bids, 10);
        seen.amount(highest, 0..=9);
        seen.one_of(SHEET.index(next.standing), SHEET.area());
        seen.amount(next.unused.iter().filter(|&it| number_in(it) >= 7).count() as i32, 0..=12);
        seen.flag(game.seller() == other);
        if other != seat {
            highest_rival = highest_rival.max(highest);
        }
    }
    let bid = i32::from(game.amount_bid(seat));
    seen.spaces(game.sheet(seat).unused);
    seen.spaces(for_sale);
    seen.amount(bid, 0..=9);
    seen.one_of((bid > 0).then(|| (bid - highest_rival + 9) as usize), 19);
    seen.amount(unsold.len() as i32, 0..=30);
    seen.awaited(game, seat);
}
