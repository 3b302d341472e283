//! The board inside a border, in 16 columns of 16 cells, so that a step is one addition.

use game_core::{Board, Direction, Space};
use std::fmt;

pub(crate) const BOARD: Board = Board::new(13, 13);

/// A space of the board, or of the border around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cell(pub(crate) u8);

impl Cell {
    pub(crate) fn at(space: Space) -> Self {
        Self((space.file() + 1) * 16 + space.rank() + 1)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The file, counted from 1.
    #[inline]
    pub(crate) fn column(self) -> usize {
        self.index() / 16
    }

    /// The rank, counted from 1.
    #[inline]
    pub(crate) fn row(self) -> usize {
        self.index() % 16
    }

    #[inline]
    pub(crate) fn step(self, heading: Heading, distance: u8) -> Self {
        const STEPS: [i8; 8] = [-17, -16, -15, -1, 1, 15, 16, 17];
        Self(self.0.wrapping_add((STEPS[heading.index()] as u8).wrapping_mul(distance)))
    }

    /// How many single steps lead to `other`.
    #[inline]
    pub(crate) fn steps_to(self, other: Self) -> u8 {
        self.column().abs_diff(other.column()).max(self.row().abs_diff(other.row())) as u8
    }

    /// The heading that points most nearly at `other`, unless that is this cell.
    #[inline]
    pub(crate) fn heading_toward(self, other: Self) -> Option<Heading> {
        let across = other.column() as i8 - self.column() as i8;
        let up = other.row() as i8 - self.row() as i8;
        let step =
            |along: i8, aside: i8| if 2 * along.abs() > aside.abs() { along.signum() } else { 0 };
        self.heading_to(Self(self.0.wrapping_add_signed(16 * step(across, up) + step(up, across))))
    }

    /// The heading to `other`, if it adjoins this cell.
    #[inline]
    pub(crate) fn heading_to(self, other: Self) -> Option<Heading> {
        let across = (other.column() + 1).wrapping_sub(self.column());
        let up = (other.row() + 1).wrapping_sub(self.row());
        (across < 3 && up < 3 && self != other).then(|| {
            let place = (across * 3 + up) as u8;
            Heading(place - u8::from(place > 4))
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Space::new(self.column() as u8 - 1, self.row() as u8 - 1).fmt(formatter)
    }
}

/// One of the eight directions, numbered so that a space's neighbours sort by file and then rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading(pub(crate) u8);

impl Heading {
    #[inline]
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The headings whose [bits](Self::bit) are in `set`.
    #[inline]
    pub(crate) fn among(set: u8) -> impl Iterator<Item = Self> {
        ones(set.into()).map(Self)
    }

    pub(crate) fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|heading| heading.direction().code() == code)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 % 8)
    }

    #[inline]
    pub(crate) fn bit(self) -> u8 {
        1 << self.index()
    }

    #[inline]
    pub(crate) fn opposite(self) -> Self {
        Self(7 - self.0)
    }

    pub(crate) fn direction(self) -> Direction {
        use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
        [SouthWest, West, NorthWest, South, North, SouthEast, East, NorthEast][self.index()]
    }
}

/// The places of a word's set bits, lowest first.
#[inline]
pub(crate) fn ones(word: u64) -> impl Iterator<Item = u8> {
    let nonzero = |word: u64| (word != 0).then_some(word);
    std::iter::successors(nonzero(word), move |rest| nonzero(rest & (rest - 1)))
        .map(|rest| rest.trailing_zeros() as u8)
}
