//! A coach that speaks in messages.

use super::messages::{CoachState, Message, id_of};
use crate::{Coach, Code, Finding, Refusal};
use serde::Deserialize;

/// A state lists all the moves, so a review sends only this many while it goes through them.
const PROGRESS_REPORTS: usize = 12;

/// The subject that names a stored table, beside those that a coach opens by itself.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum StoredSubject {
    Table { table: String, seat: Option<usize> },
}

pub struct Conversation {
    pub coach: Coach,
    /// The edits that the client's record has.
    sent_edits: Option<u64>,
    /// The moves that a review judges from one report of its progress to the next.
    moves_per_report: usize,
}

impl Conversation {
    pub fn new(coach: Coach) -> Self {
        let moves_per_report = left_to_judge(&coach).div_ceil(PROGRESS_REPORTS);
        Self { coach, sent_edits: None, moves_per_report }
    }

    pub fn state(&mut self) -> Message<'static> {
        let is_new = self.sent_edits.replace(self.coach.edits()) != Some(self.coach.edits());
        let annotated = is_new.then(|| self.coach.annotated_record()).flatten();
        let (state, coaching) = (self.coach.state(), self.coach.coaching());
        Message::Coaching(CoachState { state, coaching, annotated }.into())
    }

    /// Takes in what a search found. Returns the state, unless that can wait for more of a review.
    pub fn take(&mut self, finding: Finding) -> Option<Message<'static>> {
        let before = left_to_judge(&self.coach);
        self.coach.take(finding);
        let left = left_to_judge(&self.coach);
        (left == before || left.is_multiple_of(self.moves_per_report)).then(|| self.state())
    }

    /// The answer to a request, after the state if that has changed.
    pub fn answer(&mut self, text: &str) -> Vec<Message<'static>> {
        let (id, ply) = (id_of(text), self.coach.state().ply);
        let (answer, is_changed) = match serde_json::from_str(text) {
            Ok(request) => match self.coach.handle(request) {
                Ok(Some(game)) => (Message::Game { id, record: game.record_without_seed() }, true),
                Ok(None) => (Message::Done { id }, true),
                Err(refusal) => (Message::refused(id, refusal), false),
            },
            Err(_) => {
                let reply = read(text).and_then(|request| self.coach.pick(request));
                (Message::answer(id, reply), self.coach.state().ply != ply)
            }
        };
        is_changed.then(|| self.state()).into_iter().chain([answer]).collect()
    }
}

fn left_to_judge(coach: &Coach) -> usize {
    coach.coaching().review.map_or(0, |review| review.left)
}

pub fn read<'t, T: Deserialize<'t>>(text: &'t str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|cause| Code::BadRequest.because(cause))
}
