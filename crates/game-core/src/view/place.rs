use super::Token;
use crate::Seat;
use serde::Serialize;

/// Somewhere that tokens can be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Place {
    /// What picks and transfers call it: unique in the view, with no white space.
    pub id: String,
    /// A short caption, shown in zones. It may be empty.
    pub label: String,
    /// What is there, bottom first.
    pub tokens: Vec<Token>,
    /// How the tokens lie.
    pub arrangement: Arrangement,
    /// A number that is written on it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub amount: Option<i32>,
    /// The seat whose colour tints it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub owner: Option<Seat>,
    /// A sign that is drawn over it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub mark: Option<Mark>,
    /// On a grid, a heavy line runs between neighbours whose districts differ.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub district: Option<u16>,
}

impl Place {
    /// A stack whose caption is its id.
    pub fn new(id: impl ToString, tokens: impl IntoIterator<Item = Token>) -> Self {
        let id = id.to_string();
        Self {
            label: id.clone(),
            id,
            tokens: tokens.into_iter().collect(),
            arrangement: Arrangement::Stack,
            amount: None,
            owner: None,
            mark: None,
            district: None,
        }
    }

    /// A line of a score sheet, with this many [strokes](Token::stroke).
    pub fn tally(id: impl ToString, strokes: usize) -> Self {
        Self::new(id, vec![Token::stroke(); strokes]).arranged(Arrangement::Tally)
    }

    /// Sets the caption.
    #[must_use]
    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Sets how the tokens lie.
    #[must_use]
    pub fn arranged(self, arrangement: Arrangement) -> Self {
        Self { arrangement, ..self }
    }

    /// Sets the number that is written on it, if any.
    #[must_use]
    pub fn with_amount(self, amount: impl Into<Option<i32>>) -> Self {
        Self { amount: amount.into(), ..self }
    }

    /// Sets the seat whose colour tints it, if any.
    #[must_use]
    pub fn owned_by(self, owner: impl Into<Option<Seat>>) -> Self {
        Self { owner: owner.into(), ..self }
    }

    /// Sets the mark, if any.
    #[must_use]
    pub fn marked(self, mark: impl Into<Option<Mark>>) -> Self {
        Self { mark: mark.into(), ..self }
    }

    /// Sets the district, if any.
    #[must_use]
    pub fn in_district(self, district: impl Into<Option<u16>>) -> Self {
        Self { district: district.into(), ..self }
    }
}

/// A sign on a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Mark {
    /// Struck out: it is used up.
    Crossed,
    /// Ringed: a player stands here, or it is at stake.
    Circled,
    /// The piece here is a king.
    Crowned,
}

/// How the tokens of a place lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Arrangement {
    /// On top of each other: the order matters, and the last is on top.
    Stack,
    /// Side by side, in the order given: each must be seen. A hand of cards needs a row's width.
    Spread,
    /// All alike: only their number matters.
    Heap,
    /// Strokes in fives. The place is a line of a score sheet: its caption, strokes and amount.
    Tally,
}
