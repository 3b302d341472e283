//! Notes and variations that a client keeps apart from their game, which may go on meanwhile.

use crate::refusal::{Code, Refusal, bad_request};
use game_table::{MoveTree, Table};
use serde::Deserialize;

/// What someone changed in a game's notes and variations.
#[derive(Clone, Debug, Deserialize)]
struct Edit {
    /// The record before.
    original: String,
    /// The record after.
    record: String,
}

/// A record and the edits to make in it, as the web interface has them. It is made through serde.
#[derive(Clone, Debug, Deserialize)]
pub struct EditedRecord {
    record: String,
    edits: Vec<Edit>,
}

impl EditedRecord {
    /// The record with the edits made. It has a seed only if it had one.
    ///
    /// # Errors
    /// If a record cannot be read, or an edit is of a game with another start.
    pub fn merged(&self) -> Result<String, Refusal> {
        let read = |record: &str| Table::from_record(record).map_err(bad_request);
        let table = read(&self.record)?;
        let tree_of = |record| {
            let other = read(record)?;
            Code::BadRequest.unless(other.starts_as(&table), "those notes are of another game")?;
            Ok::<_, Refusal>(MoveTree::of(&other))
        };
        let mut tree = MoveTree::of(&table);
        for edit in &self.edits {
            tree.merge(&tree_of(&edit.original)?, &tree_of(&edit.record)?);
        }
        let table = tree.onto(&table)?;
        Ok(if has_seed(&self.record) { table.record() } else { table.record_without_seed() })
    }
}

pub(super) fn has_seed(record: &str) -> bool {
    record.lines().any(|line| line.get(..5).is_some_and(|it| it.eq_ignore_ascii_case("seed:")))
}
