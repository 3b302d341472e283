use super::Card;
use crate::{Color, Shape, Token};
use std::fmt;

/// Who is on a card of the High Deck: four majors, and then the four minors that correspond to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Figure {
    Knight,
    Priest,
    Father,
    Lover,
    Vassal,
    Sinner,
    Child,
    Maid,
}

impl Figure {
    /// All eight, in order. `figure as usize` is the index here.
    pub const ALL: [Self; 8] = [
        Self::Knight,
        Self::Priest,
        Self::Father,
        Self::Lover,
        Self::Vassal,
        Self::Sinner,
        Self::Child,
        Self::Maid,
    ];

    /// Its name, such as `Knight`. Cards are written with the first letter.
    pub const fn name(self) -> &'static str {
        ["Knight", "Priest", "Father", "Lover", "Vassal", "Sinner", "Child", "Maid"][self as usize]
    }

    /// Whether it is a major, and not a minor.
    #[inline]
    pub const fn is_major(self) -> bool {
        (self as u8) < 4
    }

    /// Its place among the majors or among the minors, from 0 to 3. A major and a minor of one
    /// rank correspond.
    #[inline]
    pub const fn rank(self) -> u8 {
        self as u8 % 4
    }

    /// Whether the two are the same, correspond, or are side by side. With `wrap`, so are the
    /// first and the last of the majors, and of the minors.
    #[inline]
    pub const fn matches(self, other: Self, wrap: bool) -> bool {
        let apart = self.rank().abs_diff(other.rank());
        apart == 0 || self.is_major() == other.is_major() && (apart == 1 || wrap && apart == 3)
    }
}

/// A suit of the High Deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum House {
    Pyramid,
    Arrow,
    Sun,
    Flower,
}

impl House {
    /// All four. `house as usize` is the index here.
    pub const ALL: [Self; 4] = [Self::Pyramid, Self::Arrow, Self::Sun, Self::Flower];

    /// Its name, such as `sun`. Cards are written with the first letter.
    pub const fn name(self) -> &'static str {
        ["pyramid", "arrow", "sun", "flower"][self as usize]
    }

    /// Red or black.
    pub const fn color(self) -> Color {
        match self {
            Self::Pyramid | Self::Arrow => Color::Black,
            Self::Sun | Self::Flower => Color::Red,
        }
    }

    /// Its sign on a card.
    pub const fn emblem(self) -> char {
        ['▲', '↑', '☼', '✿'][self as usize]
    }
}

/// One of the 32 cards of Arthur Amberstone's High Deck. It displays as `Fs`, the Father of suns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct HighCard {
    figure: Figure,
    house: House,
}

impl HighCard {
    /// The card of this figure and house.
    #[inline]
    pub const fn new(figure: Figure, house: House) -> Self {
        Self { figure, house }
    }

    /// Who is on it.
    #[inline]
    pub const fn figure(self) -> Figure {
        self.figure
    }

    /// Its house.
    #[inline]
    pub const fn house(self) -> House {
        self.house
    }
}

impl Card for HighCard {
    const COUNT: usize = 32;

    #[inline]
    fn from_index(index: usize) -> Self {
        Self::new(Figure::ALL[index / House::ALL.len()], House::ALL[index % House::ALL.len()])
    }

    #[inline]
    fn index(self) -> usize {
        self.figure as usize * House::ALL.len() + self.house as usize
    }

    fn token(self) -> Token {
        Token::new(self, Shape::Card)
            .with_emblem(self.house.emblem())
            .with_ink(self.house.color())
            .with_caption(self.figure.name())
    }

    fn words(self) -> String {
        format!("the {} of {}s", self.figure.name(), self.house.name())
    }
}

impl fmt::Display for HighCard {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:.1}{:.1}", self.figure.name(), self.house.name())
    }
}
