//! The judge's questions and answers with their moves as text, for [`remote`](crate::remote). Each is
//! read back in the position that it was written in.

use super::appraisal::Appraisal;
use super::forced::{Forced, texts};
use super::review::{Judged, PlayedMove, ReviewStep};
use super::verdict::{ForcedLine, MoveVerdict, ReviewedMove};
use game_core::{MoveError, Seat};
use game_registry::AnyGame;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct WrittenForced {
    winners: Vec<usize>,
    plies: u32,
    line: Vec<String>,
}

#[derive(Clone, Serialize, Deserialize)]
struct WrittenAppraisal {
    chances: Vec<f32>,
    best: Option<String>,
    forced: Option<WrittenForced>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WrittenStep {
    pub(crate) game: AnyGame,
    seat: usize,
    text: String,
    later: Option<WrittenAppraisal>,
    later_game: AnyGame,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct WrittenJudgement {
    verdict: Option<MoveVerdict>,
    unjudged: bool,
    cost: f32,
    forced: Option<ForcedLine>,
    chances: Vec<f32>,
    words: String,
    before: WrittenAppraisal,
}

impl WrittenForced {
    pub(crate) fn of(forced: &Forced, game: &AnyGame) -> Self {
        let winners = forced.winners.iter().map(Seat::index).collect();
        Self { winners, plies: forced.plies, line: texts(game, &forced.line) }
    }

    pub(crate) fn read(self, game: &AnyGame) -> Result<Forced, MoveError> {
        let mut game = game.clone();
        let play = |text: &String| game.read_move(text).and_then(|mv| game.play(&mv).map(|()| mv));
        let line = self.line.iter().map(play).collect::<Result<_, _>>()?;
        let winners = self.winners.into_iter().map(Seat::new).collect();
        Ok(Forced { winners, plies: self.plies, line })
    }
}

impl WrittenAppraisal {
    fn of(appraisal: &Appraisal, game: &AnyGame) -> Self {
        Self {
            chances: appraisal.chances.clone(),
            best: appraisal.best.as_ref().and_then(|mv| game.move_text(mv).ok()),
            forced: appraisal.forced.as_ref().map(|forced| WrittenForced::of(forced, game)),
        }
    }

    fn read(self, game: &AnyGame) -> Result<Appraisal, MoveError> {
        Ok(Appraisal {
            chances: self.chances,
            best: self.best.map(|text| game.read_move(&text)).transpose()?,
            forced: self.forced.map(|forced| forced.read(game)).transpose()?,
            ..Appraisal::default()
        })
    }
}

impl WrittenStep {
    pub(crate) fn of(ReviewStep { turn, reviewed, later, later_game }: &ReviewStep) -> Self {
        Self {
            game: turn.game.clone(),
            seat: turn.seat.index(),
            text: reviewed.text.clone(),
            later: later.as_ref().map(|later| WrittenAppraisal::of(later, later_game)),
            later_game: later_game.clone(),
        }
    }

    /// The step, but for its place in the game, on which its judgement does not depend.
    pub(crate) fn read(&self) -> Result<ReviewStep, MoveError> {
        let (game, seat) = (self.game.clone(), Seat::new(self.seat));
        Ok(ReviewStep {
            turn: PlayedMove { ply: 0, mv: game.read_move(&self.text)?, game, seat },
            reviewed: ReviewedMove::default(),
            later: self.later.clone().map(|later| later.read(&self.later_game)).transpose()?,
            later_game: self.later_game.clone(),
        })
    }
}

impl WrittenJudgement {
    pub(crate) fn of(Judged { reviewed, before, .. }: Judged, game: &AnyGame) -> Self {
        let ReviewedMove { verdict, unjudged, cost, forced, chances, words, .. } = reviewed;
        let before = WrittenAppraisal::of(&before, game);
        Self { verdict, unjudged, cost, forced, chances, words, before }
    }

    pub(crate) fn read(self, step: &ReviewStep) -> Result<Judged, MoveError> {
        let Self { verdict, unjudged, cost, forced, chances, words, before } = self;
        let best = before.best.clone();
        let reviewed = ReviewedMove {
            verdict,
            unjudged,
            cost,
            best,
            forced,
            chances,
            words,
            ..step.reviewed.clone()
        };
        Ok(step.turn.illustrate(reviewed, before.read(&step.turn.game)?))
    }
}
