//! What a review says of one move.

use game_core::Description;
use serde::{Deserialize, Serialize};

/// The drops in a seat's expected score from which a move earns each verdict.
const GRADES: [(f32, MoveVerdict); 3] =
    [(0.30, MoveVerdict::Blunder), (0.18, MoveVerdict::Mistake), (0.10, MoveVerdict::Doubtful)];

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum MoveVerdict {
    /// It costs a little.
    Doubtful,
    /// It costs a good deal.
    Mistake,
    /// It throws the game away, or much of it.
    Blunder,
}

impl MoveVerdict {
    /// The verdict on a move that costs so much of its seat's expected score.
    pub(super) fn of_cost(cost: f32) -> Option<Self> {
        GRADES.iter().find(|grade| cost >= grade.0).map(|grade| grade.1)
    }

    /// `?!`, `?` or `??`.
    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// "doubtful", "a mistake" or "a blunder".
    pub fn words(self) -> &'static str {
        ["doubtful", "a mistake", "a blunder"][self as usize]
    }
}

/// A forced result that a move allowed or missed.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ForcedLine {
    /// Which of the two.
    pub kind: ForcedKind,
    /// The length of the win.
    pub plies: u32,
    /// Best play: after the move for a loss that it allowed, and in its place for a missed win.
    pub line: Vec<String>,
}

/// What a move did about a forced result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ForcedKind {
    /// A rival can now force a win.
    AllowsLoss,
    /// The seat could have forced a win.
    MissesWin,
}

/// What the searches found against a move, if anything: the part of a [`ReviewedMove`] that they fill in.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Judgement {
    pub(super) verdict: Option<MoveVerdict>,
    pub(super) unjudged: bool,
    pub(super) cost: f32,
    pub(super) forced: Option<ForcedLine>,
    pub(super) words: String,
}

/// A move of a game, and what a review makes of it.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its number in the record: `3.`, or `3...` if it is not the first of its round.
    pub number: String,
    /// The move as the record has it.
    #[serde(rename = "move")]
    pub text: String,
    /// The name of its seat, or `chance`.
    pub seat: &'static str,
    /// `None` if nothing was found against it.
    pub verdict: Option<MoveVerdict>,
    /// Whether the review had too little to judge it by, so that it may be bad without a verdict.
    pub unjudged: bool,
    /// Whether the game turned against its seat here, for good.
    pub turned: bool,
    /// How much less its seat can expect of it than of the bot's move. Noise can make it negative.
    #[serde(skip)]
    pub(crate) cost: f32,
    /// The bot's move, which may be the same. `None` for chance, and for a move out of turn.
    pub best: Option<String>,
    /// What it allowed or missed.
    pub forced: Option<ForcedLine>,
    /// Each seat's expected score after it, from 0 to 1.
    pub chances: Vec<f32>,
    /// The reason for the verdict, in sentences. Without one it is empty, unless the move is unjudged.
    pub words: String,
    /// What the bot's move does, if it is another and is not known to lose.
    #[serde(skip)]
    pub better: Option<Description>,
    /// The first move of a forced loss that it allowed.
    #[serde(skip)]
    pub punishment: Option<Description>,
}

impl ReviewedMove {
    /// What to say of a game in which no move has a verdict.
    pub fn without_verdicts(moves: &[Self]) -> String {
        let chosen: Vec<&Self> = moves.iter().filter(|it| it.seat != "chance").collect();
        let has_loser = |it: &Self| it.chances.contains(&0.0);
        let was_decided = moves.last().is_some_and(has_loser) && !has_loser(&moves[0]);
        match (chosen.iter().filter(|it| it.unjudged).count(), chosen.len()) {
            (_, 0) => "There is no move to review.".to_owned(),
            (0, _) if was_decided => {
                "No move stands out, and the review cannot tell where this game was lost."
                    .to_owned()
            }
            (0, _) => "The review finds no fault in this game.".to_owned(),
            (some, all) if some == all => {
                "The review has too little to judge this game by.".to_owned()
            }
            (some, all) => format!(
                "The review has too little to judge {some} of the {all} moves by, and marks none \
                 of the others."
            ),
        }
    }
}
