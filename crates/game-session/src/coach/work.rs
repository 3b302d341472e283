//! A coach's searches, which the caller runs on a thread of its choice.

use crate::search::{Found, Question, Search};
use game_search::Stop;
use game_table::Computers;

/// One search that a [`Coach`](crate::Coach) needs.
#[derive(Clone, Debug)]
pub struct Work {
    /// The board that it is for. `None` if it holds for any.
    pub(crate) board: Option<u64>,
    #[doc(hidden)]
    pub search: Search,
}

/// What came of some [`Work`].
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) board: Option<u64>,
    pub(crate) found: Found,
}

impl Work {
    /// Whether it judges a move of a review. That can take some seconds, and is worthless if cut short.
    pub fn is_review(&self) -> bool {
        matches!(self.search.0, Question::Review(_))
    }

    /// Blocks for at most about two seconds, unless it [is a review's](Self::is_review), or until
    /// `stop` is raised.
    pub fn run(&self, stop: &Stop) -> Finding {
        self.finding(self.search.run(&mut Computers::new(), stop))
    }

    /// For a search that was run elsewhere.
    #[doc(hidden)]
    pub fn finding(&self, found: Found) -> Finding {
        Finding { board: self.board, found }
    }
}
