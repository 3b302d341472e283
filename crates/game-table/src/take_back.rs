//! Undo and redo. They lose no talk, change of player or note, and each leaves an event that tells of it.

use crate::event::witnessed;
use crate::{Action, ActionError, Event, MoveTree, Table};
use game_core::{Actor, Rng, Seat, Seats};
use game_registry::{AnyGame, AnyMove};
use std::fmt;

/// How many guesses at what is hidden are tried, to see whether a move shows any of it.
const GUESSES: usize = 8;

/// How much an undo or a redo covers. It displays as `2 moves` or `an offer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Extent {
    /// So many moves. Chance's are not counted, since nobody chose them.
    Moves(usize),
    /// An offer.
    Offer,
    /// An answer to an offer.
    Answer,
    /// A resignation.
    Resignation,
}

impl Extent {
    /// What these events amount to.
    pub fn of(events: &[Event]) -> Self {
        let chosen = |event: &&Event| event.as_move().is_some() && event.actor().seat().is_some();
        match (events.first().map(Event::action), events.iter().filter(chosen).count()) {
            (Some(Action::Offer(_)), 0) => Self::Offer,
            (Some(Action::Accept(_) | Action::Decline(_)), 0) => Self::Answer,
            (_, 0) => Self::Resignation,
            (_, moves) => Self::Moves(moves),
        }
    }

    /// Reads what it displays as, in lower case.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let counted = text.strip_suffix(" moves").or(text.strip_suffix(" move"));
        let counted = counted.and_then(|count| count.parse().ok()).filter(|&count| count > 0);
        let single = [Self::Moves(1), Self::Offer, Self::Answer, Self::Resignation];
        counted.map(Self::Moves).or(single.into_iter().find(|it| it.to_string() == text))
    }
}

impl fmt::Display for Extent {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves(1) => formatter.write_str("a move"),
            Self::Moves(count) => write!(formatter, "{count} moves"),
            Self::Offer => formatter.write_str("an offer"),
            Self::Answer => formatter.write_str("an answer to an offer"),
            Self::Resignation => formatter.write_str("a resignation"),
        }
    }
}

/// What one [`Table::take_back`] took from a table.
#[derive(Clone, Debug)]
pub struct Undone {
    index: usize,
    /// Those that went are bare, since their notes stayed on the table.
    events: Vec<Event>,
    /// The places among them of those that stayed.
    kept: Vec<usize>,
}

impl Undone {
    /// Where the events stood.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The events from there on, as they were before the undo.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What a count of events from before the undo comes to after it.
    pub fn count_without(&self, count: usize) -> usize {
        let Some(beyond) = count.checked_sub(self.index) else { return count };
        self.index + self.kept.partition_point(|&place| place < beyond)
    }

    /// What a count of events from before the redo comes to after it.
    pub fn count_with(&self, count: usize) -> usize {
        let Some(last) = count.checked_sub(self.index + 1) else { return count };
        match self.kept.get(last) {
            Some(place) => self.index + place + 1,
            None => count + self.events.len() - self.kept.len(),
        }
    }
}

impl Table {
    /// [Takes back](Self::take_back) the last move, offer, answer or resignation by a person.
    /// Returns the events that went, which are none if there is nothing that can be taken back.
    pub fn undo(&mut self) -> Vec<Event> {
        // Someone who resigned a seat to a bot is no longer among the people.
        let resignations =
            self.events.iter().filter(|event| matches!(event.action(), Action::Resign(_)));
        let seats = self.people()
            | resignations.filter_map(|event| event.actor().seat()).collect::<Seats>();
        let deed = |(index, event): (usize, &Event)| {
            let seat = event.actor().seat().filter(|&seat| seats.contains(seat));
            seat.filter(|_| event.action().is_play()).map(|seat| (index, seat))
        };
        let last = self.events.iter().enumerate().rev().find_map(deed);
        let Some(Ok(undone)) = last.map(|(index, seat)| self.take_back(index, seat)) else {
            return Vec::new();
        };
        let places = undone.events.into_iter().enumerate();
        places
            .filter(|(place, _)| undone.kept.binary_search(place).is_err())
            .map(|it| it.1)
            .collect()
    }

