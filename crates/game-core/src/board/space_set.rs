use super::{Direction, Space};
use std::ops::{BitAnd, BitOr, Sub};

const SIDE: u8 = 8;
const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;

/// A set of spaces on a board of up to 8×8: a bitboard. It iterates from `a1`, rank by rank.
///
/// It does not know its board, so what may spill over the edge is cut with `& BOARD.all()`.
///
/// ```
/// use game_core::{Board, SpaceSet, list_text};
///
/// const BOARD: Board = Board::new(3, 3);
/// let corner = SpaceSet::from(BOARD.parse_space("c1")?);
/// assert_eq!(list_text((corner.neighbours() & BOARD.all()).iter()), "b1,c2");
/// # Ok::<(), game_core::MoveError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SpaceSet(u64);

/// No bit stands for a space beyond 8×8.
#[inline]
const fn bit(space: Space) -> u64 {
    if space.file() < SIDE && space.rank() < SIDE {
        1 << (space.rank() * SIDE + space.file())
    } else {
        0
    }
}

impl SpaceSet {
    /// No space.
    pub const EMPTY: Self = Self(0);

    /// The rectangle of this width and height whose bottom left is `corner`.
    ///
    /// # Panics
    /// If it reaches beyond 8×8.
    #[inline]
    pub const fn rectangle(corner: Space, width: u8, height: u8) -> Self {
        assert!(
            corner.file().saturating_add(width) <= SIDE
                && corner.rank().saturating_add(height) <= SIDE,
            "a set of spaces holds a board of up to 8×8"
        );
        if width == 0 || height == 0 {
            return Self::EMPTY;
        }
        let (row, column) = ((1 << width) - 1, FILE_A >> (SIDE * (SIDE - height)));
        Self(row * column * bit(corner))
    }

    /// The spaces in the same rank or file as `space`, itself included.
    #[inline]
    pub const fn cross(space: Space) -> Self {
        let file = bit(Space::new(space.file(), 0)) * FILE_A;
        let rank = bit(Space::new(0, space.rank())) * 0xff;
        Self(file | rank)
    }

    /// The set whose bit 0 is `a1`, bit 1 `b1`, and bit 8 `a2`.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// The inverse of [`SpaceSet::from_bits`].
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `space` is in the set.
    #[inline]
    pub const fn contains(self, space: Space) -> bool {
        self.0 & bit(space) != 0
    }

    /// Adds a space. One beyond 8×8 is left out.
    #[inline]
    pub const fn insert(&mut self, space: Space) {
        self.0 |= bit(space);
    }

    /// Takes a space out.
    #[inline]
    pub const fn remove(&mut self, space: Space) {
        self.0 &= !bit(space);
    }

    /// Takes one space out, and adds another.
    #[inline]
    pub const fn shift(&mut self, from: Space, to: Space) {
        self.0 = self.0 & !bit(from) | bit(to);
    }

    /// Whether all its spaces share one rank or one file.
    #[inline]
    pub const fn is_in_line(self) -> bool {
        let first = self.0.trailing_zeros() % 64;
        let (file, rank) = (FILE_A << (first % 8), 0xff << (first / 8 * 8));
        self.0 & !file == 0 || self.0 & !rank == 0
    }

    /// How many spaces it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no space.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Its lowest space.
    #[inline]
    pub const fn first(self) -> Option<Space> {
        let index = self.0.trailing_zeros() as u8;
        if self.is_empty() { None } else { Some(Space::new(index % SIDE, index / SIDE)) }
    }

    /// Its spaces, from `a1` rank by rank.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Space> + Clone {
        std::iter::from_fn(move || {
            let space = self.first()?;
            self.0 &= self.0 - 1;
            Some(space)
        })
    }

    /// The spaces that share an edge with one of these.
    #[inline]
    pub fn neighbours(self) -> Self {
        let (east, west) = ((self.0 & !FILE_H) << 1, (self.0 & !FILE_A) >> 1);
        Self(east | west | self.0 << SIDE | self.0 >> SIDE)
    }

    /// Each of its spaces moved one step. Those that would leave 8×8 are dropped.
    #[inline]
    #[must_use]
    pub const fn shifted(self, direction: Direction) -> Self {
        let (east, north) = direction.offset();
        let kept = self.0 & [!FILE_A, u64::MAX, !FILE_H][(east + 1) as usize];
        let by = east + north * SIDE as i8;
        Self(if by > 0 { kept << by } else { kept >> -by })
    }

    /// The groups that shared edges join its spaces into.
    #[inline]
    pub fn groups(mut self) -> impl Iterator<Item = Self> + Clone {
        std::iter::from_fn(move || {
            let (mut group, mut edge) = (Self::EMPTY, Self::from(self.first()?));
            while !edge.is_empty() {
                (group, self) = (group | edge, self - edge);
                edge = edge.neighbours() & self;
            }
            Some(group)
        })
    }
}

impl From<Space> for SpaceSet {
    #[inline]
    fn from(space: Space) -> Self {
        Self(bit(space))
    }
}

impl FromIterator<Space> for SpaceSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Space>>(spaces: I) -> Self {
        Self(spaces.into_iter().fold(0, |bits, space| bits | bit(space)))
    }
}

impl BitAnd for SpaceSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for SpaceSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for SpaceSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
