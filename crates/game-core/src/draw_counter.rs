use crate::{PositionError, Reason, number};
use std::fmt;

/// Counts moves in a row that made no progress, for a `draw-after` option.
/// `Display` writes the count, as the last field of a position text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DrawCounter(u32);

impl DrawCounter {
    /// The reason to give when the counter [has reached](Self::has_reached) its limit.
    pub const REASON: Reason =
        Reason::new("no-progress", "too many moves in a row made no progress");

    /// Reads the count. An empty field is 0.
    ///
    /// # Errors
    /// If the field is not a whole number.
    pub fn parse(field: &str) -> Result<Self, PositionError> {
        if field.is_empty() {
            Ok(Self(0))
        } else {
            number(field, 0..=u32::MAX, "the move count").map(Self)
        }
    }

    /// Counts a move, or starts again if it made progress.
    #[inline]
    pub fn record(&mut self, progress: bool) {
        self.0 = if progress { 0 } else { self.0.saturating_add(1) };
    }

    /// The moves since the last progress.
    #[inline]
    pub const fn count(self) -> u32 {
        self.0
    }

    /// The count, if the game could be drawn within `plies` more moves. It is what a
    /// [`search_key`](crate::Hints::search_key) must tell apart.
    #[inline]
    pub const fn count_if_near(self, limit: u32, plies: u32) -> Option<u32> {
        if limit != 0 && self.0.saturating_add(plies) >= limit { Some(self.0) } else { None }
    }

    /// Whether the game is drawn. A `limit` of 0 means never.
    #[inline]
    pub const fn has_reached(self, limit: u32) -> bool {
        limit != 0 && self.0 >= limit
    }
}

impl fmt::Display for DrawCounter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
