//! The session's parts, and the one way in which its table grows.

use crate::keyboard::Keyboard;
use crate::limits;
use crate::notes::{Notes, Person};
use crate::pacer::{Pace, Pacer};
use crate::preferences::Chosen;
use crate::refusal::{Code, Refusal};
use crate::revision::Revision;
use game_core::{Actor, Seat, Seats, capitalize};
use game_table::{Action, Table, Undone};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

/// The person who makes every request [at one screen](Session::at_one_screen).
pub const SCREEN: &str = "screen";

/// A [`Table`] and the people around it.
///
/// A *person* is any text by which the caller tells people apart, and which they cannot forge. It
/// is never shown. A clone is cheap, so a caller that must store a change before it counts can make
/// the change in a clone.
#[derive(Clone, Debug)]
pub struct Session {
    pub(crate) table: Table,
    pub(crate) notes: Arc<Notes>,
    /// `None` where each person has a screen of their own.
    pub(crate) keyboard: Option<Keyboard>,
    pub(crate) pacer: Pacer,
    pub(crate) undone: Vec<Arc<Undone>>,
    /// The seats that have had a hint since the last move.
    pub(crate) hinted: Seats,
    /// The number of moves before each pass that was made without asking.
    pub(crate) unasked_passes: BTreeSet<usize>,
    /// A person for each connection.
    pub(crate) connections: Vec<String>,
    pub(crate) preferences: BTreeMap<String, Chosen>,
    /// By seat, the oldest ply for which its move is still fresh.
    pub(crate) asked_since: Vec<usize>,
    /// When each person with a seat last left, if that was after the session `opened`.
    pub(crate) left_at: BTreeMap<String, Duration>,
    pub(crate) opened: Duration,
    /// Whether the clock is kept in the record too, for a frontend that stores no notes.
    pub(crate) records_clock: bool,
    /// The seats that people had before the first event.
    pub(crate) first_people: Seats,
    /// Whether the rematch that was asked for is at the next level.
    pub(crate) steps_up: bool,
    pub(crate) revision: Revision,
}

impl Session {
    /// A session for people who share one screen. All their requests come from [`SCREEN`], and the
    /// session says whose turn at the keyboard it is. Nothing is limited.
    pub fn at_one_screen(table: Table, pace: Pace) -> Self {
        let resigned = table.events().iter().filter_map(|event| match event.action() {
            Action::Resign(seat) if table.players().len() > 2 => Some(*seat),
            _ => None,
        });
        let person = |seat: Seat| Person {
            seat: seat.index(),
            id: SCREEN.to_owned(),
            name: table.person_name(seat).unwrap_or_default().to_owned(),
            since: 0,
        };
        let people = (table.people() | resigned.collect()).iter().map(person).collect();
        let notes = Notes { host: SCREEN.to_owned(), people, ..Notes::default() };
        let mut keyboard = Keyboard::default();
        keyboard.follow(&table);
        Self { keyboard: Some(keyboard), pacer: Pacer::new(pace), ..Self::with_notes(table, notes) }
    }

    /// A session for people at screens of their own. Play starts when they have taken the seats
    /// that the table has for people.
    pub fn hosted(table: Table, host: &str) -> Self {
        Self::with_notes(table, Notes { host: host.to_owned(), ..Notes::default() })
    }

    /// A [hosted](Self::hosted) session as it was stored: its table, and its [notes](Self::notes).
    ///
    /// # Errors
    /// If the notes are damaged, or do not fit the table.
    pub fn restore(table: Table, notes: &str) -> Result<Self, Refusal> {
        let damaged = |cause: &dyn std::fmt::Display| {
            Code::Failed.because(format_args!("the table's notes are damaged: {cause}"))
        };
        let notes: Notes = serde_json::from_str(notes).map_err(|error| damaged(&error))?;
        if !notes.fit(table.players().len(), table.events().len()) {
            return Err(damaged(&"they name a seat or a move that the game does not have"));
        }
        let mut session = Self::with_notes(table, notes);
        session.drop_request_to_redo();
        Ok(session)
    }

    /// Tells a session that was just made or restored the time, if that does not count from zero.
    /// A clock that was running has gone on, so the caller's time must stand still whenever nobody
    /// can reach the table. At one screen it goes on from where it stopped.
    pub fn open_at(&mut self, now: Duration) {
        self.opened = now;
        self.pacer.start_round(now);
        if self.is_at_one_screen() {
            self.restart_clock(now);
        }
    }

    /// This hosted session for people who share one screen, with [`SCREEN`] as its host. They take
    /// its open seats, under the record's names or else the seats'.
    #[doc(hidden)]
    #[must_use]
    pub fn into_one_screen(mut self) -> Self {
        if self.notes.by_link {
            return Self { connections: vec![SCREEN.to_owned()], ..self };
        }
        for seat in self.table.people().iter() {
            if self.notes.person(seat).is_none() {
                let of_seat = || capitalize(self.table.game().seat_name(seat));
                let name = self.table.person_name(seat).map_or_else(of_seat, str::to_owned);
                let person = Person { seat: seat.index(), id: SCREEN.to_owned(), name, since: 0 };
                self.notes_mut().people.push(person);
            }
        }
        self.keyboard = Some(Keyboard::default());
        self.pass_keyboard();
        self
    }

