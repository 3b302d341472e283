use game_search::ModelError;
use std::path::PathBuf;
use thiserror::Error;

/// Why training could not begin or go on.
#[derive(Debug, Error)]
pub enum TrainError {
    /// No model can be made for the game.
    #[error(transparent)]
    Game(ModelError),
    /// There is a file where the model or its checkpoint goes, and it is something else.
    #[error("cannot go on from {}: {cause}. Remove it, or choose another file with --out", path.display())]
    InTheWay {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        cause: ModelError,
    },
    /// A file could not be written or removed.
    #[error("cannot write {}: {cause}", path.display())]
    Write {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: std::io::Error,
    },
}
