use game_registry::SetupError;
use game_table::{EngineError, PlayerError};
use std::path::PathBuf;
use thiserror::Error;

/// Why a study cannot be set up or run.
#[derive(Debug, Error)]
pub enum LabError {
    /// An option, a value or the position is refused.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// A player cannot play this game.
    #[error(transparent)]
    Player(#[from] PlayerError),
    /// The study asks for something that makes no sense, or is too large.
    #[error("{0}")]
    Plan(String),
    /// The journal cannot be opened or written.
    #[error("cannot keep the lab's progress in {}: {}", .0.display(), .1)]
    Journal(PathBuf, std::io::Error),
    /// An engine or a program does not start.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// The study's [`stop`](crate::Study::stop) was raised.
    #[error("the study was stopped")]
    Stopped,
}

pub(crate) fn plan_error(cause: impl Into<String>) -> LabError {
    LabError::Plan(cause.into())
}
