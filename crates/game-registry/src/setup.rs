//! From options and a position as text to a game.

use game_core::{OptionError, Options, PositionError, quote};
use thiserror::Error;

/// Why a game could not be set up.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// No game has that name.
    #[error("there is no game {}; {}", quote(name), advice(suggestions, known))]
    #[non_exhaustive]
    UnknownGame {
        /// The name given.
        name: String,
        /// The names that are most like it.
        suggestions: Vec<&'static str>,
        /// The names of all games.
        known: Vec<&'static str>,
    },
    /// Two linked crates registered one name.
    #[error("two games are registered as `{0}`; rename one of them")]
    DuplicateGame(&'static str),
    /// An option or its value is unknown.
    #[error(transparent)]
    Option(#[from] OptionError),
    /// The position is impossible.
    #[error("impossible position: {0}")]
    Position(PositionError),
}

// Not `#[from]`, which would make the cause a source as well, and have it printed twice.
impl From<PositionError> for SetupError {
    fn from(error: PositionError) -> Self {
        Self::Position(error)
    }
}

fn advice(suggestions: &[&str], known: &[&str]) -> String {
    if suggestions.is_empty() {
        format!("the games are {}", known.join(", "))
    } else {
        format!("did you mean {}?", suggestions.join(" or "))
    }
}

pub(crate) fn options_from<O: Options>(settings: &[(&str, &str)]) -> Result<O, OptionError> {
    let mut options = O::default();
    for (name, value) in settings {
        options.set(name.trim(), value.trim())?;
    }
    Ok(options)
}
