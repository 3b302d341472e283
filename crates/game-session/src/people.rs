//! Who is here, and which seat each person sees and acts for.

use crate::limits;
use crate::preferences::{Chosen, Preferences};
use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_core::{MoveError, Seat, Seats, Viewer};
use std::time::Duration;

impl Session {
    /// Counts one more connection of this person's, until [`Session::disconnect`]. People at one
    /// screen need neither. A rematch among people begins when they have all connected.
    ///
    /// # Errors
    /// If the person has too many, or would be one spectator too many.
    pub fn connect(&mut self, person: &str) -> Result<(), Refusal> {
        let own = self.connections.iter().filter(|other| *other == person).count();
        Code::Full
            .unless(own < limits::CONNECTIONS_PER_PERSON, "you have this table open too often")?;
        Code::Full.unless(
            self.knows(person) || self.spectators() < limits::SPECTATORS_PER_TABLE,
            "this table has no room for another spectator",
        )?;
        self.connections.push(person.to_owned());
        if self.notes.invited.iter().any(|invited| invited == person) {
            self.notes_mut().invited.retain(|invited| invited != person);
        }
        self.revision.passing += 1;
        Ok(())
    }

    /// Ends one of the person's connections.
    pub fn disconnect(&mut self, person: &str, now: Duration) {
        if let Some(index) = self.connections.iter().position(|other| other == person) {
            self.connections.swap_remove(index);
            self.revision.passing += 1;
        }
        if self.knows(person) {
            self.left_at.insert(person.to_owned(), now);
        } else if !self.is_present(person) {
            self.preferences.remove(person);
        }
    }

    /// Whether this is the host or someone with a seat, and no mere spectator.
    pub fn knows(&self, person: &str) -> bool {
        person == self.notes.host || !self.seats_of(person).is_empty()
    }

    /// Whom the person's views and story are made for. While seats can still be swapped, or a
    /// screen is being handed over, nobody sees what is private to a seat.
    pub fn viewer(&self, person: &str) -> Viewer {
        let is_veiled = self.is_waiting() || self.hand_over().is_some();
        self.seat_of(person).filter(|_| !is_veiled).map_or(Viewer::Spectator, Viewer::Seat)
    }

    pub(crate) fn is_present(&self, person: &str) -> bool {
        self.is_at_one_screen() || self.connections.iter().any(|other| other == person)
    }

    pub(crate) fn spectators(&self) -> usize {
        self.connections.iter().filter(|person| !self.knows(person)).count()
    }

    /// The person's seats, also those that a bot is playing.
    pub(crate) fn seats_of(&self, person: &str) -> Seats {
        let own = self.notes.people.iter().filter(|other| other.id == person);
        own.map(|person| Seat::new(person.seat)).collect()
    }

    /// The seats that the person plays.
    pub(crate) fn played_seats(&self, person: &str) -> Seats {
        self.seats_of(person) & self.table.people()
    }

    /// The person's seat, or at one screen the seat that has the keyboard.
    pub(crate) fn seat_of(&self, person: &str) -> Option<Seat> {
        let seats = self.seats_of(person);
        self.keyboard.map_or(seats.first(), |it| it.seat.filter(|&seat| seats.contains(seat)))
    }

    pub(crate) fn hand_over(&self) -> Option<Seat> {
        self.keyboard?.hand_over(&self.table)
    }

    /// The seat that this person has, provided that no bot is playing it.
    pub(crate) fn own_seat(&self, person: &str) -> Result<Seat, Refusal> {
        let seat = self.seat_of(person).filter(|&seat| self.table.people().contains(seat));
        seat.ok_or_else(|| {
            Code::Forbidden.because(match self.is_at_one_screen() {
                true => "no person has the keyboard now",
                false => "you are not playing a seat at this table",
            })
        })
    }

    /// The person's own seat, provided that the game is under way.
    pub(crate) fn playing_seat(&self, person: &str) -> Result<Seat, Refusal> {
        let seat = self.own_seat(person)?;
        Code::Illegal.unless(!self.is_over(), MoveError::GameOver)?;
        Code::Illegal.unless(!self.is_waiting(), "play starts when every seat is taken")?;
        Code::Forbidden.unless(self.hand_over().is_none(), "the screen is being handed over")?;
        Ok(seat)
    }

    /// Whether anyone plays who is not at this person's screen.
    pub(crate) fn has_company(&self, person: &str) -> bool {
        !(self.table.people() - self.seats_of(person)).is_empty()
    }

    pub(crate) fn preferences_of(&self, person: &str) -> Preferences {
        let chosen = self.preferences.get(person).copied().unwrap_or_default();
        chosen.in_force(self.table.people().len())
    }

    pub(crate) fn prefer(&mut self, person: &str, chosen: Chosen) {
        let entry = self.preferences.entry(person.to_owned()).or_default();
        *entry = chosen.or(*entry);
        self.revision.passing += 1;
    }
}
