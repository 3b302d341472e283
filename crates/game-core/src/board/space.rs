use std::fmt;

/// A space of a [`Board`](crate::Board). It displays as `g3`, and sorts by file and then rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Space {
    file: u8,
    rank: u8,
}

impl Space {
    /// The space with this file and rank, both counted from 0.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Self {
        Self { file, rank }
    }

    /// The column: 0 for `a`.
    #[inline]
    pub const fn file(self) -> u8 {
        self.file
    }

    /// The row: 0 for `1`.
    #[inline]
    pub const fn rank(self) -> u8 {
        self.rank
    }

    /// Whether the two share an edge.
    #[inline]
    pub const fn is_beside(self, other: Self) -> bool {
        self.file.abs_diff(other.file) as u16 + self.rank.abs_diff(other.rank) as u16 == 1
    }

    /// The spaces from this one to `other`, both included, if the two share a row, column or diagonal.
    pub fn through(self, other: Self) -> impl Iterator<Item = Self> + Clone {
        self.line_to(other).into_iter().flat_map(move |(direction, distance)| {
            let (east, north) = direction.offset();
            (0..=distance as i8).map(move |steps| {
                let file = self.file.wrapping_add_signed(east * steps);
                Self::new(file, self.rank.wrapping_add_signed(north * steps))
            })
        })
    }

    /// The direction and distance to `other`, if the two share a row, column or diagonal.
    pub fn line_to(self, other: Self) -> Option<(Direction, u8)> {
        let (across, up) = (self.file.abs_diff(other.file), self.rank.abs_diff(other.rank));
        let offset = (other.file.cmp(&self.file) as i8, other.rank.cmp(&self.rank) as i8);
        let direction =
            Direction::ALL.into_iter().find(|direction| direction.offset() == offset)?;
        (across == 0 || up == 0 || across == up).then_some((direction, across.max(up)))
    }
}

impl fmt::Display for Space {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "{}{}",
            char::from(b'a'.saturating_add(self.file)),
            u16::from(self.rank) + 1
        )
    }
}

/// A compass direction. North is toward the higher ranks, and east toward the later files.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
}

impl Direction {
    /// All eight, clockwise from north. `direction as usize` is the index here.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The four along ranks and files.
    pub const ORTHOGONAL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The four between them.
    pub const DIAGONAL: [Self; 4] =
        [Self::NorthEast, Self::SouthEast, Self::SouthWest, Self::NorthWest];

    /// The direction so many eighths of a turn further clockwise.
    #[inline]
    #[must_use]
    pub const fn turned(self, eighths: usize) -> Self {
        Self::ALL[(self as usize + eighths) % Self::ALL.len()]
    }

    /// One step, as the change of file and of rank.
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)][self as usize]
    }

    /// The short name, such as `ne`.
    pub const fn code(self) -> &'static str {
        ["n", "ne", "e", "se", "s", "sw", "w", "nw"][self as usize]
    }

    /// The name in words, such as `north-east`.
    pub const fn name(self) -> &'static str {
        ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
            [self as usize]
    }
}
