//! A coach. Nothing of it is stored here: the page keeps the record.

use crate::stored::StoredTable;
use crate::update::{Searching, Update};
use game_session::protocol::coaching::{Conversation, StoredSubject, read};
use game_session::protocol::messages::Message;
use game_session::search::Found;
use game_session::{Coach, Refusal, Subject, Work};

pub(crate) struct OpenCoach {
    conversation: Conversation,
    searching: Searching<Work>,
    /// What the next update will carry.
    messages: Vec<Message<'static>>,
}

impl OpenCoach {
    /// `table` is the one that the subject names, if it names one.
    pub(crate) fn new(subject: &str, table: Option<&StoredTable>) -> Result<Self, Refusal> {
        let subject = match (read(subject), table) {
            (Ok(StoredSubject::Table { seat, .. }), Some(stored)) => {
                Subject::Review { record: stored.open()?.record_to_review()?, seat }
            }
            _ => read(subject)?,
        };
        let mut conversation = Conversation::new(Coach::open(subject)?);
        Ok(Self { messages: vec![conversation.state()], conversation, searching: Searching::new() })
    }

    pub(crate) fn request(&mut self, text: &str) {
        self.messages.extend(self.conversation.answer(text));
    }

    pub(crate) fn take(&mut self, number: u64, found: Found) {
        if let Some(work) = self.searching.finish(number) {
            self.messages.extend(self.conversation.take(work.finding(found)));
        }
    }

    pub(crate) fn update(&mut self) -> Update<'_> {
        let coach = &self.conversation.coach;
        if !self.searching.current().is_some_and(|work| coach.wants(work)) {
            self.searching.replace(coach.next_work());
        }
        let messages = std::mem::take(&mut self.messages);
        Update {
            messages,
            search: self.searching.numbered(|work| work.search.clone()),
            ..Update::default()
        }
    }
}
