//! What people write beside a game.

use crate::Event;

/// The comments around one event, each where it was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comments {
    /// Those that lead up to a move, as in `2. {Now} b1-b3`.
    pub before: Vec<String>,
    /// Those that follow it.
    pub after: Vec<String>,
    /// For the first move of a variation, those that follow its closing parenthesis.
    pub after_variation: Vec<String>,
}

impl Comments {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Adds those of `other` that are not here yet.
    pub fn add_missing(&mut self, other: &Self) {
        for (own, others) in [
            (&mut self.before, &other.before),
            (&mut self.after, &other.after),
            (&mut self.after_variation, &other.after_variation),
        ] {
            let known: std::collections::HashSet<String> = own.iter().cloned().collect();
            own.extend(others.iter().filter(|comment| !known.contains(*comment)).cloned());
        }
    }
}

/// An event's comments, and the lines that could have come in its place.
#[derive(Clone, Debug, Default)]
pub(crate) struct Annotations {
    pub(crate) comments: Comments,
    pub(crate) variations: Vec<Vec<Event>>,
}
