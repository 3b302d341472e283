//! What a seat is told, as a row of bytes that are each 0 or 1.

use crate::{Env, board};
use game_core::{Observation, Offer, Seat, Standing};

impl Env {
    /// The length of an observation.
    pub fn observation_size(&self) -> usize {
        self.features(Seat::FIRST, &mut |_| {})
    }

    /// Sets to 1 those bytes of `row`, which is all 0, that stand for what a seat in play sees.
    pub fn observe(&self, seat: Seat, row: &mut [u8]) {
        self.features(seat, &mut |feature| {
            row.get_mut(feature).into_iter().for_each(|byte| *byte = 1);
        });
    }

    /// Calls `on` with each feature that is on, and returns how many there are in all.
    fn features(&self, seat: Seat, on: &mut impl FnMut(usize)) -> usize {
        let (mut blocks, mut seen) = (Blocks::default(), Observation::default());
        self.game.erased().observe(seat, &mut seen);
        blocks.add(seen.size(), seen.active(), on);
        if self.config.view {
            seen.clear();
            self.game.erased().observe_view(seat, &mut seen);
            blocks.add(seen.size(), seen.active(), on);
        }
        let (seats, acts) = (self.game.seats().len(), self.seat_due() == Some(seat));
        blocks.add(seats, [seat.index()], on);
        blocks.add(1, acts.then_some(0), on);
        // Another seat's picks may be the beginning of a secret.
        let chosen = if acts { &self.chosen[..] } else { &[] };
        blocks.add(self.space.pick_count(), chosen.first().copied(), on);
        blocks.add(self.space.pick_count(), chosen.iter().skip(1).copied(), on);
        if self.game.has_deals() {
            self.deals(&mut blocks, on);
        }
        if self.config.board && self.spaces > 0 {
            let (view, count) = (self.game.view(seat.into()), self.spaces * board::PER_SPACE);
            blocks.add(count, board::features(&view).filter(|&feature| feature < count), on);
        }
        blocks.size
    }

    fn deals(&self, blocks: &mut Blocks, on: &mut impl FnMut(usize)) {
        let (ledger, seats) = (&self.ledger, self.game.seats().len());
        let each = self.space.offer_count();
        let index = |offer: Offer| Some(offer.from.index() * each + self.space.offer_index(offer)?);
        blocks.add(seats * each, ledger.pending().filter_map(index), on);
        let standing = |standing| ledger.pledges().iter().filter(move |it| it.standing == standing);
        for binds_its_maker in [true, false] {
            let deals = standing(Standing::Open).filter_map(|pledge| {
                let offer = ledger.proposals()[pledge.deal].offer;
                index(offer).filter(|_| (pledge.promise.by == offer.from) == binds_its_maker)
            });
            blocks.add(seats * each, deals, on);
        }
        let broken = standing(Standing::Broken).map(|pledge| pledge.promise);
        blocks.add(seats * seats, broken.map(|it| it.by.index() * seats + it.to.index()), on);
    }
}

/// Numbers the features, block after block. An [`Observation`] could not hold them all.
#[derive(Default)]
struct Blocks {
    size: usize,
}

impl Blocks {
    fn add(
        &mut self,
        count: usize,
        active: impl IntoIterator<Item = usize>,
        on: &mut impl FnMut(usize),
    ) {
        active.into_iter().for_each(|index| on(self.size + index));
        self.size += count;
    }
}
