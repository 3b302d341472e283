//! A coach's searches, which the caller runs on a thread of its choice.

use crate::judge::{BestLine, Forced, Judged, ReviewStep, ThreatSearch, best_lines};
use game_core::{Description, Seat};
use game_registry::AnyGame;
use game_search::Stop;

/// One search that a [`Coach`](crate::Coach) needs.
#[derive(Clone, Debug)]
pub struct Work {
    /// The board that it is for. `None` if it holds for any.
    pub(crate) board: Option<u64>,
    pub(crate) search: Search,
}

#[derive(Clone, Debug)]
pub(crate) enum Search {
    Review(Box<ReviewStep>),
    Lines(AnyGame, Seat),
    Threats(ThreatSearch),
    Check(AnyGame),
}

/// What came of some [`Work`].
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) board: Option<u64>,
    pub(crate) result: Found,
}

#[derive(Clone, Debug)]
pub(crate) enum Found {
    Review(Box<Judged>),
    Lines(Vec<BestLine>),
    Threats(Description),
    Check(Option<Forced>),
}

impl Work {
    /// Whether it judges a move of a review. That can take some seconds, and is worthless if cut short.
    pub fn is_review(&self) -> bool {
        matches!(self.search, Search::Review(_))
    }

    /// Blocks for at most about two seconds, unless it [is a review's](Self::is_review), or until
    /// `stop` is raised.
    pub fn run(&self, stop: &Stop) -> Finding {
        let result = match &self.search {
            Search::Review(step) => Found::Review(step.clone().run(stop).into()),
            Search::Lines(game, seat) => Found::Lines(best_lines(game, *seat, stop)),
            Search::Threats(search) => Found::Threats(search.run(stop)),
            Search::Check(game) => Found::Check(super::check(game, stop)),
        };
        Finding { board: self.board, result }
    }
}
