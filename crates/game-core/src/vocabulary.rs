//! A fixed list of a game's picks and terms, so that a learning agent can name them by number.

use crate::Terms;
use std::collections::HashSet;

/// The id of every pick that a game can offer, and all the terms of its deals: see
/// [`Game::vocabulary`](crate::Game::vocabulary). Their order gives the numbers of a learning agent's actions.
///
/// ```
/// use game_core::{Board, Vocabulary};
///
/// let vocabulary = Vocabulary::new(Board::new(3, 3).spaces()).and(["pass"]).with_fixed_picks();
/// assert_eq!(vocabulary.picks().len(), 10);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    picks: Vec<String>,
    terms: Vec<Terms>,
    has_fixed_picks: bool,
}

impl Vocabulary {
    /// A vocabulary with these ids of picks.
    pub fn new(ids: impl IntoIterator<Item: ToString>) -> Self {
        Self { picks: Vec::new(), terms: Vec::new(), has_fixed_picks: false }.and(ids)
    }

    /// Adds more ids. One that is there already keeps its number.
    #[must_use]
    pub fn and(mut self, ids: impl IntoIterator<Item: ToString>) -> Self {
        let mut known: HashSet<String> = self.picks.iter().cloned().collect();
        let ids = ids.into_iter().map(|id| id.to_string());
        self.picks.extend(ids.filter(|id| known.insert(id.clone())));
        self
    }

    /// Sets the terms that can be offered.
    #[must_use]
    pub fn with_terms(self, terms: impl IntoIterator<Item = Terms>) -> Self {
        Self { terms: terms.into_iter().collect(), ..self }
    }

    /// Declares that the game has the default [`menu`](crate::Game::menu), and that a move's
    /// [`picks`](crate::Game::picks) have the same ids in every position. They are then worked out only
    /// once, which is many times faster.
    #[must_use]
    pub fn with_fixed_picks(self) -> Self {
        Self { has_fixed_picks: true, ..self }
    }

    /// The ids of the picks.
    pub fn picks(&self) -> &[String] {
        &self.picks
    }

    /// The terms.
    pub fn terms(&self) -> &[Terms] {
        &self.terms
    }

    /// Whether it was made [`with_fixed_picks`](Self::with_fixed_picks).
    pub fn has_fixed_picks(&self) -> bool {
        self.has_fixed_picks
    }
}
