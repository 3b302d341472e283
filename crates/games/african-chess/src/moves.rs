use crate::cell::{Cell, Heading};

/// The most pieces in a group: four on the origin, and one from each neighbour.
pub(crate) const LARGEST_GROUP: usize = 12;

/// A move of African Chess: a group is gathered, and then is sown or stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(u32);

// From the lowest bit: the origin (8), the neighbours gathered from (8), the heading (3), whether
// the group is sown (1), whether the touchstone is gathered (1), and its distance if it is sown.
const GATHERED: u32 = 8;
const HEADING: u32 = 16;
const SOWN: u32 = 1 << 19;
const TAKES_TOUCHSTONE: u32 = 1 << 20;
const TOUCHSTONE_DISTANCE: u32 = 24;

impl Move {
    /// The move that gathers and stays. `gathered` holds a [`Heading::bit`] for each neighbour.
    #[inline]
    pub(crate) fn gathering(origin: Cell, gathered: u8, takes_touchstone: bool) -> Self {
        let touchstone = if takes_touchstone { TAKES_TOUCHSTONE } else { 0 };
        Self(u32::from(origin.0) | u32::from(gathered) << GATHERED | touchstone)
    }

    /// This gathering, sown.
    #[inline]
    pub(crate) fn sown(self, heading: Heading) -> Self {
        Self(self.0 | SOWN | u32::from(heading.0) << HEADING)
    }

    /// This sowing, with the touchstone dropped at this distance from the origin.
    #[inline]
    pub(crate) fn dropping_touchstone(self, distance: u8) -> Self {
        Self(self.0 | u32::from(distance) << TOUCHSTONE_DISTANCE)
    }

    #[inline]
    pub(crate) fn origin(self) -> Cell {
        Cell(self.0 as u8)
    }

    #[inline]
    pub(crate) fn gathered(self) -> u8 {
        (self.0 >> GATHERED) as u8
    }

    /// The cells that a piece is gathered from, by file and then rank.
    #[inline]
    pub(crate) fn sources(self) -> impl Iterator<Item = Cell> {
        Heading::among(self.gathered()).map(move |heading| self.origin().step(heading, 1))
    }

    /// Whether one of the gathered pieces is the touchstone.
    #[inline]
    pub(crate) fn takes_touchstone(self) -> bool {
        self.0 & TAKES_TOUCHSTONE != 0
    }

    /// Which way the group is sown, or `None` if it stays.
    #[inline]
    pub(crate) fn heading(self) -> Option<Heading> {
        (self.0 & SOWN != 0).then_some(Heading((self.0 >> HEADING) as u8 % 8))
    }

    /// How far from the origin the touchstone is dropped, or 0 if it is not sown.
    #[inline]
    pub(crate) fn touchstone_distance(self) -> u8 {
        (self.0 >> TOUCHSTONE_DISTANCE) as u8
    }
}
