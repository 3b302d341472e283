//! Sitting down, standing up, and handing a seat over.

use crate::keyboard::Keyboard;
use crate::limits;
use crate::notes::{Person, Remark};
use crate::refusal::{Code, Refusal, bad_request};
use crate::session::Session;
use game_core::{MoveError, Seat, Seats};
use game_table::{Action, Player, plain_text};
use std::time::Duration;

pub(crate) const NO_ENGINES: &str =
    "the server starts no programs, so it seats only people and bots";

impl Session {
    pub(crate) fn sit(
        &mut self,
        person: &str,
        index: usize,
        name: &str,
        now: Duration,
    ) -> Result<(), Refusal> {
        let seat = self.seat_at(index)?;
        let (for_people, own) = (self.table.people().contains(seat), self.seats_of(person));
        if own.contains(seat) {
            return if for_people {
                Ok(())
            } else {
                self.check_time_left(seat.into())?;
                self.act(Action::Replace(seat, Player::Human), now)
            };
        }
        Code::Forbidden
            .unless(for_people && self.notes.person(seat).is_none(), "that seat is taken")?;
        Code::Forbidden.unless(own.is_empty(), "you have a seat already")?;
        let name = plain_text(name);
        Code::BadRequest.unless(
            (1..=limits::NAME_CHARACTERS).contains(&name.chars().count()),
            format_args!("a name needs 1 to {} characters", limits::NAME_CHARACTERS),
        )?;
        let seat_name = self.table.game().seat_name(seat);
        let who = if name.eq_ignore_ascii_case(seat_name) { "Someone" } else { &name };
        self.remark_on_seating(seat, format!("{who} takes the seat of {seat_name}."));
        let since = self.table.events().len();
        self.notes_mut().people.push(Person { seat: index, id: person.to_owned(), name, since });
        self.changed(now);
        Ok(())
    }

    pub(crate) fn stand(&mut self, person: &str, now: Duration) -> Result<(), Refusal> {
        let seat = self.own_seat(person)?;
        Code::Illegal.unless(self.is_waiting(), "the game has begun; resign instead")?;
        self.open_seat(seat, now);
        Ok(())
    }

    /// Gives a seat to a bot, or opens it to whoever comes.
    pub(crate) fn assign(
        &mut self,
        person: &str,
        index: usize,
        player: &str,
        now: Duration,
    ) -> Result<(), Refusal> {
        Code::Forbidden
            .unless(self.knows(person), "only the host and the players hand seats over")?;
        let (seat, player) = (self.seat_at(index)?, read_player(player)?.as_in(self.table.game()));
        Code::Illegal.unless(!self.is_over(), MoveError::GameOver)?;
        if player == Player::Human {
            self.check_time_left(seat.into())?;
        }
        let opens = player == Player::Human && !self.is_at_one_screen();
        self.check_assigner(person, seat, opens, now)?;
        Code::Forbidden.unless(
            !opens || self.is_waiting() || !self.hides_something(),
            "a newcomer would see what this seat hides, so only a bot can take it",
        )?;
        let (before, was_for_people) =
            (self.table.events().len(), self.table.people().contains(seat));
        let is_changed = self.table.players()[index] != player;
        if is_changed {
            self.check_room()?;
        }
        let is_taken_away = self.displaced(person, seat, opens).is_some();
        if is_taken_away {
            self.tell_of_taking_away(person, seat, opens);
        }
        if is_changed {
            self.act(Action::Replace(seat, player), now)?;
        }
        self.notes_mut().seated_by.insert(index, person.to_owned());
        if opens && was_for_people && !is_taken_away {
            self.open_seat(seat, now);
        } else if opens {
            self.notes_mut().vacate(seat, before);
            self.changed(now);
        } else if self.is_at_one_screen() && self.notes.person(seat).is_none() {
            let newcomer =
                Person { seat: index, id: person.to_owned(), name: String::new(), since: before };
            let joins = self.table.people().contains(seat);
            self.notes_mut().people.extend(joins.then_some(newcomer));
        }
        Ok(())
    }

