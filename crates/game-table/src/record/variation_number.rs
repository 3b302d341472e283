//! Move numbers mean nothing to the table, but that of a variation shows which move it was meant for.

use super::body::without_number;
use super::{MoveNumber, Numbering};
use crate::Event;
use crate::tidy::tidy;

/// What stands before a move: `12.`, `12...`, `...` or nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct TypedNumber {
    round: Option<usize>,
    has_ellipsis: bool,
}

impl TypedNumber {
    /// Takes in the number that a word is or begins with, if any.
    pub(super) fn add(&mut self, word: &str) {
        let number = tidy(word.strip_suffix(without_number(word)).unwrap_or_default());
        let digits: String = number.chars().filter(char::is_ascii_digit).collect();
        if !digits.is_empty() {
            *self = Self { round: Some(digits.parse().unwrap_or(usize::MAX)), has_ellipsis: false };
        }
        self.has_ellipsis |= number.contains("..") || number.contains('…');
    }

    fn number(self) -> Option<MoveNumber> {
        Some(MoveNumber { round: self.round?, is_first: !self.has_ellipsis })
    }
}

/// The number of a line's last move, both as its writer counts and as we do.
#[derive(Clone, Default)]
pub(super) struct LineNumbers {
    typed: Option<MoveNumber>,
    own: Option<MoveNumber>,
    before_last_move: Numbering,
    numbering: Numbering,
    events_counted: usize,
}

impl LineNumbers {
    /// For a line that comes in place of this one's last move.
    pub(super) fn for_variation(&self) -> Self {
        Self { typed: self.typed, numbering: self.before_last_move.clone(), ..Self::default() }
    }

    /// Counts a line's events, the last of which is a move that had this before it.
    pub(super) fn count(&mut self, events: &[Event], typed: TypedNumber) {
        let goes_on = self.own.is_some();
        for event in &events[self.events_counted..] {
            self.before_last_move.clone_from(&self.numbering);
            self.own = self.numbering.count(event);
        }
        self.events_counted = events.len();
        let implied = self.typed.map(|it| MoveNumber { is_first: it.is_first && !goes_on, ..it });
        self.typed = typed.number().or(implied);
    }

    /// Whether a `variation` whose first move has this number can replace this line's last move.
    pub(super) fn check_variation(
        &self,
        typed: TypedNumber,
        variation: &Self,
    ) -> Result<(), String> {
        let Some(given) = typed.number() else { return Ok(()) };
        let may_count_as_we_do = self.typed.is_none_or(|typed| {
            Some(typed) == self.own || given.round > typed.round && !typed.is_first
        });
        let own = [self.own, variation.own].contains(&Some(given));
        match self.typed.or(self.own) {
            Some(last) if given != last && !(may_count_as_we_do && own) => Err(format!(
                "this variation is numbered `{given}`, but it follows move `{last}`; \
                 put it right after the move that it replaces, or mend its number"
            )),
            _ => Ok(()),
        }
    }
}
