use crate::Token;
use serde::Serialize;

/// A move as one viewer sees it: in words, and as what went from where to where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Description {
    /// Whole sentences that name who acts: "White sows four pieces north from g3."
    pub words: String,
    /// The tokens that move, appear or leave.
    pub transfers: Vec<Transfer>,
}

impl Description {
    /// A description with these words and no transfers yet.
    pub fn new(words: impl Into<String>) -> Self {
        Self { words: words.into(), transfers: Vec::new() }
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
#[non_exhaustive]
pub struct Transfer {
    /// What moves.
    pub token: Token,
    /// The id of a place in the view before the move, or `None` for a token that appears.
    pub from: Option<String>,
    /// The id of a place in the view after the move, or `None` for a token that leaves.
    pub to: Option<String>,
}
