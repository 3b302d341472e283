use serde::Serialize;

/// How a person wants to be helped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preferences {
    /// Whether a preview warns of a move that lets a rival win at once. By default it does so
    /// against bots, and not between people.
    pub warn_of_wins: bool,
    /// Whether a pass that is the only move is made without asking. By default it is not.
    pub pass_by_itself: bool,
}

/// The preferences that a person has set.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Chosen {
    pub(crate) warn_of_wins: Option<bool>,
    pub(crate) pass_by_itself: Option<bool>,
}

impl Chosen {
    pub(crate) fn or(self, earlier: Self) -> Self {
        Self {
            warn_of_wins: self.warn_of_wins.or(earlier.warn_of_wins),
            pass_by_itself: self.pass_by_itself.or(earlier.pass_by_itself),
        }
    }

    pub(crate) fn in_force(self, people: usize) -> Preferences {
        Preferences {
            warn_of_wins: self.warn_of_wins.unwrap_or(people <= 1),
            pass_by_itself: self.pass_by_itself.unwrap_or(false),
        }
    }
}
