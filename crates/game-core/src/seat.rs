use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// A place at the table, numbered from 0 in the order of [`Info::seats`](field@crate::Info::seats).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(try_from = "usize")]
pub struct Seat(u8);

impl TryFrom<usize> for Seat {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, &'static str> {
        (index < Self::LIMIT).then(|| Self::new(index)).ok_or("a game has at most 16 seats")
    }
}

impl Seat {
    /// Seat 0.
    pub const FIRST: Self = Self(0);
    /// Seat 1.
    pub const SECOND: Self = Self(1);
    /// The seats of a game for two.
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];
    /// The most seats that a game can have.
    pub const LIMIT: usize = 16;

    /// The seat with this index.
    ///
    /// # Panics
    /// If `index` is [`Seat::LIMIT`] or more.
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < Self::LIMIT, "a game has at most 16 seats");
        Self(index as u8)
    }

    /// The seat's number, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The opponent, in a game of two seats.
    #[inline]
    pub const fn other(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The next seat round a table of `seat_count`.
    #[inline]
    pub const fn next(self, seat_count: usize) -> Self {
        if self.index() + 1 < seat_count { Self::new(self.index() + 1) } else { Self::FIRST }
    }

    /// All the seats of a table of `seat_count`, starting with this one.
    #[inline]
    pub fn round(self, seat_count: usize) -> impl Iterator<Item = Self> + Clone {
        (self.0..self.0 + seat_count.min(Self::LIMIT) as u8).map(move |index| {
            Self(if usize::from(index) < seat_count { index } else { index - seat_count as u8 })
        })
    }
}

/// So that `hands[seat]` needs no [`index`](Seat::index).
impl<T> Index<Seat> for [T] {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self[seat.index()]
    }
}

impl<T> IndexMut<Seat> for [T] {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat.index()]
    }
}

/// A set of seats, which iterates in seat order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Seats(u16);

impl Seats {
    /// No seat.
    pub const NONE: Self = Self(0);

    /// The first `count` seats.
    #[inline]
    pub const fn first_n(count: usize) -> Self {
        Self(if count >= Seat::LIMIT { u16::MAX } else { (1 << count) - 1 })
    }

    /// This set and `seat`.
    #[inline]
    #[must_use]
    pub const fn with(self, seat: Seat) -> Self {
        Self(self.0 | 1 << seat.0)
    }

    /// This set less `seat`.
    #[inline]
    #[must_use]
    pub const fn without(self, seat: Seat) -> Self {
        Self(self.0 & !(1 << seat.0))
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    /// How many seats the set holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether the set holds no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest seat in the set.
    #[inline]
    pub const fn first(self) -> Option<Seat> {
        if self.0 == 0 { None } else { Some(Seat(self.0.trailing_zeros() as u8)) }
    }

    /// The seats, in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let seat = self.first()?;
            self.0 &= self.0 - 1;
            Some(seat)
        })
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::NONE.with(seat)
    }
}

impl FromIterator<Seat> for Seats {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::NONE, Self::with)
    }
}

impl std::ops::BitAnd for Seats {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl std::ops::BitOr for Seats {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl std::ops::Sub for Seats {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// Who makes a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Actor {
    /// A player.
    Seat(Seat),
    /// A shuffle, a die or a lot, whose moves have [weights](crate::Game::weight).
    Chance,
}

impl Actor {
    /// The seat, unless this is chance.
    #[inline]
    pub const fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Chance => None,
        }
    }
}

impl From<Seat> for Actor {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}

/// Whom a game that is not over waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// One seat, or several that may act in any order. Never none.
    Seats(Seats),
    /// Chance.
    Chance,
}

impl Turn {
    /// The seats awaited: none on chance's turn.
    #[inline]
    pub const fn seats(self) -> Seats {
        match self {
            Self::Seats(seats) => seats,
            Self::Chance => Seats::NONE,
        }
    }

    /// Chance, or the first seat awaited.
    #[inline]
    pub const fn first(self) -> Actor {
        match self.seats().first() {
            Some(seat) => Actor::Seat(seat),
            None => Actor::Chance,
        }
    }
}

impl From<Seat> for Turn {
    #[inline]
    fn from(seat: Seat) -> Self {
        Self::Seats(seat.into())
    }
}

/// Whom a view or a text is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Viewer {
    /// A player, who sees what is public and what is private to that seat.
    Seat(Seat),
    /// An onlooker, who sees only what is public.
    Spectator,
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Self {
        Self::Seat(seat)
    }
}
