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
    /// How it is ruled. Without one, a frontend goes by what lies on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub pattern: Option<Pattern>,
    /// The seats whose colours its edges have: the top and bottom, and then the two sides.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub edges: Option<[Seat; 2]>,
    /// What its top, right, bottom and left sides are called, if the game's words name them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub compass: Option<[&'static str; 4]>,
}

/// How a [`Grid`] is ruled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Pattern {
    /// Squares of one colour, as on paper.
    Plain,
    /// A table with no board on it.
    Cloth,
    /// Columns of cards, each of which lies partly on the one above it.
    Cascade,
    /// Each place is a dot, and [strokes](crate::Stroke) join them.
    Dots,
    /// The same, where faint lines cross.
    Lines,
}

impl Grid {
    /// A grid with labels of its own. [`Board::grid`](crate::Board::grid) makes the usual one.
    pub fn new(files: Vec<String>, ranks: Vec<String>, rows: Vec<Vec<Option<Place>>>) -> Self {
        let (file_totals, rank_totals) = (Vec::new(), Vec::new());
        Self {
            files,
            ranks,
            rows,
            file_totals,
            rank_totals,
            pattern: None,
            edges: None,
            compass: None,
        }
    }

    /// Sets the pattern.
    #[must_use]
    pub fn ruled(self, pattern: Pattern) -> Self {
        Self { pattern: Some(pattern), ..self }
    }

    /// Sets whose the top and bottom edges are, and whose the sides.
    #[must_use]
    pub fn with_edges(self, top_and_bottom: Seat, sides: Seat) -> Self {
        Self { edges: Some([top_and_bottom, sides]), ..self }
    }

    /// Names its sides for the points of the compass, with north at the top.
    #[must_use]
    pub fn with_compass(self) -> Self {
        Self { compass: Some(["north", "east", "south", "west"]), ..self }
    }

    /// Whether its places are points, and not spaces.
    pub fn is_lattice(&self) -> bool {
        matches!(self.pattern, Some(Pattern::Dots | Pattern::Lines))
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
