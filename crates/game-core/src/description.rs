use crate::{Token, View};
use serde::Serialize;
use std::collections::HashMap;

/// A move as one viewer sees it: in words, and as what went from where to where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Description {
    /// Whole sentences that name who acts: "White sows four pieces north from g3."
    pub words: String,
    /// The tokens that move, appear or leave. In a game that hides nothing, a move that is given
    /// none gets [those that its views show](Transfer::between).
    pub transfers: Vec<Transfer>,
    /// For a move of chance that is one of many, the sentence that tells them all: "The cards are
    /// dealt." See [`Description::of_run`].
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub summary: Option<String>,
}

impl Description {
    /// A description with these words and no transfers yet.
    pub fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), transfers: Vec::new(), summary: None }
    }

    /// Chance's moves in a row as one step, with all their transfers.
    ///
    /// A lone move keeps its words. Moves with the same summary are told by that, once. Of those
    /// that have none, up to three are told in their own words, and more are only counted.
    ///
    /// ```
    /// # use game_core::Description;
    /// let card = Description::new("South gets a card.");
    /// assert_eq!(Description::of_run(&vec![card.clone(); 52]).words, "Chance makes 52 moves.");
    /// let card = card.part_of("The cards are dealt.");
    /// assert_eq!(Description::of_run(&vec![card.clone(); 52]).words, "The cards are dealt.");
    /// assert_eq!(Description::of_run(&[card]).words, "South gets a card.");
    /// ```
    pub fn of_run(moves: &[Self]) -> Self {
        const MOST_TOLD: usize = 3;
        let mut sentences = Vec::new();
        for stretch in moves.chunk_by(|one, next| one.summary == next.summary) {
            match (&stretch[0].summary, stretch.len()) {
                (Some(summary), 2..) => sentences.push(summary.clone()),
                (_, ..=MOST_TOLD) => sentences.extend(stretch.iter().map(|one| one.words.clone())),
                (_, count) => sentences.push(format!("Chance makes {count} moves.")),
            }
        }
        let transfers = moves.iter().flat_map(|one| one.transfers.iter().cloned()).collect();
        Self { transfers, ..Self::new(sentences.join(" ")) }
    }

    /// Sets the summary.
    #[must_use]
    pub fn part_of(self, summary: impl Into<String>) -> Self {
        Self { summary: Some(summary.into()), ..self }
    }

    /// Adds a token that goes from one place to another.
    #[must_use]
    pub fn moving(self, token: Token, from: impl ToString, to: impl ToString) -> Self {
        self.transfer(token, Some(from.to_string()), Some(to.to_string()))
    }

    /// Adds a token that comes from outside the view.
    #[must_use]
    pub fn adding(self, token: Token, to: impl ToString) -> Self {
        self.transfer(token, None, Some(to.to_string()))
    }

    /// Adds a token that becomes another where it lies, as a tile does that is turned.
    #[must_use]
    pub fn changing(self, before: Token, after: Token, place: impl ToString) -> Self {
        let place = place.to_string();
        self.removing(before, &place).adding(after, place)
    }

    /// Adds a token that leaves the view: it is captured or killed.
    #[must_use]
    pub fn removing(self, token: Token, from: impl ToString) -> Self {
        self.transfer(token, Some(from.to_string()), None)
    }

    fn transfer(mut self, token: Token, from: Option<String>, to: Option<String>) -> Self {
        self.transfers.push(Transfer { token, from, to });
        self
    }
}

/// One token's journey.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Transfer {
    /// What moves.
    pub token: Token,
    /// The id of a place in the view before the move, or `None` for a token that appears.
    pub from: Option<String>,
    /// The id of a place in the view after the move, or `None` for a token that leaves.
    pub to: Option<String>,
}

impl Transfer {
    /// What must have left, moved and appeared, in that order, for one view to become the other.
    /// Like tokens that leave several places may be paired wrongly, so such a game gives its own.
    pub fn between(before: &View, after: &View) -> Vec<Self> {
        let (mut left, mut moves, mut added) = (surplus(before, after), Vec::new(), Vec::new());
        for (to, token) in surplus(after, before) {
            let source = left.iter().position(|(_, gone)| *gone == token);
            let from = source.map(|index| left.remove(index).0.to_owned());
            let list = if from.is_some() { &mut moves } else { &mut added };
            list.push(Self { token: token.clone(), from, to: Some(to.to_owned()) });
        }
        let leave = |(from, token): (&str, &Token)| Self {
            token: token.clone(),
            from: Some(from.to_owned()),
            to: None,
        };
        left.into_iter().map(leave).chain(moves).chain(added).collect()
    }
}

/// The tokens of one view that the same places of the other lack.
fn surplus<'v>(view: &'v View, other: &View) -> Vec<(&'v str, &'v Token)> {
    let others: HashMap<&str, &[Token]> =
        other.places().map(|place| (place.id.as_str(), &place.tokens[..])).collect();
    let mut found = Vec::new();
    for place in view.places() {
        let mut theirs = Vec::from_iter(others.get(place.id.as_str()).copied().unwrap_or_default());
        for token in &place.tokens {
            match theirs.iter().position(|&other| other == token) {
                Some(index) => _ = theirs.swap_remove(index),
                None => found.push((place.id.as_str(), token)),
            }
        }
    }
    found
}
