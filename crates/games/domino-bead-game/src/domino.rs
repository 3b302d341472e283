//! A domino, a way to lay one, and their texts.

use game_core::{Direction, Field, Info, MoveError, PositionError, Spot, quote};
use std::fmt;

/// A domino's two numbers, each from 1 to 5. It displays as `35`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Domino(pub(crate) [u8; 2]);

impl Domino {
    /// There are two of each.
    pub(crate) const COUNT: usize = 30;

    /// One of each, with the lower number first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=5).flat_map(|low| (low..=5).map(move |high| Self([low, high])))
    }

    pub(crate) fn is_double(self) -> bool {
        self.0[0] == self.0[1]
    }

    fn flipped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    pub(crate) fn sorted(self) -> Self {
        self.min(self.flipped())
    }

    pub(crate) fn each_way_round(self) -> impl Iterator<Item = Self> {
        [self, self.flipped()].into_iter().take(if self.is_double() { 1 } else { 2 })
    }

    pub(crate) fn parse(text: &str) -> Result<Self, MoveError> {
        match *text.as_bytes() {
            [one @ b'1'..=b'5', other @ b'1'..=b'5'] => Ok(Self([one - b'0', other - b'0'])),
            _ => {
                Err(MoveError::unreadable(format!("{} is not a domino from 11 to 55", quote(text))))
            }
        }
    }
}

impl fmt::Display for Domino {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.0[0], self.0[1])
    }
}

impl Field for Domino {
    fn write(&self, _: &Info) -> String {
        self.to_string()
    }

    fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
        Ok(Self::parse(text)?)
    }
}

/// Two spaces side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Slot {
    /// The left or lower one.
    pub(crate) first: Spot,
    /// East or north.
    pub(crate) along: Direction,
}

impl Slot {
    pub(crate) fn spots(self) -> [Spot; 2] {
        [self.first, self.first.step(self.along, 1)]
    }

    pub(crate) fn across(self) -> Direction {
        if self.along == Direction::East { Direction::North } else { Direction::East }
    }
}

/// A domino on two spaces. It displays as `53h+2-1`, with the 5 on `+2-1` and the 3 to its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lay {
    pub(crate) domino: Domino,
    pub(crate) slot: Slot,
}

impl Lay {
    pub(crate) fn parse(text: &str) -> Result<Self, MoveError> {
        let form = || MoveError::unreadable("a move is written like 53h+2-1, 53v+2-1 or pass");
        let (domino, spot) = text.split_once(['h', 'v']).ok_or_else(form)?;
        let along =
            if text[domino.len()..].starts_with('h') { Direction::East } else { Direction::North };
        Ok(Self { domino: Domino::parse(domino)?, slot: Slot { first: Spot::parse(spot)?, along } })
    }
}

impl fmt::Display for Lay {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = if self.slot.along == Direction::East { 'h' } else { 'v' };
        write!(formatter, "{}{letter}{}", self.domino, self.slot.first)
    }
}
