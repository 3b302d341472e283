use crate::MarryOptions;
use crate::card::Card;
use crate::grid::CELLS;
use crate::options::Piles;
use game_core::{DrawCounter, Rng, Seat};

/// A position of Marry.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Marry {
    /// Each seat's piles.
    pub(crate) piles: [u64; 2],
    /// The piles of either seat that count as K or V, and those that count as P or S.
    pub(crate) pairings: [u64; 2],
    /// Each cell's top card.
    tops: [Card; CELLS],
    /// The card beneath each card.
    beneath: [Card; 16],
    pub(crate) mover: Seat,
    pub(crate) quiet: DrawCounter,
    pub(crate) options: MarryOptions,
}

impl Marry {
    pub(crate) fn empty(mover: Seat, quiet: DrawCounter, options: MarryOptions) -> Self {
        let (tops, beneath) = ([Card::NONE; CELLS], [Card::NONE; 16]);
        Self { piles: [0; 2], pairings: [0; 2], tops, beneath, mover, quiet, options }
    }

    /// Lays a card on top of whatever is there.
    pub(crate) fn lay(&mut self, card: Card, cell: u8) {
        self.beneath[card.number()] = self.top(cell);
        self.tops[usize::from(cell)] = card;
        self.piles[card.owner().index()] |= 1 << cell;
        if self.options.piles == Piles::Top {
            self.pairings[1 - card.pairing()] &= !(1 << cell);
        }
        self.pairings[card.pairing()] |= 1 << cell;
    }

    #[inline]
    pub(crate) fn move_pile(&mut self, from: u8, to: u8) {
        let own = &mut self.piles[self.mover];
        let combines = *own >> to & 1 == 1;
        *own = *own & !(1 << from) | 1 << to;
        let covered = if self.options.piles == Piles::Top { 1 << to } else { 0 };
        for pairing in &mut self.pairings {
            *pairing = *pairing & !(1 << from | covered) | (*pairing >> from & 1) << to;
        }
        if combines && let Some(bottom) = self.pile(from).last() {
            self.beneath[bottom.number()] = self.top(to);
        }
        self.tops[usize::from(to)] =
            std::mem::replace(&mut self.tops[usize::from(from)], Card::NONE);
        self.quiet.record(combines);
        self.mover = self.mover.other();
    }

    #[inline]
    pub(crate) fn top(&self, cell: u8) -> Card {
        self.tops[usize::from(cell)]
    }

    /// The cards on a cell, top first.
    #[inline]
    pub(crate) fn pile(&self, cell: u8) -> impl Iterator<Item = Card> {
        let real = |card: Card| (card != Card::NONE).then_some(card);
        std::iter::successors(real(self.top(cell)), move |card| real(self.beneath[card.number()]))
    }

    #[inline]
    pub(crate) fn occupied(&self) -> u64 {
        self.piles[0] | self.piles[1]
    }

    /// Whether all the seat's cards are in one pile.
    #[inline]
    pub(crate) fn is_married(&self, seat: Seat) -> bool {
        self.piles[seat].is_power_of_two()
    }

    #[inline]
    pub(crate) fn is_stale(&self) -> bool {
        self.quiet.has_reached(self.options.draw_after)
    }

    #[inline]
    pub(crate) fn key(&self) -> u64 {
        let mut words = [0; (CELLS + 16) / 8];
        let chunks = self.tops.as_chunks::<8>().0.iter().chain(self.beneath.as_chunks().0);
        for (word, cards) in words.iter_mut().zip(chunks) {
            *word = u64::from_le_bytes(cards.map(|card| card.number() as u8));
        }
        let turn = u64::from(self.quiet.count()) << 1 | self.mover.index() as u64;
        Rng::derive(turn, &words).next_u64()
    }
}
