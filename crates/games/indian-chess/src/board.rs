//! The 21 points, and the lines between them.

use game_core::{Diagram, MoveError, quote};
use std::fmt;

/// Each point's name, and where it is drawn. The rim has a radius of 100.
#[rustfmt::skip]
const POINTS: [(&str, i16, i16); 21] = [
    ("r1", 50, -87), ("r2", 87, -50), ("r3", 100, 0), ("r4", 87, 50), ("r5", 50, 87), ("r6", 0, 100),
    ("r7", -50, 87), ("r8", -87, 50), ("r9", -100, 0), ("r10", -87, -50), ("r11", -50, -87), ("r12", 0, -100),
    ("m3", 62, 0), ("m6", 0, 62), ("m9", -62, 0), ("m12", 0, -62),
    ("i3", 31, 0), ("i6", 0, 31), ("i9", -31, 0), ("i12", 0, -31),
    ("c", 0, 0),
];
const CENTRE: Point = Point(20);

/// The rim point at this hour, which may be past 12.
pub(crate) const fn rim(hour: u8) -> Point {
    Point((hour - 1) % 12)
}

/// The middle point at 3, 6, 9 or 12 o'clock.
pub(crate) const fn middle(hour: u8) -> Point {
    Point(12 + (hour / 3 - 1) % 4)
}

const fn inner(hour: u8) -> Point {
    Point(16 + (hour / 3 - 1) % 4)
}

/// How a line is drawn.
#[derive(Clone, Copy)]
enum Curve {
    Straight,
    /// Along one of the two circles.
    Ring,
    /// Along the arc through a middle point.
    Bay,
}

/// The nine lines of the quarter of the board that lies around this hour.
const fn quarter(hour: u8) -> [(Point, Point, Curve); 9] {
    [
        (rim(hour - 1), rim(hour), Curve::Ring),
        (rim(hour), rim(hour + 1), Curve::Ring),
        (rim(hour + 1), rim(hour + 2), Curve::Ring),
        (middle(hour), rim(hour - 1), Curve::Bay),
        (middle(hour), rim(hour + 1), Curve::Bay),
        (middle(hour), rim(hour), Curve::Straight),
        (middle(hour), inner(hour), Curve::Straight),
        (inner(hour), inner(hour + 3), Curve::Ring),
        (inner(hour), CENTRE, Curve::Straight),
    ]
}

const LINES: &[(Point, Point, Curve)] =
    [quarter(3), quarter(6), quarter(9), quarter(12)].as_flattened();

/// Each point's neighbours, as the bits of a [`Points`].
const NEIGHBOURS: [u32; POINTS.len()] = {
    let (mut neighbours, mut line) = ([0; POINTS.len()], 0);
    while line < LINES.len() {
        let (Point(one), Point(other), _) = LINES[line];
        neighbours[one as usize] |= 1 << other;
        neighbours[other as usize] |= 1 << one;
        line += 1;
    }
    neighbours
};

pub(crate) fn diagram() -> Diagram {
    let points =
        POINTS.iter().fold(Diagram::default(), |diagram, &(name, x, y)| diagram.point(name, x, y));
    LINES.iter().fold(points, |diagram, &(from, to, curve)| match curve {
        Curve::Straight => diagram.line(from, to),
        Curve::Ring => diagram.arc(from, to, (0, 0)),
        Curve::Bay => {
            let (_, x, y) = POINTS[usize::from(from.0)];
            diagram.arc(from, to, (2 * x, 2 * y))
        }
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Point(u8);

impl Point {
    pub(crate) fn parse(text: &str) -> Result<Self, MoveError> {
        let index = POINTS.iter().position(|(name, ..)| name.eq_ignore_ascii_case(text));
        index.map(|index| Self(index as u8)).ok_or_else(|| {
            let known = "r1 to r12, m3, m6, m9, m12, i3, i6, i9, i12 and c";
            MoveError::unreadable(format!("{} is not a point; they are {known}", quote(text)))
        })
    }

    #[inline]
    pub(crate) fn neighbours(self) -> Points {
        Points(NEIGHBOURS[usize::from(self.0)])
    }
}

impl fmt::Display for Point {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(POINTS[usize::from(self.0)].0)
    }
}

/// A set of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Points(u32);

impl Points {
    pub(crate) const ALL: Self = Self((1 << POINTS.len()) - 1);

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then_some(self.0.trailing_zeros())?;
            self.0 &= self.0 - 1;
            Some(Point(lowest as u8))
        })
    }

    #[inline]
    pub(crate) fn bits(self) -> u64 {
        self.0.into()
    }

    #[inline]
    pub(crate) fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) fn contains(self, point: Point) -> bool {
        self.0 >> point.0 & 1 == 1
    }

    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The set with one of its points replaced by one that is not in it.
    #[inline]
    pub(crate) fn moved(self, from: Point, to: Point) -> Self {
        Self(self.0 & !(1 << from.0) | 1 << to.0)
    }

    /// Those of these points that have a neighbour among `others`.
    #[inline]
    pub(crate) fn touching(self, others: Self) -> Self {
        self.iter().filter(|point| point.neighbours().0 & others.0 != 0).collect()
    }
}

impl FromIterator<Point> for Points {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        Self(points.into_iter().fold(0, |bits, point| bits | 1 << point.0))
    }
}
