//! What the page must do after a command to a table or a coach.

use crate::stored::StoredTable;
use game_session::protocol::messages::Message;
use game_session::search::Search;
use serde::Serialize;

#[derive(Default, Serialize)]
pub(crate) struct Update<'a> {
    /// The tables to keep before the messages are passed on: this one, and perhaps its rematch.
    pub(crate) store: Vec<StoredTable>,
    pub(crate) messages: Vec<Message<'a>>,
    /// When to send `wake`, in milliseconds since the table was opened.
    pub(crate) wake_at: Option<u128>,
    /// The one search that is wanted. Any other that is running is to be ended.
    pub(crate) search: Option<NumberedJob>,
}

#[derive(Serialize)]
pub(crate) struct NumberedJob {
    number: u64,
    job: Search,
}

/// The search that is under way. Each gets a new number, so that a late report is known by it.
pub(crate) struct Searching<T> {
    current: Option<T>,
    number: u64,
}

impl<T> Searching<T> {
    pub(crate) fn new() -> Self {
        Self { current: None, number: 0 }
    }

    /// Puts this search in place of the present one, and returns that.
    pub(crate) fn replace(&mut self, search: Option<T>) -> Option<T> {
        self.number += 1;
        std::mem::replace(&mut self.current, search)
    }

    pub(crate) fn current(&self) -> Option<&T> {
        self.current.as_ref()
    }

    /// Ends the search with this number, if it is still wanted.
    pub(crate) fn finish(&mut self, number: u64) -> Option<T> {
        self.current.take_if(|_| number == self.number)
    }

    pub(crate) fn numbered(&self, job: impl FnOnce(&T) -> Search) -> Option<NumberedJob> {
        self.current().map(|search| NumberedJob { number: self.number, job: job(search) })
    }
}
