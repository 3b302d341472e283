//! Records: a table as text that a person can read, type and send.

mod body;
mod head;
mod headers;
mod limits;
mod lines;
mod notes;
mod numbering;
mod public;
mod read;
mod result;
mod seat_header;
mod table_events;
mod variation_number;
mod variations;
mod write;

pub use numbering::{MoveNumber, Numbering};
pub(crate) use read::claims_to_be_finished;

use crate::{Event, Table, plain_text};
use std::sync::Arc;
use thiserror::Error;

/// The format that added variations. A record is written in the earliest format that can hold it.
const FORMAT_WITH_VARIATIONS: u32 = 2;
/// The latest format, which added the lines of undo and redo, and variations before any move.
const FORMAT: u32 = 3;

/// Why a record cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// It is larger than [`Table::LARGEST_RECORD`].
    #[error("a record can be at most 16 MiB")]
    TooLarge,
    /// It does not name its game.
    #[error("this is not a record: it has no line such as `Game: marry`")]
    NoGame,
    /// A later release wrote it.
    #[error(
        "this record is in format {0}, which needs a newer sackson; this one reads up to format {FORMAT}"
    )]
    Newer(u32),
    /// Something on a line is wrong.
    #[error("line {line}: {cause}")]
    #[non_exhaustive]
    Line {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong, with the text at fault.
        cause: String,
    },
}

impl RecordError {
    fn at(line: usize, cause: impl ToString) -> Self {
        Self::Line { line, cause: cause.to_string() }
    }
}

/// What people put at the head of a record. It means nothing to the table, and is written back.
#[derive(Clone, Debug, Default)]
pub(crate) struct Preamble {
    titles: Vec<String>,
    headers: Vec<(String, String)>,
    comments: Vec<String>,
    /// The variations of a game that has no moves.
    pub(crate) variations: Vec<Vec<Event>>,
}

impl Table {
    /// The size in bytes above which a record is refused.
    pub const LARGEST_RECORD: usize = 16 << 20;

    /// How deep variations can be nested.
    pub const DEEPEST_VARIATION: usize = 50;

    /// The value of a header that the format does not define, such as `Event`, in any letter case.
    pub fn header(&self, name: &str) -> Option<&str> {
        let found =
            self.preamble.headers.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// Adds a comment to the record, after the last event.
    pub(crate) fn add_comment(&mut self, comment: &str) {
        match self.events.last_mut() {
            Some(event) => event.annotations_mut().comments.after.push(plain_text(comment)),
            None => Arc::make_mut(&mut self.preamble).comments.push(plain_text(comment)),
        }
    }
}
