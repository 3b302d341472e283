//! Trying a mistake of the game again, until a move holds.

use super::request::{CoachRequest, StepTarget};
use super::reviewing::Reviewing;
use super::state::Coaching;
use crate::judge::{Judged, ReviewStep};
use crate::refusal::{Code, Refusal};

#[derive(Clone, Debug)]
pub(super) struct Practice {
    /// The game's node after the mistake.
    node: usize,
    stage: Stage,
}

#[derive(Clone, Debug)]
enum Stage {
    Asking,
    Checking(Box<ReviewStep>),
    Failed(String),
    Held,
}

impl Reviewing {
    /// Whether the move to this node has a verdict, and another is known to be better.
    pub(super) fn can_practise(&self, node: usize) -> bool {
        self.reviewed(node).is_some_and(|it| it.verdict.is_some() && it.better.is_some())
    }

    pub(super) fn practise(&mut self, node: usize) -> Result<(), Refusal> {
        Code::Illegal.unless(self.can_practise(node), "the review knows no better move there")?;
        self.shown = None;
        self.go(self.tree.parent(node))?;
        (self.mover, self.practice) =
            (self.seat_of(node), Some(Practice { node, stage: Stage::Asking }));
        Ok(())
    }

    /// Shows the try on the board. It is no variation, and is forgotten when the person leaves it.
    pub(super) fn try_out(
        &mut self,
        Practice { node, stage }: Practice,
        text: &str,
    ) -> Result<(), Refusal> {
        Code::Illegal.unless(matches!(stage, Stage::Asking), "no move is wanted now")?;
        let game = self.table.game().clone();
        let mv = game.read_move(text)?;
        let (text, seat) =
            (game.move_text(&mv)?, game.actor(&mv)?.seat().filter(|&it| Some(it) == self.mover));
        let seat = seat.ok_or_else(|| Code::Illegal.because("that is another seat's move"))?;
        let stage = match self.reviewed(node) {
            Some(played) if played.text == text => {
                Stage::Failed(format!("That is the move of the game. {}", played.words))
            }
            Some(played) if played.best.as_ref() == Some(&text) => Stage::Held,
            _ => ReviewStep::of_try(&game, seat, &text)
                .map_or(Stage::Asking, |step| Stage::Checking(step.into())),
        };
        let tried = self.extend(self.node, &[text])?[0];
        self.go(tried)?;
        (self.mover, self.practice) = (None, Some(Practice { node, stage }));
        Ok(())
    }

    pub(super) fn try_to_check(&self) -> Option<&ReviewStep> {
        if let Stage::Checking(step) = &self.practice.as_ref()?.stage { Some(step) } else { None }
    }

    pub(super) fn take_check(&mut self, judged: &Judged) {
        if let Some(Practice { stage: stage @ Stage::Checking(_), .. }) = &mut self.practice {
            *stage =
                judged.objection().map_or(Stage::Held, |words| Stage::Failed(words.to_owned()));
        }
    }

    pub(super) fn coach_practice(
        &self,
        Practice { node, stage }: &Practice,
        coaching: &mut Coaching,
    ) {
        let Some(played) = self.reviewed(*node) else { return };
        coaching.heading = format!("Find a better move than {} {}", played.number, played.text);
        match stage {
            Stage::Asking => {
                coaching.say(&format!("Move for {}. Any move that holds will do.", played.seat))
            }
            Stage::Checking(_) => coaching.say("Checking that move…"),
            Stage::Failed(why) => {
                coaching.is_good = Some(false);
                coaching.say(&format!("That does not hold. {why}"));
                coaching.offer("Try another", CoachRequest::Practise { node: *node });
            }
            Stage::Held => {
                coaching.is_good = Some(true);
                coaching.say("That holds: the review finds nothing against it.");
                let mut others = (node + 1..=self.tree.end()).chain(1..*node);
                match others
                    .find(|&it| self.can_practise(it) && self.seat_of(it) == self.seat_of(*node))
                {
                    Some(node) => coaching.offer("Next mistake", CoachRequest::Practise { node }),
                    None => coaching.offer("Summary", CoachRequest::Step { to: StepTarget::First }),
                }
            }
        }
        if let (Some(best), Stage::Asking | Stage::Failed(_)) = (&played.best, stage) {
            coaching.offer(
                "Show me",
                CoachRequest::Follow { node: self.tree.parent(*node), moves: vec![best.clone()] },
            );
        }
        coaching.offer("Back to the game", CoachRequest::Go { node: *node });
    }
}
