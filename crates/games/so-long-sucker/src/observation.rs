//! What a model is told of a position. Seats and colours are counted from the seat that looks.

use crate::chips::Pile;
use crate::rules::{Phase, SoLongSucker};
use game_core::{Game, Observation, Seat};

pub(crate) fn observe(game: &SoLongSucker, seat: Seat, seen: &mut Observation) {
    let count = game.seat_count();
    let mut places = [0; 4];
    seat.round(count).enumerate().for_each(|(place, other)| places[other.index() & 3] = place);
    let place = |other: Seat| places[other.index() & 3];
    let mut topped = [Topped::default(); 4];
    for pile in game.piles.iter() {
        if let Some(top) = pile.top() {
            topped[place(top)].add(pile, place);
        }
    }
    let (phase, pile) = match game.phase {
        Phase::Play(_) => (Some(0), None),
        Phase::Next(_, pile) => (Some(1), Some(game.piles.get(pile))),
        Phase::Capture(_, pile) => (Some(2), Some(game.piles.get(pile))),
        Phase::Rescue(..) => (Some(3), None),
        Phase::Start | Phase::Over => (None, None),
    };
    let next = pile.filter(|_| phase == Some(1)).map(|pile| game.next_seats(pile));
    for (other, topped) in seat.round(count).zip(topped) {
        let (hand, alive) = (game.hand(other), game.alive.contains(other));
        seen.flag(!alive);
        seen.amount(hand.count(other), 0..=7);
        seen.amount(hand.total(), 0..=12);
        other.round(count).skip(1).for_each(|colour| seen.amount(hand.count(colour), 0..=3));
        seen.amount(topped.piles, 0..=4);
        seen.amount(topped.tallest, 0..=8);
        // What it would take by capturing, if it has the chip for that.
        let can_capture = hand.count(other) > 0;
        seen.amount(if can_capture { topped.tallest } else { 0 }, 0..=8);
        topped.chips[..count].iter().for_each(|&chips| seen.amount(chips, 0..=4));
        seen.bits(topped.colour_sets, 16);
        seen.one_of(phase.filter(|_| game.mover() == Some(other)), 4);
        seen.flag(game.mover() == Some(other) && can_capture && topped.piles > 0);
        seen.one_of(game.trail.iter().rev().skip(1).position(|it| it == other), 3);
        seen.flag(next.is_some_and(|next| next.contains(other)));
        seen.flag(matches!(game.phase, Phase::Rescue(_, refused) if refused.contains(other)));
        seen.amount(pile.filter(|_| phase == Some(2)).map_or(0, |it| it.count(other) as i32), 0..=4);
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
    #[inline]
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
