//! What a model is told of a position.

use crate::Elections;
use crate::count::{PLAYERS, owner, value};
use crate::rules::DECK_SIZE;
use game_core::{Observation, Seat};

/// The 6 rows, the 8 columns and the 12 blocks: where each kind begins among them all, and the
/// spaces that one of that kind has.
const KINDS: [(usize, u8); 3] = [(0, 8), (6, 6), (14, 4)];
const DISTRICTS: usize = 26;
/// A count takes four features. A seat has one count for each way in which it can stand in a district.
const COUNT_BITS: usize = 4;
const STANDINGS: usize = 15;
const CHASING: usize = 13;

/// Where a district lies hardly matters, so each kind is counted by who leads it and how safely.
#[inline(always)]
pub(crate) fn observe(game: &Elections, seat: Seat, seen: &mut Observation) {
    let (mut votes, mut filled) = ([[0u8; PLAYERS]; DISTRICTS], [0u8; DISTRICTS]);
    let mut laid = [0; PLAYERS];
    for space in game.frame.taken.iter() {
        let Some(card) = game.frame.card(space) else { continue };
        let (file, rank) = (usize::from(space.file()), usize::from(space.rank()));
        for district in [rank, KINDS[1].0 + file, KINDS[2].0 + rank / 2 * 4 + file / 2] {
            votes[district][owner(card).index()] += value(card);
            filled[district] += 1;
        }
        laid[owner(card).index()] += value(card);
    }
    let mut counts = [[0u64; KINDS.len()]; PLAYERS];
    for (district, (votes, filled)) in votes.into_iter().zip(filled).enumerate() {
        let kind = usize::from(district >= KINDS[1].0) + usize::from(district >= KINDS[2].0);
        let room = KINDS[kind].1 - filled;
        let [(most, leader), (next, second)] = front_runners(votes);
        if most > 0 {
            count_one(&mut counts[leader][kind], standing(room, most - next));
        }
        if room > 0 && next > 0 {
            count_one(&mut counts[second][kind], CHASING + usize::from(most - next > 5));
        }
    }
    for other in seat.round(PLAYERS).map(Seat::index) {
        counts[other].iter().for_each(|&count| seen.bits(count, COUNT_BITS * STANDINGS));
        seen.amount(laid[other] / 5, 0..=15);
    }
    let held = game.hand(seat).iter().map(|&card| {
        let whose = (owner(card).index() + PLAYERS - seat.index()) % PLAYERS;
        DECK_SIZE / PLAYERS * whose + usize::from(card.rank()) - 1
    });
    seen.any_of(held, DECK_SIZE);
    seen.amount(game.laid() as i32, 0..=DECK_SIZE as i32);
}

/// The two highest totals that no other equals, with their seats.
#[inline(always)]
fn front_runners(votes: [u8; PLAYERS]) -> [(u8, usize); 2] {
    let key = |seat: usize| {
        let equals: u8 = votes.iter().map(|&other| u8::from(other == votes[seat])).sum();
        usize::from(if equals == 1 { votes[seat] } else { 0 }) * PLAYERS + seat
    };
    let [a, b, c, d] = [key(0), key(1), key(2), key(3)];
    let (first, second) =
        (a.max(b).max(c.max(d)), a.max(b).min(c.max(d)).max(a.min(b)).max(c.min(d)));
    [((first / PLAYERS) as u8, first % PLAYERS), ((second / PLAYERS) as u8, second % PLAYERS)]
}

/// 0 for a district that is full, and otherwise by its empty spaces and the lead.
#[inline(always)]
fn standing(room: u8, lead: u8) -> usize {
    let safety = u8::from(lead > 3) + u8::from(lead > 7) + u8::from(lead > 10);
    let size = u8::from(room > 1) + u8::from(room > 3);
    usize::from(if room == 0 { 0 } else { 1 + 4 * size + safety })
}

/// Turns on one more of a count's features.
#[inline(always)]
fn count_one(counts: &mut u64, standing: usize) {
    let (lowest, all) = (1 << (COUNT_BITS * standing), 0xf << (COUNT_BITS * standing));
    *counts |= (*counts << 1 | lowest) & all;
}
