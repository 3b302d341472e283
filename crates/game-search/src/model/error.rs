use game_core::{Observation, quote};
use thiserror::Error;

/// Why a model cannot be used. The message is a clause about its file: "it is damaged".
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(transparent)]
pub struct ModelError(Cause);

impl From<Cause> for ModelError {
    fn from(cause: Cause) -> Self {
        Self(cause)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(super) enum Cause {
    #[error("it cannot be read: {0}")]
    Unreadable(String),
    #[error("it is not a regular file")]
    NotAFile,
    #[error("it is larger than {0} MiB, which no model is")]
    TooLarge(u64),
    #[error("it is not a {0} file of `sackson train`")]
    OtherKind(&'static str),
    #[error("it has format {0}, which needs a later release")]
    LaterFormat(u32),
    #[error("it is damaged: its first line was changed, as copying it as text does")]
    CopiedAsText,
    #[error("it is damaged: its checksum is wrong, so it was cut short or changed")]
    WrongChecksum,
    #[error("it is damaged: {0}")]
    Malformed(String),
    #[error("it was trained for {}, not for `{}`", quote(.0), .1)]
    OtherGame(String, &'static str),
    #[error("it was trained with {}, and this game has `{name}={now}`", quote(&format!("{name}={trained}")))]
    OtherOption { name: &'static str, trained: String, now: String },
    #[error("the game's features have changed since it was trained; train a new one")]
    OtherFeatures,
    #[error("the game lists {0} features, and a model takes at most {limit}", limit = Observation::LIMIT)]
    TooManyFeatures(usize),
}
