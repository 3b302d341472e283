//! Who plays, and who takes the tricks of one hand.

use crate::LeTruc;
use game_core::cards::{CardSet, PlayingCard};
use game_core::{Game, Seat};

pub(crate) type Cards = CardSet<PlayingCard>;

/// The ranks, from the weakest.
const RANKS: [u8; 8] = [9, 10, 11, 12, 13, 1, 8, 7];

pub(crate) fn deck() -> Cards {
    Cards::deck().iter().filter(|card| !(2..7).contains(&card.rank())).collect()
}

/// From 0 for a nine to 7 for a seven.
pub(crate) fn strength(card: PlayingCard) -> usize {
    RANKS.iter().position(|&rank| rank == card.rank()).unwrap_or(0)
}

/// 0 for south's side, and 1 for the other.
pub(crate) fn side(seat: Seat) -> usize {
    seat.index() % 2
}

/// One trick, which may be unfinished.
#[derive(Clone, Copy)]
pub(crate) struct Trick<'g> {
    pub(crate) cards: &'g [PlayingCard],
    leader: Seat,
    seats: usize,
}

impl Trick<'_> {
    pub(crate) fn plays(self) -> impl Iterator<Item = (Seat, PlayingCard)> + Clone {
        self.leader.round(self.seats).zip(self.cards.iter().copied())
    }

    pub(crate) fn is_complete(self) -> bool {
        self.cards.len() == self.seats
    }

    pub(crate) fn highest(self) -> Option<usize> {
        self.cards.iter().copied().map(strength).max()
    }

    /// Who has the highest card so far, unless both sides have one.
    pub(crate) fn taker(self) -> Option<Seat> {
        let highest = self.highest();
        let mut best =
            self.plays().filter(|play| Some(strength(play.1)) == highest).map(|play| play.0);
        let first = best.next()?;
        best.all(|seat| side(seat) == side(first)).then_some(first)
    }
}

impl LeTruc {
    /// The eldest for 0, and so on round the table.
    pub(crate) fn after_dealer(&self, places: usize) -> Seat {
        Seat::new((self.dealer.index() + 1 + places) % self.seat_count())
    }

    /// The finished tricks, and then the one in play, which may have no card yet.
    pub(crate) fn tricks(&self) -> impl Iterator<Item = Trick<'_>> {
        let seats = self.seat_count();
        let trick = move |start: usize, leader| Trick {
            cards: &self.played[start..self.played.len().min(start + seats)],
            leader,
            seats,
        };
        let mut start = 0;
        std::iter::successors(Some(trick(0, self.after_dealer(0))), move |last| {
            start += seats;
            last.is_complete().then(|| trick(start, last.taker().unwrap_or(last.leader)))
        })
    }

    pub(crate) fn trick_in_play(&self) -> Trick<'_> {
        self.tricks().last().expect("there is always a trick in play")
    }

    /// Who played each card of this hand.
    pub(crate) fn players_of_cards(&self) -> impl Iterator<Item = Seat> {
        self.tricks().flat_map(Trick::plays).map(|play| play.0)
    }

    /// The seat whose card comes next.
    pub(crate) fn player(&self) -> Seat {
        let trick = self.trick_in_play();
        Seat::new((trick.leader.index() + trick.cards.len()) % trick.seats)
    }

    /// The side that has two tricks, if the spoiled ones go to the first that took any.
    pub(crate) fn winner_of_hand(&self) -> Option<usize> {
        let takers = || {
            self.tricks().filter(|trick| trick.is_complete()).map(|trick| trick.taker().map(side))
        };
        let first = takers().flatten().next()?;
        (0..2).find(|&it| takers().filter(|taker| taker.unwrap_or(first) == it).count() >= 2)
    }

    /// Lays the next card on the table, and says whether that ends the hand.
    pub(crate) fn lay(&mut self, card: PlayingCard) -> bool {
        let player = self.player();
        self.hands[player].remove(card);
        self.played.push(card);
        self.winner_of_hand().is_some() || self.played.len() == 3 * self.seat_count()
    }
}
