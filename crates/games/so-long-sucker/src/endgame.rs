//! Exact play for the last two seats.
//!
//! Between two seats, giving or killing a prisoner never helps: a gift can be killed at once, and
//! a chip in hand can still be killed later. Without those moves the game is finite.

use crate::chips::{Pile, Piles};
use crate::rules::{Move, Phase, SoLongSucker};
use crate::strategy::Strategy;
use game_core::{Game, Hints, Seat};
use std::collections::HashMap;

/// The search is tried with up to this many chips in the two hands.
const MOST_CHIPS: u8 = 14;
/// It gives up after this many positions, which takes a fraction of a second.
const MOST_POSITIONS: usize = 100_000;

/// The winner when two seats are left and no other colour is in play, by De Carufel and Jerade's result.
#[inline]
pub(crate) fn two_colour_winner(game: &SoLongSucker) -> Option<Seat> {
    let mover = game.mover().filter(|_| game.alive.len() == 2)?;
    let rival = game.alive.without(mover).first()?;
    let in_hands = game.hand(mover).colours() | game.hand(rival).colours();
    if !(in_hands - game.alive).is_empty()
        || game.piles.iter().any(|pile| !(pile.colours() - game.alive).is_empty())
    {
        return None;
    }
    let mover_wins = match game.phase {
        Phase::Play(_) => counts_favour(game, mover, rival)?,
        Phase::Rescue(..) => false,
        _ => {
            let mut moves = Vec::new();
            Strategy.candidates(game, mover, &mut moves);
            let winners: Option<Vec<Seat>> =
                moves.iter().map(|mv| known_winner(&game.after(mv.0))).collect();
            winners?.contains(&mover)
        }
    };
    Some(if mover_wins { mover } else { rival })
}

/// The published inequality. It holds for piles in which the colours alternate, as all do in play.
fn counts_favour(game: &SoLongSucker, mover: Seat, rival: Seat) -> Option<bool> {
    let alternates =
        |pile: Pile| pile.chips().zip(pile.chips().skip(1)).all(|(lower, upper)| lower != upper);
    let guarded = |seat| {
        game.piles
            .iter()
            .filter(move |pile| pile.height() > 1 && pile.top() == Some(seat))
            .map(move |pile| pile.count(seat))
    };
    let own = |seat| usize::from(game.hand(seat).count(seat));
    let mine = own(mover) + guarded(mover).sum::<usize>();
    let theirs = own(rival) + guarded(rival).sum::<usize>() - guarded(rival).max().unwrap_or(0);
    game.piles.iter().all(alternates).then(|| own(mover) > 0 && (own(rival) == 0 || mine > theirs))
}

fn known_winner(game: &SoLongSucker) -> Option<Seat> {
    if game.phase == Phase::Over { game.alive.first() } else { two_colour_winner(game) }
}

/// A move that keeps a forced win, with two seats left and few chips of any colours.
pub(crate) fn solved_move(game: &SoLongSucker, seat: Seat) -> Option<Move> {
    let chips: u8 = game.alive.iter().map(|seat| game.hand(seat).total()).sum();
    if game.alive.len() != 2 || chips > MOST_CHIPS {
        return None;
    }
    Solver::default().winning_move(game, seat).flatten()
}

#[derive(Default)]
struct Solver {
    winners: HashMap<SoLongSucker, Seat>,
}

impl Solver {
    /// The outer `None` means that the search gave up.
    fn winning_move(&mut self, game: &SoLongSucker, seat: Seat) -> Option<Option<Move>> {
        let mut moves = Vec::new();
        Strategy.candidates(game, seat, &mut moves);
        let mut sequels: Vec<(Move, SoLongSucker)> =
            moves.into_iter().map(|mv| (mv, game.after(mv.0))).collect();
        sequels.sort_by_key(|(_, after)| urgency(after, seat));
        for (mv, after) in sequels {
            if self.winner(&after)? == seat {
                return Some(Some(mv));
            }
        }
        Some(None)
    }

    fn winner(&mut self, game: &SoLongSucker) -> Option<Seat> {
        let key = with_piles_sorted(game);
        if let Some(winner) = known_winner(game).or_else(|| self.winners.get(&key).copied()) {
            return Some(winner);
        }
        let seat = game.turn().seats().first().filter(|_| self.winners.len() < MOST_POSITIONS)?;
        let winner = if self.winning_move(game, seat)?.is_some() {
            seat
        } else {
            game.alive.without(seat).first()?
        };
        self.winners.insert(key, winner);
        Some(winner)
    }
}

/// Lower comes first: the seat's own captures, then whatever leaves it the most chips of its colour.
fn urgency(after: &SoLongSucker, seat: Seat) -> i32 {
    let strength = |seat: Seat| {
        let capturing = matches!(after.phase, Phase::Capture(captor, _) if captor == seat);
        i32::from(after.hand(seat).total() + after.hand(seat).count(seat))
            + if capturing { 10 } else { 0 }
    };
    after.alive.without(seat).iter().map(strength).sum::<i32>() - strength(seat)
}

/// The order of the piles matters only while the phase names one.
fn with_piles_sorted(game: &SoLongSucker) -> SoLongSucker {
    let mut sorted = game.clone();
    if let Phase::Play(_) = game.phase {
        let mut piles: Vec<Pile> = game.piles.iter().collect();
        piles.sort_unstable();
        sorted.piles = Piles::default();
        (0..).zip(piles).for_each(|(index, pile)| sorted.piles.set(index, pile));
    }
    sorted
}
