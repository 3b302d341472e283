//! A coach that speaks in messages.

use crate::messages::{CoachState, Message, id_of};
use game_session::{Coach, Code, Refusal};
use serde::Deserialize;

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
}

impl Conversation {
    pub fn new(coach: Coach) -> Self {
        Self { coach, sent_edits: None }
    }

    pub fn state(&mut self) -> Message<'static> {
        let is_new = self.sent_edits.replace(self.coach.edits()) != Some(self.coach.edits());
        let annotated = is_new.then(|| self.coach.annotated_game()).flatten().map(|it| it.record());
        let (state, coaching) = (self.coach.state(), self.coach.coaching());
        Message::Coaching(CoachState { state, coaching, annotated }.into())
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

pub fn read<'t, T: Deserialize<'t>>(text: &'t str) -> Result<T, Refusal> {
    serde_json::from_str(text).map_err(|cause| Code::BadRequest.because(cause))
}
