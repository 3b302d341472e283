//! What a model is told of a position. Seats and colours are counted from the seat that looks.

use crate::chips::Pile;
use crate::rules::{Phase, SoLongSucker};
use game_core::{Game, Observation, Seat, Seats};

#[inline(always)]
pub(crate) fn observe(game: &SoLongSucker, seat: Seat, seen: &mut Observation) {
    // Colours that are not in play come last, as if they were out.
    let (mut order, mut places) = ([0, 1, 2, 3].map(Seat::new), [0, 1, 2, 3]);
    for (place, other) in seat.round(game.seat_count()).enumerate() {
        (order[place & 3], places[other.index() & 3]) = (other, place);
    }
    let place = |other: Seat| places[other.index() & 3];
    let mut topped = [Topped::default(); 4];
    for pile in game.piles.iter() {
        if let Some(top) = pile.top() {
            topped[place(top)].add(pile, place);
        }
    }
    let (mut next, mut captured, mut refused) = (Seats::NONE, Topped::default(), Seats::NONE);
    let phase = match game.phase {
        Phase::Play(_) => Some(0),
        Phase::Next(_, pile) => {
            next = game.next_seats(game.piles.get(pile));
            Some(1)
        }
        Phase::Capture(_, pile) => {
            captured.add(game.piles.get(pile), place);
            Some(2)
        }
        Phase::Rescue(_, seats) => {
            refused = seats;
            Some(3)
        }
        Phase::Start | Phase::Over => None,
    };
    for (index, (other, topped)) in order.into_iter().zip(&topped).enumerate() {
        let (hand, alive) = (game.hand(other), game.alive.contains(other));
        seen.flag(!alive);
        seen.amount(hand.count(other), 0..=7);
        seen.amount(hand.total(), 0..=12);
        (1..4).for_each(|step| seen.amount(hand.count(order[(index + step) % 4]), 0..=3));
        seen.amount(topped.piles, 0..=4);
        seen.amount(topped.tallest, 0..=8);
        // What it would take by capturing, if it has the chip for that.
        let can_capture = hand.count(other) > 0;
        seen.amount(if can_capture { topped.tallest } else { 0 }, 0..=8);
        topped.chips.iter().for_each(|&chips| seen.amount(chips, 0..=4));
        seen.bits(topped.colour_sets, 16);
        seen.one_of(phase.filter(|_| game.mover() == Some(other)), 4);
        seen.flag(game.mover() == Some(other) && can_capture && topped.piles > 0);
        seen.one_of(game.trail.before_last(other), 3);
        seen.flag(next.contains(other));
        seen.flag(refused.contains(other));
        seen.amount(captured.chips[index], 0..=4);
    }
    seen.amount(game.alive.len() as i32, 2..=4);
}

/// The piles that one colour tops.
#[derive(Clone, Copy, Default)]
struct Topped {
    piles: i32,
    tallest: i32,
    /// The chips of each colour in them.
    chips: [u8; 4],
    /// A bit for each set of colours that one of them has, which decides who can be given the move.
    colour_sets: u64,
}

impl Topped {
    #[inline(always)]
    fn add(&mut self, pile: Pile, place: impl Fn(Seat) -> usize) {
        self.piles += 1;
        self.tallest = self.tallest.max(pile.height() as i32);
        let mut colours = 0;
        for colour in pile.chips().map(place) {
            self.chips[colour & 3] += 1;
            colours |= 1 << colour;
        }
        self.colour_sets |= 1 << colours;
    }
}
