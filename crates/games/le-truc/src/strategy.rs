//! A search of guessed deals sees through every bluff, so the bot bets by its odds instead.

use crate::rules::{GAME, Phase};
use crate::tricks::{side, strength};
use crate::{LeTruc, Move};
use game_core::cards::PlayingCard;
use game_core::{Game, Hints, Rng, Seat};

pub(crate) struct Strategy;

/// Leads its best. Later it takes the trick as cheaply as it can, or spoils it, or throws its worst.
fn usual_card(game: &LeTruc) -> Option<PlayingCard> {
    let (trick, seat) = (game.trick_in_play(), game.player());
    let hand = game.hands[seat].iter();
    let Some(highest) = trick.highest() else { return hand.max_by_key(|&card| strength(card)) };
    let least = |wanted: usize| {
        hand.clone().filter(|&card| strength(card) >= wanted).min_by_key(|&card| strength(card))
    };
    if trick.taker().map(side) == Some(side(seat)) {
        least(0)
    } else {
        least(highest + 1).or(least(highest)).or(least(0))
    }
}

/// How often the seat's side wins the hand over so many guessed deals, if `first` is the next card.
fn odds(game: &LeTruc, seat: Seat, first: Option<PlayingCard>, guesses: u32, mut rng: Rng) -> f64 {
    let mut guess = game.clone();
    let wins = (0..guesses).map(|_| {
        (guess.hands, guess.aside) = (game.hands, game.aside);
        guess.played.truncate(game.played.len());
        guess.resample(seat.into(), &mut rng);
        let mut next = first;
        while next.take().or_else(|| usual_card(&guess)).is_some_and(|card| !guess.lay(card)) {}
        guess.winner_of_hand().map_or(0.5, |winner| f64::from(winner == side(seat)))
    });
    wins.sum::<f64>() / f64::from(guesses)
}

/// Roughly the chance to win a game from these scores.
fn prospects(ours: u8, theirs: u8) -> f64 {
    let [ours, theirs] = [ours, theirs].map(|score| f64::from(GAME.saturating_sub(score)));
    theirs / (ours + theirs)
}

fn answer(game: &LeTruc, seat: Seat, odds: f64) -> Move {
    let (ours, theirs, worth) =
        (game.scores[side(seat)], game.scores[1 - side(seat)], game.offered_worth());
    // An offer is a sign of good cards, and a higher one is a stronger sign.
    let odds = odds.powf(if worth > 2 { 2.0 } else { 1.4 });
    let playing =
        odds * prospects(ours + worth, theirs) + (1.0 - odds) * prospects(ours, theirs + worth);
    if playing >= prospects(ours, theirs + game.worth) { Move::Accept } else { Move::Fold }
}

fn offer(game: &LeTruc, seat: Seat, odds: f64, rng: &mut Rng) -> Option<Move> {
    if game.scores[1 - side(seat)] + game.worth >= GAME {
        // Losing the hand loses the game anyway.
        return Some(Move::Remainder);
    }
    let often = match odds {
        0.7.. => 0.9,
        ..0.3 if game.worth <= 2 => 0.15,
        _ => 0.0,
    };
    (rng.fraction() < often).then_some(Move::Raise)
}

fn choose(game: &LeTruc, seat: Seat, guesses: u32, rng: &mut Rng) -> Option<Move> {
    // Each card is tried on the same deals.
    let seed = rng.next_u64();
    let odds = |first| odds(game, seat, first, guesses, Rng::new(seed));
    Some(match game.phase {
        Phase::Dealing => return None,
        Phase::Dealt if odds(None) < 0.45 => Move::Redeal,
        Phase::Dealt => Move::Keep,
        Phase::Redeal if odds(None) < 0.35 => Move::Accept,
        Phase::Redeal => Move::Refuse,
        Phase::Raise | Phase::Remainder => answer(game, seat, odds(None)),
        Phase::Playing | Phase::Accepted => {
            let tried = game.hands[seat].iter().map(|card| (odds(Some(card)), card));
            let (odds, card) = tried.max_by(|one, other| one.0.total_cmp(&other.0))?;
            game.may_offer()
                .then(|| offer(game, seat, odds, rng))
                .flatten()
                .unwrap_or(Move::Play(card))
        }
    })
}

impl Hints<LeTruc> for Strategy {
    fn policy(&self, game: &LeTruc, seat: Seat, rng: &mut Rng) -> Option<Move> {
        choose(game, seat, 2, rng)
    }

    fn deliberate(&self, game: &LeTruc, seat: Seat, rng: &mut Rng) -> Option<Move> {
        choose(game, seat, 300, rng)
    }

    fn playout_cost(&self) -> u32 {
        25
    }
}
