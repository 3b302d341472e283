use crate::{Color, Seat};
use serde::Serialize;

/// A piece, card, chip or bean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Token {
    /// One or two characters that tell it from every other kind of token without colour.
    pub label: String,
    /// What to draw.
    pub shape: Shape,
    /// Whose colour it has, if anyone's.
    pub owner: Option<Seat>,
    /// A sign for a card's face, such as its suit. Where it is drawn, it stands for all of the
    /// label but the first character.
    pub emblem: Option<char>,
    /// What its face shows in place of the label's first character, such as `10` for `T`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub rank: Option<String>,
    /// The colour that its face is printed in, whoever owns it: red for a heart.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub ink: Option<Color>,
}

impl Token {
    /// A token that nobody owns.
    pub fn new(label: impl ToString, shape: Shape) -> Self {
        Self { label: label.to_string(), shape, owner: None, emblem: None, rank: None, ink: None }
    }

    /// A card that lies face down.
    pub fn card_back() -> Self {
        Self::new("?", Shape::CardBack)
    }

    /// One stroke of a [tally](crate::Place::tally).
    pub fn stroke() -> Self {
        Self::new("|", Shape::Bean)
    }

    /// Sets the owner.
    #[must_use]
    pub fn owned_by(self, owner: Seat) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// Sets the emblem.
    #[must_use]
    pub fn with_emblem(self, emblem: char) -> Self {
        Self { emblem: Some(emblem), ..self }
    }

    /// Sets the rank: one or two characters.
    #[must_use]
    pub fn with_rank(self, rank: impl ToString) -> Self {
        Self { rank: Some(rank.to_string()), ..self }
    }

    /// Sets the ink.
    #[must_use]
    pub fn with_ink(self, ink: Color) -> Self {
        Self { ink: Some(ink), ..self }
    }

    /// What to print on it where there is colour: `10♥`.
    pub fn face(&self) -> String {
        match (&self.rank, self.emblem) {
            (Some(rank), emblem) => rank.chars().chain(emblem).collect(),
            (None, Some(emblem)) => self.label.chars().take(1).chain([emblem]).collect(),
            (None, None) => self.label.clone(),
        }
    }

    /// What to call it in plain text: the label, with the rank for its first character, as in `10h`.
    pub fn name(&self) -> String {
        match &self.rank {
            Some(rank) => rank.chars().chain(self.label.chars().skip(1)).collect(),
            None => self.label.clone(),
        }
    }
}

/// What a token looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A plain round piece.
    Disc,
    /// A piece that matters more than the rest, such as a king or a touchstone.
    Gem,
    /// A poker chip.
    Chip,
    /// A card, face up.
    Card,
    /// A card, face down.
    CardBack,
    /// A bean or seed.
    Bean,
    /// A die, whose label is the number that it shows.
    Die,
}
