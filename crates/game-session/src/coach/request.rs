use serde::{Deserialize, Serialize};

/// What a person asks of a [`Coach`](crate::Coach), besides picks.
///
/// A `node` is a position in the tree of a game and its variations. A `seat` is an index, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text describes its fields")]
pub enum CoachRequest {
    /// Makes the move with this `text`.
    Play { text: String },
    /// Asks what the seat to move is threatened with.
    Threats,
    /// In a review: goes to a `node`.
    Go { node: usize },
    /// In a review: goes `to` a position near the present one.
    Step { to: StepTarget },
    /// In a review: lets the person move for a `seat`, or with none goes back to looking.
    MoveFor { seat: Option<usize> },
    /// In a review: shows `moves` from a `node`. They are kept only if the person adds to them.
    Follow { node: usize, moves: Vec<String> },
    /// In a review: sets the note on the last move. An empty `text` removes it.
    Note { text: String },
    /// In a review: deletes the variation from its last move on.
    Delete,
    /// In a review: shows what a `seat` saw, or with none what a spectator did. Once the game has
    /// ended, that is what all the seats saw.
    ViewAs { seat: Option<usize> },
    /// In a review: asks for a new game from a `node`, with the person in a `seat` against bots, or
    /// with none between the record's players.
    PlayOn { node: usize, seat: Option<usize> },
    /// In a review: goes back before the move to a `node`, which has a verdict, and judges each move
    /// that the person then tries. Any other request ends that.
    Practise { node: usize },
    /// Begins the lesson or puzzle with this `index`.
    Select { index: usize },
    /// Takes back a wrong answer.
    Retry,
    /// Shows the right answer.
    Solution,
}

/// Where [`CoachRequest::Step`] goes. A run of chance counts as part of the move before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepTarget {
    /// To the start.
    First,
    /// One move back.
    Previous,
    /// One move on.
    Next,
    /// To the end of the present line.
    Last,
    /// To the next turning point, or after the last to the first.
    TurningPoint,
    /// Out of a variation, to the move of the game that it replaces.
    Game,
}