    /// Takes back the event at `index` and the play that followed it, at the wish of the seat `by`,
    /// and adds an [`Action::Undo`]. People's talk and changes of player stay. Moves that have notes
    /// or variations stay as a variation, which they leave again when they are played again.
    ///
    /// # Errors
    /// If that variation would be nested too deep. The table is then unchanged.
    pub fn take_back(&mut self, index: usize, by: Seat) -> Result<Undone, ActionError> {
        let (mut table, index) = (self.clone(), index.min(self.events.len()));
        let mut events = table.rewind(index);
        let has_notes = events.iter().any(Event::is_annotated);
        let hindsight = self.ending_shows_secrets() || brings_to_light(table.game(), &events);
        let (extent, mut kept, mut stray_comments) = (Extent::of(&events), Vec::new(), Vec::new());
        for (place, event) in events.iter_mut().enumerate() {
            if place > 0 && table.outlasts_undo(event.action()) {
                table.redo(std::slice::from_ref(event))?;
                kept.push(place);
            } else {
                stray_comments
                    .extend(event.comments().iter().filter(|_| event.as_move().is_none()).cloned());
                *event = event.bare();
            }
        }
        table.act(Action::Undo { seat: by, extent, hindsight })?;
        stray_comments.iter().for_each(|comment| table.add_comment(comment));
        *self = if has_notes { MoveTree::of(self).onto(&table)? } else { table };
        Ok(Undone { index, events, kept })
    }

    /// Puts in again what the latest [`Table::take_back`] took, and adds an [`Action::Redo`].
    ///
    /// # Errors
    /// If the game has gone on since. The table is then unchanged.
    pub fn put_back(&mut self, undone: &Undone, by: Seat) -> Result<(), ActionError> {
        let mut table = self.clone();
        let since = table.rewind(undone.index);
        table.redo(&undone.events)?;
        table.redo(since.get(undone.kept.len()..).unwrap_or_default())?;
        table.act(Action::Redo(by, Extent::of(&undone.events)))?;
        *self = table;
        Ok(())
    }

    /// Whether an undo has gone back past something that came to light, such as a throw, a turned
    /// card or the answer to an offer. The result then says so.
    pub fn is_played_with_take_backs(&self) -> bool {
        self.events.iter().any(|it| matches!(it.action(), Action::Undo { hindsight: true, .. }))
    }

    /// Whether an undo that goes back past this action leaves it on the table.
    pub fn outlasts_undo(&self, action: &Action) -> bool {
        match action {
            Action::Say(seat, _) => self.people().contains(*seat),
            Action::Resign(_) | Action::Forfeit(..) => self.players().len() > 2,
            other => !other.is_play(),
        }
    }

    /// The record of a game that has ended is open to all, with what was hidden and with the seed.
    fn ending_shows_secrets(&self) -> bool {
        let has_chance = || self.events.iter().any(|event| event.actor() == Actor::Chance);
        self.outcome().is_some() && (self.game().info().hidden_information || has_chance())
    }
}

/// Whether these events, done in `game`, told anyone what they could not have worked out.
fn brings_to_light(game: &AnyGame, events: &[Event]) -> bool {
    let mut game = game.clone();
    events.iter().any(|event| match event.action() {
        Action::Accept(_) | Action::Decline(_) => true,
        Action::Move(mv) => {
            event.actor() == Actor::Chance || shows_hidden(&game, mv) || game.play(mv).is_err()
        }
        _ => false,
    })
}

/// Whether some seat would have seen the move otherwise, had what is hidden from it been otherwise.
fn shows_hidden(game: &AnyGame, mv: &AnyMove) -> bool {
    let shows_to = |seat: Seat| {
        let seen_in = |game: &AnyGame| {
            let mut after = game.clone();
            after
                .play(mv)
                .ok()
                .map(|()| (witnessed(game, mv, seat.into()), after.view(seat.into())))
        };
        // A sealed move tells a seat nothing, whether or not it fits the guess.
        let is_sealed = game.move_text_for(mv, seat.into()).ok() != game.move_text(mv).ok();
        let (seen, mut rng) = (seen_in(game), Rng::new(0));
        let differs = |_| {
            let mut guess = game.clone();
            guess.resample(seat.into(), &mut rng);
            seen_in(&guess).map_or(!is_sealed, |other| Some(other) != seen)
        };
        matches!(game.reveals(mv, seat.into()), Ok(Some(_))) || (0..GUESSES).any(differs)
    };
    game.info().hidden_information && Seats::first_n(game.seats().len()).iter().any(shows_to)
}