    /// The seats that the person may hand over, now or once their people have been away long enough.
    pub(crate) fn assignable_seats(&self, person: &str) -> Seats {
        let is_open_to =
            |&seat: &Seat| self.check_assigner(person, seat, false, Duration::MAX).is_ok();
        let seats =
            if self.knows(person) && !self.is_over() { self.all_seats() } else { Seats::NONE };
        seats.iter().filter(is_open_to).collect()
    }

    /// The other person who would stop playing the seat, or if it `opens`, lose their claim to it.
    fn displaced(&self, person: &str, seat: Seat, opens: bool) -> Option<&Person> {
        let is_affected = opens || self.table.people().contains(seat);
        self.notes.person(seat).filter(|other| is_affected && other.id != person)
    }

    /// Any player may hand over a seat that another has abandoned. All other seats are the host's
    /// affair, unless the host is away.
    fn check_assigner(
        &self,
        person: &str,
        seat: Seat,
        opens: bool,
        now: Duration,
    ) -> Result<(), Refusal> {
        Code::Forbidden
            .unless(!self.notes.by_link, "in a game by link the seats stay as they are")?;
        let Some(other) = self.displaced(person, seat, opens) else {
            let host = &self.notes.host;
            return Code::Forbidden.unless(
                person == host || !self.is_present(host),
                "only the host can hand over that seat",
            );
        };
        self.check_abandoned(other, now)
    }

    fn tell_of_taking_away(&mut self, person: &str, seat: Seat, opens: bool) {
        let verb = if opens { "open" } else { "give" };
        let subject = match self.seats_of(person).first() {
            Some(own) => self.does(own, verb),
            None => format!("The host {verb}s"),
        };
        let (other, whither) = (self.called(seat), if opens { "" } else { ", to a bot" });
        let words = format!("{subject} the seat of {other}, who is away{whither}.");
        let (after, seat) = (self.table.events().len(), seat.index());
        self.notes_mut().add_remark(Remark { after, about_seating: true, seat, to: None, words });
    }

    fn open_seat(&mut self, seat: Seat, now: Duration) {
        if self.notes.person(seat).is_some() {
            let words = format!("{} the seat, which is now open.", self.does(seat, "leave"));
            self.remark_on_seating(seat, words);
            let events = self.table.events().len();
            self.notes_mut().vacate(seat, events);
            self.changed(now);
        }
    }

    pub(crate) fn act_as(&mut self, person: &str, index: usize) -> Result<(), Refusal> {
        let seat = self.seat_at(index)?;
        let is_theirs = self.played_seats(person).contains(seat);
        let keyboard = self.keyboard_of(person)?;
        Code::Forbidden.unless(is_theirs, "a computer has that seat")?;
        keyboard.give_to(Some(seat));
        self.revision.passing += 1;
        Ok(())
    }

    pub(crate) fn reveal(&mut self, person: &str) -> Result<(), Refusal> {
        self.keyboard_of(person)?.revealed = true;
        self.revision.passing += 1;
        Ok(())
    }

    pub(crate) fn keyboard_of(&mut self, person: &str) -> Result<&mut Keyboard, Refusal> {
        let keyboard = self.keyboard.as_mut().filter(|_| person == self.notes.host);
        keyboard.ok_or_else(|| Code::Forbidden.because("that is for people who share one screen"))
    }

    fn seat_at(&self, index: usize) -> Result<Seat, Refusal> {
        Code::BadRequest
            .unless(index < self.table.players().len(), "this game has no such seat")?;
        Ok(Seat::new(index))
    }
}

pub(crate) fn read_player(text: &str) -> Result<Player, Refusal> {
    let player = text.parse().map_err(bad_request)?;
    Code::BadRequest.unless(matches!(player, Player::Human | Player::Computer(_)), NO_ENGINES)?;
    check_no_model_file(&player).map(|()| player)
}

pub(crate) fn check_no_model_file(player: &Player) -> Result<(), Refusal> {
    let names_file = matches!(player, Player::Computer(bot) if bot.model_file().is_some());
    Code::BadRequest.unless(!names_file, "the server opens no files, so it seats no bot:model=FILE")
}
