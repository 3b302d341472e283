use super::Place;
use crate::Seat;
use serde::Serialize;

/// A rectangular board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Grid {
    /// The columns' labels, from the left.
    pub files: Vec<String>,
    /// The rows' labels, from the top.
    pub ranks: Vec<String>,
    /// The spaces, top row first. `None` is a hole in the board.
    pub rows: Vec<Vec<Option<Place>>>,
    /// What is written in the margin for each column, from the left. It may be empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub file_totals: Vec<Total>,
    /// What is written in the margin for each row, from the top. It may be empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rank_totals: Vec<Total>,
}

impl Grid {
    /// A grid with labels of its own. [`Board::grid`](crate::Board::grid) makes the usual one.
    pub fn new(files: Vec<String>, ranks: Vec<String>, rows: Vec<Vec<Option<Place>>>) -> Self {
        Self { files, ranks, rows, file_totals: Vec::new(), rank_totals: Vec::new() }
    }

    /// Sets the totals of the columns, from the left, and of the rows, from the top.
    #[must_use]
    pub fn with_totals(
        self,
        files: impl IntoIterator<Item = Total>,
        ranks: impl IntoIterator<Item = Total>,
    ) -> Self {
        Self {
            file_totals: files.into_iter().collect(),
            rank_totals: ranks.into_iter().collect(),
            ..self
        }
    }
}

/// How a row or a column stands: who leads it, and with what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Total {
    /// The number to write. Nothing is written for a 0 that nobody owns.
    pub amount: i32,
    /// The seat whose colour it is written in.
    pub owner: Option<Seat>,
}

impl Total {
    /// A total, and whose it is.
    pub fn new(amount: i32, owner: impl Into<Option<Seat>>) -> Self {
        Self { amount, owner: owner.into() }
    }
}
