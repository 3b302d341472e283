use game_core::cards::{Figure, House};
use game_core::{Seat, Shape, Token};
use std::fmt;

/// Each card's name, by its number: the letters in turn, and within a letter the houses.
pub(crate) const NAMES: [&str; 16] = [
    "Kp", "Ka", "Ks", "Kf", "Pp", "Pa", "Ps", "Pf", "Vp", "Va", "Vs", "Vf", "Sp", "Sa", "Ss", "Sf",
];

/// A letter and a house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Card(u8);

impl Card {
    /// No card: an empty space, or the underside of a pile.
    pub(crate) const NONE: Self = Self(16);

    pub(crate) fn new(number: usize) -> Self {
        Self(number as u8)
    }

    pub(crate) fn number(self) -> usize {
        self.0.into()
    }

    pub(crate) fn owner(self) -> Seat {
        Seat::new(self.number() / 8)
    }

    /// 0 for K and V, and 1 for P and S. Enemy cards correspond if this is the same.
    pub(crate) fn pairing(self) -> usize {
        self.number() / 4 % 2
    }

    pub(crate) fn token(self) -> Token {
        // Its ink is its side's colour, which matters here far more than that of its house.
        let house = House::ALL[self.number() % House::ALL.len()];
        let token =
            Token::new(self, Shape::Card).owned_by(self.owner()).with_emblem(house.emblem());
        let figure = Figure::ALL.into_iter().find(|it| token.label.starts_with(&it.name()[..1]));
        token.with_caption(figure.map_or("", Figure::name))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(NAMES[self.number()])
    }
}
