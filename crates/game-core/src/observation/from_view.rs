//! The features of a game that lists none: whatever its view shows, by feature hashing.
//!
//! Stored models depend on these numbers, so they must be the same in every release and on every
//! platform. That rules out `std::hash`.

use super::Observation;
use crate::{Game, Hints, Mark, Place, Rng, Seat, Token, View};

/// With this many, a model still fits the size that a game may ship.
const HASHED: usize = 2048;
/// Of a stack or a hand, this many tokens from the top are told apart by their depth.
const DEEPEST: usize = 3;

impl Observation {
    /// What [`Game::observe`] lists by default.
    #[doc(hidden)]
    pub fn fill_from_view<G: Game>(&mut self, game: &G, seat: Seat) {
        let mut facts = Facts::of(&game.view(seat.into()), seat);
        // An evaluation may look at what is hidden, since searches only give it guesses.
        if !G::INFO.hidden_information && game.outcome().is_none() {
            G::hints().features(game, seat, |name, _, amount| facts.feature(name, amount));
        }
        facts.hash_into(self);
        self.one_of(seat.index(), game.seat_count());
        self.awaited(game, seat);
    }
}

/// The hashes of things that are true of a position.
struct Facts(Vec<u64>);

impl Facts {
    fn of(view: &View, seat: Seat) -> Self {
        let mut facts = Self(Vec::new());
        // A view is the same from every side, so each seat gets features of its own.
        let whose = Rng::new(seat.index() as u64).next_u64();
        for place in view.places() {
            facts.place(text_key(whose, &place.id), place);
        }
        for (index, &points) in (0..).zip(&view.points) {
            facts.number(mix(text_key(whose, "points"), index), points);
        }
        for stroke in &view.strokes {
            facts.0.push(mix(
                text_key(text_key(whose, &stroke.from), &stroke.to),
                stroke.owner.index() as u64,
            ));
        }
        for out in &view.out {
            facts.0.push(mix(text_key(whose, "out"), out.index() as u64));
        }
        facts
    }

    fn feature(&mut self, name: &str, amount: i32) {
        self.number(text_key(0, name), amount);
    }

    fn hash_into(self, seen: &mut Observation) {
        seen.any_of(self.0.iter().map(|fact| (fact % HASHED as u64) as usize), HASHED);
    }

    fn place(&mut self, key: u64, place: &Place) {
        let mut kinds: Vec<u64> = place.tokens.iter().map(|token| token_key(key, token)).collect();
        let top_down = kinds.iter().rev().take(DEEPEST);
        self.0.extend((0..).zip(top_down).map(|(depth, &kind)| mix(kind, depth)));
        if kinds.len() > 1 {
            kinds.sort_unstable();
            for alike in kinds.chunk_by(u64::eq) {
                self.number(text_key(alike[0], "count"), alike.len() as i32);
            }
        }
        if let Some(amount) = place.amount {
            self.number(text_key(key, "amount"), amount);
        }
        self.0.extend(place.owner.map(|owner| mix(text_key(key, "owner"), owner.index() as u64)));
        self.0.extend(place.mark.map(|mark| match mark {
            Mark::Crossed => text_key(key, "crossed"),
            Mark::Circled => text_key(key, "circled"),
            Mark::Crowned => text_key(key, "crowned"),
        }));
    }

    /// The number itself if it is small, and each power of two that it reaches.
    fn number(&mut self, key: u64, number: i32) {
        let (key, size) = (mix(key, (number < 0).into()), number.unsigned_abs());
        self.0.extend((size < 64).then(|| mix(key, size.into())));
        let powers = 0..u32::BITS - size.leading_zeros();
        self.0.extend(powers.map(|power| mix(key, 64 + u64::from(power))));
    }
}

fn token_key(key: u64, token: &Token) -> u64 {
    mix(text_key(key, &token.label), token.owner.map_or(0, |owner| owner.index() as u64 + 1))
}

fn text_key(key: u64, text: &str) -> u64 {
    text.bytes().fold(mix(key, 256), |key, byte| mix(key, byte.into()))
}

fn mix(key: u64, part: u64) -> u64 {
    Rng::new(key ^ part).next_u64()
}
