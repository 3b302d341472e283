//! Starting a coach from what a person sent.

use super::Coach;
use super::edits::has_seed;
use super::tree::MOST_MOVES;
use crate::refusal::{Code, Refusal, bad_request};
use game_core::Seat;
use game_table::{Event, MoveTree, Table};
use serde::Deserialize;
use std::collections::BTreeMap;

fn count(events: &[Event]) -> usize {
    let variations = events.iter().flat_map(Event::variations);
    events.len() + variations.map(|line| count(line)).sum::<usize>()
}

/// What a person at a screen of their own wants to study, as the web interface has it.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text describes its fields")]
pub enum Subject {
    /// The lessons of a `game`.
    Lessons { game: String },
    /// The puzzles of a `game`.
    Puzzles { game: String },
    /// A `position` of a `game` under some `options`, or else its start.
    Analysis {
        game: String,
        #[serde(default)]
        options: BTreeMap<String, String>,
        position: Option<String>,
    },
    /// The game in a `record`, for the person who had a `seat`.
    Review { record: String, seat: Option<usize> },
}

impl Coach {
    /// Begins a subject.
    ///
    /// # Errors
    /// If its game, position or record cannot be read, or the record is too long.
    pub fn open(subject: Subject) -> Result<Self, Refusal> {
        let find = |game: &str| game_registry::find(game).map_err(|it| Code::NotFound.because(it));
        match subject {
            Subject::Lessons { game } => Self::lessons(find(&game)?),
            Subject::Puzzles { game } => Self::puzzles(find(&game)?),
            Subject::Analysis { game, options, position } => {
                let start = find(&game)?.set_up(&Vec::from_iter(options), position.as_deref());
                let table = Table::seating(start.map_err(bad_request)?, [], 0);
                Self::review(table.map_err(bad_request)?, None)
            }
            Subject::Review { record, seat } => {
                let mut table = Table::from_record(&record).map_err(bad_request)?;
                // Chance in a variation should be the same each time.
                if !has_seed(&record) {
                    table.reseed(0);
                }
                Code::TooLarge.unless(
                    count(table.events()).max(MoveTree::of(&table).moves().len()) <= MOST_MOVES,
                    format_args!(
                        "a review here takes at most {MOST_MOVES} moves; use the launcher"
                    ),
                )?;
                Self::review(table, seat.filter(|&seat| seat < Seat::LIMIT).map(Seat::new))
            }
        }
    }
}
