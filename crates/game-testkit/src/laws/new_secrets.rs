//! Telling a move that makes a secret, as in a set-up, from one that only moves old secrets about.
//!
//! Whoever is told the first kind can work out a detail of the position that `resample` treats as
//! unknown. So the move is made in many of the viewer's guesses, in search of a detail that always
//! follows from it and that guesses at its result often lack.

use crate::position::Position;
use game_core::Viewer;
use game_registry::AnyMove;
use std::collections::HashSet;

const GUESSES: usize = 200;
/// The move may be illegal in most guesses, as a card is in a hand that lacks it.
const MOST_TRIES: u64 = 20 * GUESSES as u64;
/// With fewer guesses than this, a detail could hold in all of them by luck.
const FEWEST_GUESSES: usize = 100;

/// Something that is true of a position.
#[derive(PartialEq, Eq, Hash)]
enum Detail {
    /// In a field of its text, at an offset.
    Letter(usize, usize, char),
    /// Anywhere in a field.
    Word(usize, String),
    /// What a seat sees on a place: the seat, the place and a token's label.
    Token(usize, String, String),
}

pub(super) fn makes_a_secret(game: &Position, mv: &AnyMove, viewer: Viewer) -> bool {
    let guesses = (0..MOST_TRIES).map(|seed| game.resampled(viewer, seed));
    let guesses: Vec<Position> =
        guesses.filter(|it| it.check_move(mv).is_ok()).take(GUESSES).collect();
    if guesses.len() < FEWEST_GUESSES {
        return false;
    }
    let result = game.after(mv);
    let mut implied = details(&result);
    for guess in &guesses {
        let theirs = details(&guess.after(mv));
        implied.retain(|detail| theirs.contains(detail));
    }
    let blind: Vec<HashSet<Detail>> =
        (0..GUESSES as u64).map(|seed| details(&result.resampled(viewer, seed))).collect();
    let is_unknown =
        |detail| 4 * blind.iter().filter(|it| it.contains(detail)).count() < 3 * GUESSES;
    implied.iter().any(is_unknown)
}

fn details(game: &Position) -> HashSet<Detail> {
    let mut details = HashSet::new();
    for (field, text) in game.position_text().split(' ').enumerate() {
        details.extend(text.char_indices().map(|(at, letter)| Detail::Letter(field, at, letter)));
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        details.extend(words.map(|word| Detail::Word(field, word.to_owned())));
    }
    for seat in game.seats() {
        for place in game.view(seat.into()).places() {
            let labels = place.tokens.iter().map(|token| token.label.to_string());
            details.extend(labels.map(|it| Detail::Token(seat.index(), place.id.clone(), it)));
        }
    }
    details
}
