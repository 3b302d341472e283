//! What a pencil adds to a board.

use crate::Seat;
use serde::Serialize;

/// A line that a seat has drawn from one place of the board to another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Stroke {
    /// The id of the place where it starts.
    pub from: String,
    /// The id of the place where it ends.
    pub to: String,
    /// Whose colour it has.
    pub owner: Seat,
    /// Whether it has a head at its end.
    pub is_arrow: bool,
}

impl Stroke {
    /// A plain line. On a grid it runs along a row, a column or a diagonal.
    pub fn line(from: impl ToString, to: impl ToString, owner: Seat) -> Self {
        Self { from: from.to_string(), to: to.to_string(), owner, is_arrow: false }
    }

    /// An arrow between two points of a diagram.
    pub fn arrow(from: impl ToString, to: impl ToString, owner: Seat) -> Self {
        Self { is_arrow: true, ..Self::line(from, to, owner) }
    }

    /// The sign for an arrow that goes so far to the right and so far down.
    pub fn head(right: f32, down: f32) -> char {
        let eighths = (down.atan2(right) / std::f32::consts::FRAC_PI_4).round() as i32;
        ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'][eighths.rem_euclid(8) as usize]
    }
}

/// A rectangle between the points of a grid, which is shaded since lines enclose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Area {
    /// The ids of the places at two opposite corners.
    pub corners: [String; 2],
    /// Whose colour it has, if anyone's.
    pub owner: Option<Seat>,
}

impl Area {
    /// The rectangle between two places.
    pub fn new(corners: [impl ToString; 2], owner: Option<Seat>) -> Self {
        Self { corners: corners.map(|id| id.to_string()), owner }
    }
}
