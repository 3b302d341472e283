use super::{Grid, Place, Stroke};
use serde::Serialize;
use std::collections::BTreeSet;
use std::f32::consts::{PI, TAU};

/// A board of points that lines and arcs join. Coordinates are in any unit, with `x` to the right
/// and `y` downward, and frontends scale them to fit.
///
/// ```
/// use game_core::Diagram;
///
/// let slice = Diagram::default()
///     .point("hub", 0, 0)
///     .point("east", 10, 0)
///     .point("south", 0, 10)
///     .line("hub", "east")
///     .arc("east", "south", (0, 0));
/// let rim = slice.path(&slice.links[1]);
/// assert!(rim.iter().all(|(x, y)| (x.hypot(*y) - 10.0).abs() < 0.01 && *x > -0.01));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Diagram {
    /// The points, no two in one spot.
    pub points: Vec<Point>,
    /// The lines and arcs.
    pub links: Vec<Link>,
}

/// Where a place of a [`Diagram`] lies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Point {
    /// The id of its place in the view's grid.
    pub id: String,
    /// How far to the right it is.
    pub x: i16,
    /// How far down it is.
    pub y: i16,
}

/// A line or an arc between two points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Link {
    /// The id of one end.
    pub from: String,
    /// The id of the other.
    pub to: String,
    /// For an arc, the centre of its circle. It goes the shorter way round.
    pub centre: Option<(i16, i16)>,
}

impl Diagram {
    /// Adds a point.
    #[must_use]
    pub fn point(mut self, id: impl ToString, x: i16, y: i16) -> Self {
        self.points.push(Point { id: id.to_string(), x, y });
        self
    }

    /// Adds a straight line.
    #[must_use]
    pub fn line(self, from: impl ToString, to: impl ToString) -> Self {
        self.link(from, to, None)
    }

    /// Adds an arc, which goes the shorter way round `centre`.
    #[must_use]
    pub fn arc(self, from: impl ToString, to: impl ToString, centre: (i16, i16)) -> Self {
        self.link(from, to, Some(centre))
    }

    fn link(mut self, from: impl ToString, to: impl ToString, centre: Option<(i16, i16)>) -> Self {
        self.links.push(Link { from: from.to_string(), to: to.to_string(), centre });
        self
    }

    /// A link as short straight steps from end to end, or nothing if an end is no point.
    pub fn path(&self, link: &Link) -> Vec<(f32, f32)> {
        const STEPS: u8 = 64;
        let spot = |id: &str| self.points.iter().find(|point| point.id == id).map(Point::spot);
        let (Some(from), Some(to)) = (spot(&link.from), spot(&link.to)) else { return Vec::new() };
        let shares = (0..=STEPS).map(|step| f32::from(step) / f32::from(STEPS));
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        let Some((centre_x, centre_y)) = link.centre.map(|(x, y)| (f32::from(x), f32::from(y)))
        else {
            return shares
                .map(|share| (mix(from.0, to.0, share), mix(from.1, to.1, share)))
                .collect();
        };
        let polar = |(x, y): (f32, f32)| {
            ((x - centre_x).hypot(y - centre_y), (y - centre_y).atan2(x - centre_x))
        };
        let ((from_radius, start), (to_radius, end)) = (polar(from), polar(to));
        let sweep = (end - start + PI).rem_euclid(TAU) - PI;
        let along = |share| {
            // Whole-number coordinates leave the two ends at slightly different distances.
            let (radius, angle) = (mix(from_radius, to_radius, share), start + sweep * share);
            (centre_x + radius * angle.cos(), centre_y + radius * angle.sin())
        };
        shares.map(along).collect()
    }

    /// The same for a stroke.
    pub fn path_of(&self, stroke: &Stroke) -> Vec<(f32, f32)> {
        self.path(&Link { from: stroke.from.clone(), to: stroke.to.clone(), centre: None })
    }

    /// For an arrow, where a character stands for its head, and which.
    pub fn head_of(&self, stroke: &Stroke) -> Option<((f32, f32), char)> {
        let path = Some(self.path_of(stroke)).filter(|_| stroke.is_arrow)?;
        let (from, spot) = (path.first()?, path[path.len() * 18 / 25]);
        Some((spot, Stroke::head(spot.0 - from.0, spot.1 - from.1)))
    }

    /// The distance between the two nearest points, which is the room that a piece has.
    pub fn spacing(&self) -> f32 {
        let spots: Vec<(f32, f32)> = self.points.iter().map(Point::spot).collect();
        let distances = spots.iter().enumerate().flat_map(|(index, (x, y))| {
            spots[..index].iter().map(move |other| (x - other.0).hypot(y - other.1))
        });
        distances.reduce(f32::min).unwrap_or(1.0).max(1.0)
    }

    /// A column for each `x` that is used, and a row for each `y`. They have no labels.
    pub(super) fn grid(&self, mut place: impl FnMut(&Point) -> Place) -> Grid {
        let columns: BTreeSet<i16> = self.points.iter().map(|point| point.x).collect();
        let rows: BTreeSet<i16> = self.points.iter().map(|point| point.y).collect();
        let at = |x, y| self.points.iter().find(|point| (point.x, point.y) == (x, y));
        let row = |&y| columns.iter().map(|&x| at(x, y).map(&mut place)).collect();
        let blank = |count| vec![String::new(); count];
        Grid::new(blank(columns.len()), blank(rows.len()), rows.iter().map(row).collect())
    }
}

impl Point {
    fn spot(&self) -> (f32, f32) {
        (self.x.into(), self.y.into())
    }
}
