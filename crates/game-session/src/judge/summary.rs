//! How each seat played, over a whole game.

use super::verdict::{MoveVerdict, ReviewedMove};
use game_core::{SeatInfo, and_list, capitalize};
use serde::Serialize;

/// What a review says of one seat.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Summary {
    /// Its name.
    pub seat: &'static str,
    /// How many moves it made.
    pub moves: usize,
    /// Those that were the bot's choice too.
    pub best: usize,
    /// Those that are doubtful.
    pub doubtful: usize,
    /// Those that are mistakes.
    pub mistakes: usize,
    /// Those that are blunders.
    pub blunders: usize,
    /// Those that the review had too little to judge by.
    pub unjudged: usize,
    /// All that in sentences, and where the game turned against it.
    pub words: String,
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Summary {
    /// One for each seat.
    pub fn of_game(seats: &[SeatInfo], moves: &[ReviewedMove]) -> Vec<Self> {
        seats.iter().map(|seat| Self::of(seat.name, moves)).collect()
    }

    fn of(seat: &'static str, all: &[ReviewedMove]) -> Self {
        let own = || all.iter().filter(|it| it.seat == seat);
        let [doubtful, mistakes, blunders] =
            [MoveVerdict::Doubtful, MoveVerdict::Mistake, MoveVerdict::Blunder]
                .map(|verdict| own().filter(|it| it.verdict == Some(verdict)).count());
        let (moves, unjudged) = (own().count(), own().filter(|it| it.unjudged).count());
        let best = own().filter(|it| !it.unjudged && it.best.as_ref() == Some(&it.text)).count();
        let faults = [(blunders, "blunder"), (mistakes, "mistake"), (doubtful, "doubtful move")];
        let faults = and_list(
            faults.iter().filter(|it| it.0 > 0).map(|&(count, noun)| counted(count, noun)),
        );
        let faults = if faults.is_empty() { "no fault found" } else { &faults };
        let mut words = format!(
            "{}: {faults} in {}, with {best} as the bot would play",
            capitalize(seat),
            counted(moves, "move")
        );
        words += &if unjudged > 0 { format!(" and {unjudged} unjudged.") } else { ".".to_owned() };
        if let Some(turn) = own().find(|it| it.turned) {
            words += &format!(" The game turned at {} {}.", turn.number, turn.text);
        }
        Self { seat, moves, best, doubtful, mistakes, blunders, unjudged, words }
    }
}
