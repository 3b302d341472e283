use game_core::MoveError;
use game_table::ActionError;
use serde::Serialize;
use std::fmt::Display;

/// Why a request was not done. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// For programs.
    pub code: Code,
    /// For people: a clause with no capital and no full stop.
    pub message: String,
}

/// The kind of a [`Refusal`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// It is malformed, or names something unknown.
    BadRequest,
    /// It is not this person's to do.
    Forbidden,
    /// There is no such table or game.
    NotFound,
    /// The game has moved on, or what was answered is gone.
    Stale,
    /// It is against the rules, or not possible now.
    Illegal,
    /// It is past a limit of size.
    TooLarge,
    /// It is past a limit of rate.
    TooFast,
    /// There is no room for it.
    Full,
    /// The fault is not the asker's: a full disk, say.
    Failed,
}

impl Code {
    /// A refusal of this kind.
    pub fn because(self, message: impl Display) -> Refusal {
        Refusal { code: self, message: message.to_string() }
    }

    /// Refuses unless `holds`.
    ///
    /// # Errors
    /// With this code and message, if `holds` is false.
    pub fn unless(self, holds: bool, message: impl Display) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.because(message)) }
    }
}

pub(crate) fn bad_request(cause: impl Display) -> Refusal {
    Code::BadRequest.because(cause)
}

impl From<ActionError> for Refusal {
    fn from(error: ActionError) -> Self {
        Code::Illegal.because(error)
    }
}

impl From<MoveError> for Refusal {
    fn from(error: MoveError) -> Self {
        Code::Illegal.because(error)
    }
}
