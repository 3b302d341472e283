use super::{Grid, Place};
use crate::Seat;
use serde::Serialize;

/// A titled row of places, which wraps when it is long. Zones with equally many places line up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Zone {
    /// A short heading, such as "Piles".
    pub title: String,
    /// Whose it is, if anyone's.
    pub owner: Option<Seat>,
    /// Its places, from the left.
    pub places: Vec<Place>,
    /// If the zone is a small grid, its labels. The places then fill it row by row from the top.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub axes: Option<Axes>,
}

/// The labels of a [`Zone`] that is a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Axes {
    /// The columns' labels, from the left.
    pub files: Vec<String>,
    /// The rows' labels, from the top.
    pub ranks: Vec<String>,
}

impl Zone {
    /// A zone that nobody owns.
    pub fn new(title: impl Into<String>, places: impl IntoIterator<Item = Place>) -> Self {
        Self { title: title.into(), owner: None, places: places.into_iter().collect(), axes: None }
    }

    /// A zone that is a small grid, such as a seat's own sheet. The grid must have no holes, and
    /// its totals are left out.
    pub fn of_grid(title: impl Into<String>, grid: Grid) -> Self {
        let Grid { files, ranks, rows, .. } = grid;
        Self {
            axes: Some(Axes { files, ranks }),
            ..Self::new(title, rows.into_iter().flatten().flatten())
        }
    }

    /// The zone as a grid, if it is one.
    pub fn to_grid(&self) -> Option<Grid> {
        let Axes { files, ranks } = self.axes.clone()?;
        let rows = self.places.chunks(files.len().max(1));
        let rows = rows.map(|row| row.iter().cloned().map(Some).collect()).collect();
        Some(Grid::new(files, ranks, rows))
    }

    /// Sets the owner.
    #[must_use]
    pub fn owned_by(self, owner: Seat) -> Self {
        Self { owner: Some(owner), ..self }
    }
}
