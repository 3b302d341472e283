//! What a coach shows.

use super::request::CoachRequest;
use crate::judge::{BestLine, MoveVerdict, Summary};
use game_core::{Description, Seat, Transfer};
use serde::Serialize;

/// What a [`Coach`](crate::Coach) has to say about the board.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Coaching {
    /// A few words: the move and its verdict, or the lesson's title.
    pub heading: String,
    /// The task, the answer to a try, or the reason for a verdict.
    pub words: String,
    /// Whether that is praise (`true`) or blame (`false`).
    pub is_good: Option<bool>,
    /// A better or right move, to draw on the board.
    pub better: Vec<Transfer>,
    /// A threat or a punishment, to draw on the board.
    pub danger: Vec<Transfer>,
    /// What the person may want next, the likeliest first.
    pub buttons: Vec<CoachButton>,
    /// Whether [`CoachRequest::Threats`] would be taken.
    pub can_see_threats: bool,
    /// The text of the position, hidden parts included.
    pub position: String,
    /// The lessons or the puzzles. Empty in a review.
    pub exercises: Vec<Exercise>,
    /// The rest of a review.
    pub review: Option<ReviewState>,
}

/// A request with a label.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CoachButton {
    /// What it does.
    pub label: String,
    /// What to send.
    pub request: CoachRequest,
}

/// A lesson or a puzzle in a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Exercise {
    /// Its name.
    pub title: String,
    /// Whether it is on the board.
    pub current: bool,
    /// Whether it has been solved since the coach was made.
    pub solved: bool,
}

/// A game under review.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewState {
    /// The position on the board.
    pub node: usize,
    /// The seats' moves, each variation after the move that it replaces.
    pub moves: Vec<ListedMove>,
    /// Each seat's chances at the start. Empty until they are known.
    pub first_chances: Vec<f32>,
    /// Who played each seat, in words. It is empty for a person with no name.
    pub players: Vec<String>,
    /// How each seat played. Empty until all is judged, and where nothing is.
    pub summaries: Vec<Summary>,
    /// How many moves are yet to be judged.
    pub left: usize,
    /// The note on the last move. `None` at the start, which takes none.
    pub note: Option<String>,
    /// Whether the position is off the game's own line.
    pub in_variation: bool,
    /// The seats that the person can move for.
    pub movers: Vec<Seat>,
    /// Whose view is shown while the person is not moving. `None` is a spectator's.
    pub viewer: Option<Seat>,
    /// The best lines of the first seat awaited. `None` while they are being looked for.
    pub lines: Option<Vec<BestLine>>,
}

/// A move in [`ReviewState::moves`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ListedMove {
    /// The position after it, and after any run of chance that follows.
    pub node: usize,
    /// How many variations deep it is: 0 in the game itself.
    pub depth: usize,
    /// Its number in the record: `3.`, or `3...` if it is not the first of its round.
    pub number: String,
    /// Its notation, with what the viewer may not know blanked out until the game has ended.
    #[serde(rename = "move")]
    pub text: String,
    /// Who made it.
    pub seat: Seat,
    /// How bad it is.
    pub verdict: Option<MoveVerdict>,
    /// Whether it is among the game's worst.
    pub turning_point: bool,
    /// Each seat's chances after it. Empty in a variation, and until they are known.
    pub chances: Vec<f32>,
    /// The note on it, which may be empty.
    pub note: String,
}

impl Coaching {
    pub(super) fn offer(&mut self, label: impl Into<String>, request: CoachRequest) {
        self.buttons.push(CoachButton { label: label.into(), request });
    }

    /// Adds sentences to the words.
    pub(super) fn say(&mut self, words: &str) {
        self.words = format!("{} {words}", self.words).trim().to_owned();
    }
}

pub(super) fn transfers(seen: Option<&Description>) -> Vec<Transfer> {
    seen.map(|seen| seen.transfers.clone()).unwrap_or_default()
}
