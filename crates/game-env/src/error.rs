use game_core::MoveError;
use game_registry::UnlistedWord;

/// Why a step was not taken.
#[derive(Debug, thiserror::Error)]
pub enum StepError {
    /// No action has the number.
    #[error("there is no action {action}: they run from 0 to {last}")]
    Unknown {
        /// The number.
        action: i64,
        /// The highest that there is.
        last: usize,
    },
    /// The mask rules the action out.
    #[error("action {0} (`{1}`) is not legal now: its place in the mask is 0")]
    Masked(usize, String),
    /// The game has ended, or was cut off.
    #[error("the game is over: reset it")]
    Over,
    /// A game ended, or was cut off, as soon as it began.
    #[error("the game is over before any seat can act: raise `max_moves`")]
    NoTurn,
    /// A batch was given too few actions, or too many.
    #[error("{games} games need {games} actions, not {actions}")]
    Count {
        /// The size of the batch.
        games: usize,
        /// The number of actions.
        actions: usize,
    },
    /// One game of a batch refused its action.
    #[error("game {0}: {1}")]
    InBatch(usize, Box<StepError>),
    /// The game broke a law.
    #[error(transparent)]
    Unlisted(#[from] UnlistedWord),
    /// The game broke a law: it refused a move that it had listed.
    #[error(transparent)]
    Refused(#[from] MoveError),
}
