//! What a model is told of a position.

use crate::Elections;
use crate::count::{PLAYERS, blocks, columns, owner, rows};
use crate::rules::DECK_SIZE;
use game_core::{Observation, Seat, SpaceSet};
use std::sync::LazyLock;

/// The rows, the columns and the blocks.
static DISTRICTS: LazyLock<[Vec<SpaceSet>; 3]> =
    LazyLock::new(|| [rows().collect(), columns().collect(), blocks().collect()]);

/// Where a district lies hardly matters, so each kind is counted by who leads it and how safely.
pub(crate) fn observe(game: &Elections, seat: Seat, seen: &mut Observation) {
    let mut left = [0; PLAYERS];
    let unlaid = game.stock.iter().chain(game.hands.iter().flatten().copied());
    unlaid.for_each(|card| left[owner(card).index()] += i32::from(card.rank().min(10)));
    let mut counts = [[[[0u8; 4]; 4]; 3]; PLAYERS];
    let mut chasing = [[0u8; 3]; PLAYERS];
    for (kind, districts) in DISTRICTS.iter().enumerate() {
        for &district in districts {
            let votes = game.frame.votes(district);
            let Some((leader, most)) = crate::count::winner_of(votes) else { continue };
            let room = (district - game.frame.taken).len();
            let mut next = 0;
            for (other, &total) in votes.iter().enumerate().filter(|it| it.0 != leader.index()) {
                next = next.max(total);
                chasing[other][kind] += u8::from(room > 0 && total > 0 && total + 5 > most);
            }
            let safety = match most - next { ..=3 => 0, 4..=7 => 1, 8..=12 => 2, _ => 3 };
            let (room, safety) = match room { 0 => (0, 0), 1 => (1, safety), 2 | 3 => (2, safety), _ => (3, safety) };
            counts[leader.index()][kind][room][safety] += 1;
        }
    }
    for other in seat.round(PLAYERS).map(Seat::index) {
        for (kind, counts) in counts[other].iter().enumerate() {
            seen.amount(counts[0][0], 0..=6);
            counts[1..].as_flattened().iter().for_each(|&count| seen.amount(count, 0..=3));
            seen.amount(chasing[other][kind], 0..=4);
        }
        seen.amount(left[other] / 5, 0..=15);
    }
    let held = game.hand(seat).iter().map(|&card| {
        let whose = (owner(card).index() + PLAYERS - seat.index()) % PLAYERS;
        12 * whose + usize::from(card.rank()) - 1
    });
    seen.any_of(held, DECK_SIZE);
    seen.amount(game.laid() as i32, 0..=DECK_SIZE as i32);
}
