//! The numbers that a record gives its moves.

use crate::Event;
use game_core::Actor;
use std::fmt;

const LINE_WIDTH: usize = 78;

/// Numbers moves as a record does, when it is given a table's events in order. A number stands for
/// one round, which ends when the move comes back to a seat that it has had, at a table event, or
/// when the line is full.
#[derive(Clone, Debug, Default)]
pub struct Numbering {
    number: usize,
    round: Vec<Actor>,
    width: usize,
}

/// A move's number. It displays as `3.`, or as `3...` if the move does not begin its round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveNumber {
    /// The round, from 1.
    pub round: usize,
    /// Whether this is the round's first move.
    pub is_first: bool,
}

impl Numbering {
    /// Counts the next event, and gives its number if it is a move.
    pub fn count(&mut self, event: &Event) -> Option<MoveNumber> {
        let Some(text) = event.move_text() else {
            // What is left after an undo keeps its numbers.
            if !event.action().is_take_back() {
                self.round.clear();
            }
            return None;
        };
        let actor = event.actor();
        let comes_back = self.round.last() != Some(&actor) && self.round.contains(&actor);
        let is_first = self.round.is_empty() || comes_back || self.width + text.len() >= LINE_WIDTH;
        if is_first {
            self.number += 1;
            self.round.clear();
            self.width = format!("{}.", self.number).len();
        }
        self.round.push(actor);
        self.width += 1 + text.len();
        Some(MoveNumber { round: self.number, is_first })
    }
}

impl fmt::Display for MoveNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.round, if self.is_first { "." } else { "..." })
    }
}