    pub(crate) fn with_notes(table: Table, notes: Notes) -> Self {
        Self {
            asked_since: vec![table.ply() + notes.ply_offset; table.players().len()],
            steps_up: false,
            first_people: table.rematch(0).people(),
            table,
            notes: Arc::new(notes),
            keyboard: None,
            pacer: Pacer::new(Pace::Timed),
            undone: Vec::new(),
            hinted: Seats::NONE,
            unasked_passes: BTreeSet::new(),
            connections: Vec::new(),
            preferences: BTreeMap::new(),
            left_at: BTreeMap::new(),
            opened: Duration::ZERO,
            records_clock: false,
            revision: Revision::default(),
        }
    }

    /// The game so far, to be saved. It hides nothing: show people their [`State`](crate::State).
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What a hosted session must store beside the table's record, as JSON: who sits where, a
    /// take-back that waits, and what keeps its plies from repeating.
    pub fn notes(&self) -> String {
        // Strings, numbers and lists of them always serialise.
        serde_json::to_string(&*self.notes).unwrap_or_default()
    }

    /// The present moment, by which to tell later what must be stored or shown.
    pub fn revision(&self) -> Revision {
        Revision { events: self.table.events().len(), ..self.revision }
    }

    pub(crate) fn notes_mut(&mut self) -> &mut Notes {
        self.revision.notes += 1;
        Arc::make_mut(&mut self.notes)
    }

    pub(crate) fn ply(&self) -> usize {
        self.table.ply() + self.notes.ply_offset
    }

    pub(crate) fn all_seats(&self) -> Seats {
        Seats::first_n(self.table.players().len())
    }

    pub(crate) fn is_at_one_screen(&self) -> bool {
        self.keyboard.is_some()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.outcome().is_some()
    }

    /// Whether play is held up until people take the open seats, or come to a rematch.
    pub(crate) fn is_waiting(&self) -> bool {
        let is_missed =
            |seat| self.notes.person(seat).is_none_or(|it| self.notes.invited.contains(&it.id));
        !self.is_over() && self.table.people().iter().any(is_missed)
    }

    pub(crate) fn hides_something(&self) -> bool {
        self.table.game().info().hidden_information
    }

    pub(crate) fn check_room(&self) -> Result<(), Refusal> {
        Code::Full.unless(
            self.is_at_one_screen() || self.table.events().len() < limits::EVENTS_PER_TABLE,
            "this game is too long for the server; download its record and go on in the launcher",
        )
    }

    /// Adds an event to the table.
    pub(crate) fn act(&mut self, action: Action, now: Duration) -> Result<(), Refusal> {
        // Time runs out at a full table too.
        if !matches!(action, Action::Forfeit(..)) {
            self.check_room()?;
        }
        let awaited = self.table.awaited();
        let questions = self.questions_beside(&action);
        let moves_notes = matches!(action, Action::Move(_)) && self.table.has_lines_ahead();
        self.table.act(action.clone())?;
        self.revision.notes_moved += u64::from(moves_notes);
        match action {
            // Bots do not read talk, and nobody may stall them with it.
            Action::Say(..) => {
                self.pass_keyboard();
                return Ok(());
            }
            Action::Offer(offer) => {
                self.pacer.waive_offers = self.pacer.waive_offers.without(offer.to);
            }
            Action::Move(_) => {
                let mover = self.table.events().last().and_then(|event| event.actor().seat());
                self.wind_clock(mover, now);
                self.note_move(mover, now);
                self.unasked_passes.remove(&(self.table.ply() - 1));
                let still_asked = |(seat, question): (Seat, String)| {
                    (self.question(seat) == Some(question)).then_some(seat)
                };
                self.moved(questions.into_iter().filter_map(still_asked).collect());
            }
            _ => {}
        }
        if self.table.awaited() != awaited {
            self.pacer.start_turn(self.table.awaited(), self.table.people());
        }
        self.undone.clear();
        self.changed(now);
        Ok(())
    }

    /// Notes that the position is another, except to the seats that are `still_asked` the same.
    pub(crate) fn moved(&mut self, still_asked: Seats) {
        for seat in (self.all_seats() - still_asked).iter() {
            self.asked_since[seat.index()] = self.ply();
        }
        self.hinted = Seats::NONE;
    }

    /// Lets go of all that rested on the table as it was.
    pub(crate) fn changed(&mut self, now: Duration) {
        self.forget_requests();
        self.read_clock(now);
        self.pacer.start_round(now);
        self.pass_keyboard();
    }

    /// Drops the request to take back, and what is known of those that were refused.
    pub(crate) fn forget_requests(&mut self) {
        if self.notes.take_back.is_some() || !self.notes.asked_in_vain.is_empty() {
            let notes = self.notes_mut();
            (notes.take_back, notes.asked_in_vain) = (None, Vec::new());
        }
    }

    fn pass_keyboard(&mut self) {
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.follow(&self.table);
        }
    }

    /// If this is the move of one of several awaited seats, what each of the others is being asked.
    fn questions_beside(&self, action: &Action) -> Vec<(Seat, String)> {
        let awaited = self.table.awaited();
        let Action::Move(mv) = action else { return Vec::new() };
        match self.table.game().actor(mv) {
            Ok(Actor::Seat(mover)) if awaited.contains(mover) => {
                let others = awaited.without(mover).iter();
                others.filter_map(|seat| Some((seat, self.question(seat)?))).collect()
            }
            _ => Vec::new(),
        }
    }

    fn question(&self, seat: Seat) -> Option<String> {
        self.table.awaited().contains(seat).then(|| self.table.game().menu(seat, &[]).question)
    }
}
