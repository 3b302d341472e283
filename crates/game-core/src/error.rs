use thiserror::Error;

/// Why a move was refused. The position is unchanged.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text is not a move in the game's notation.
    #[error("{0}")]
    Unreadable(String),
    /// The move breaks a rule, which the text gives in the game's own words.
    #[error("{0}")]
    Illegal(String),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl MoveError {
    /// A [`MoveError::Unreadable`].
    pub fn unreadable(cause: impl Into<String>) -> Self {
        Self::Unreadable(cause.into())
    }

    /// A [`MoveError::Illegal`].
    pub fn illegal(rule: impl Into<String>) -> Self {
        Self::Illegal(rule.into())
    }
}

/// Why a text is not a possible position.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct PositionError(String);

impl PositionError {
    /// An error with this cause.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(cause.into())
    }

    /// The same error, said of a field of the text.
    #[must_use]
    pub fn in_field(self, name: &str) -> Self {
        Self(format!("in <{name}>, {}", self.0))
    }
}

/// Why an option was refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum OptionError {
    /// The game has no such option.
    #[error("there is no option {}; {}", crate::quote(name), list_options(known))]
    #[non_exhaustive]
    Unknown {
        /// The name given.
        name: String,
        /// The game's options.
        known: Vec<&'static str>,
    },
    /// The option does not take that value.
    #[error("{name} cannot be {}; it takes {allowed}", crate::quote(value))]
    #[non_exhaustive]
    BadValue {
        /// The option.
        name: &'static str,
        /// The value given.
        value: String,
        /// What it takes, in words.
        allowed: String,
    },
}

fn list_options(known: &[&str]) -> String {
    if known.is_empty() {
        "this game has none".to_owned()
    } else {
        format!("the options are {}", known.join(", "))
    }
}
