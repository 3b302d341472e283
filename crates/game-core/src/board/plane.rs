//! A grid without edges.

use super::Direction;
use crate::{Grid, MoveError, Place, quote};
use std::fmt;

/// How far from `+0+0` a spot that is read may lie. It keeps steps far from overflow, and a view small.
const FARTHEST: i16 = 99;

/// A space of a [`Plane`]: its signed column and row, which grow rightward and upward. It displays
/// as `+2-1`, and sorts by column and then row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Spot {
    /// Its column.
    pub x: i16,
    /// Its row.
    pub y: i16,
}

impl Spot {
    /// The spot in this column and row.
    #[inline]
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// The spot so many steps away. A negative `distance` goes the other way.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction, distance: i16) -> Self {
        let (east, north) = direction.offset();
        Self::new(self.x + east as i16 * distance, self.y + north as i16 * distance)
    }

    /// The four that share an edge with it.
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ORTHOGONAL.map(|direction| self.step(direction, 1))
    }

    /// Reads a spot such as `+2-1`.
    ///
    /// # Errors
    /// If the text is no such spot, or one over 99 steps out.
    pub fn parse(text: &str) -> Result<Self, MoveError> {
        let read = || {
            let (x, y) = text.split_at(text.rfind(['+', '-'])?);
            let near =
                |part: &str| part.parse().ok().filter(|it| (-FARTHEST..=FARTHEST).contains(it));
            Some(Self::new(near(x).filter(|_| x.starts_with(['+', '-']))?, near(y)?))
        };
        read().ok_or_else(|| {
            let text = quote(text);
            MoveError::unreadable(format!(
                "{text} is not a space like +2-1, up to {FARTHEST} each way"
            ))
        })
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:+}{:+}", self.x, self.y)
    }
}

/// What lies on a table that has no edge.
///
/// ```
/// use game_core::{Place, Plane, Spot};
///
/// let table: Plane<u8> = [(Spot::new(0, 0), 5), (Spot::parse("+1+0")?, 3)].into_iter().collect();
/// assert_eq!((table.get(Spot::new(1, 0)), table.frontier().len()), (Some(&3), 6));
/// let grid = table.grid(1, |spot, _| Place::new(spot, []));
/// assert_eq!(grid.files, ["-1", "+0", "+1", "+2"]);
/// # Ok::<(), game_core::MoveError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Plane<T>(Vec<(Spot, T)>);

impl<T> Plane<T> {
    /// Nothing lies on it.
    pub const EMPTY: Self = Self(Vec::new());

    fn find(&self, spot: Spot) -> Result<usize, usize> {
        self.0.binary_search_by_key(&spot, |entry| entry.0)
    }

    /// What lies on a spot.
    #[inline]
    pub fn get(&self, spot: Spot) -> Option<&T> {
        self.find(spot).ok().map(|index| &self.0[index].1)
    }

    /// Lays something on a spot, and returns what lay there.
    pub fn insert(&mut self, spot: Spot, item: T) -> Option<T> {
        match self.find(spot) {
            Ok(index) => return Some(std::mem::replace(&mut self.0[index].1, item)),
            Err(index) => self.0.insert(index, (spot, item)),
        }
        None
    }

    /// Takes away what lies on a spot.
    pub fn remove(&mut self, spot: Spot) -> Option<T> {
        self.find(spot).ok().map(|index| self.0.remove(index).1)
    }

    /// All that lies on it, in the order of the spots.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Spot, &T)> + Clone {
        self.0.iter().map(|(spot, item)| (*spot, item))
    }

    /// The empty spots that share an edge with a taken one, in order.
    pub fn frontier(&self) -> Vec<Spot> {
        let around = self.iter().flat_map(|(spot, _)| spot.neighbours());
        let mut spots: Vec<Spot> = around.filter(|&spot| self.get(spot).is_none()).collect();
        spots.sort_unstable();
        spots.dedup();
        spots
    }

    /// The part that is in use, or else `+0+0`, with a `margin` around it, for a [`View`](crate::View).
    pub fn grid(&self, margin: i16, mut place: impl FnMut(Spot, Option<&T>) -> Place) -> Grid {
        let span = |along: fn(Spot) -> i16| {
            let all = self.iter().map(|(spot, _)| along(spot));
            all.clone().min().unwrap_or(0) - margin..=all.max().unwrap_or(0) + margin
        };
        let (columns, rows) = (span(|spot| spot.x), span(|spot| spot.y).rev());
        let row = |y| {
            let spots = columns.clone().map(|x| Spot::new(x, y));
            spots.map(|spot| Some(place(spot, self.get(spot)))).collect()
        };
        let label = |number: i16| format!("{number:+}");
        let places = rows.clone().map(row).collect();
        Grid::new(columns.map(label).collect(), rows.map(label).collect(), places)
    }
}

impl<T> Default for Plane<T> {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// Of two things on one spot, the later stays.
impl<T> FromIterator<(Spot, T)> for Plane<T> {
    fn from_iter<I: IntoIterator<Item = (Spot, T)>>(items: I) -> Self {
        let mut plane = Self::EMPTY;
        items.into_iter().for_each(|(spot, item)| drop(plane.insert(spot, item)));
        plane
    }
}
