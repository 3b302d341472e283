//! Sitting down, standing up, and handing a seat over.

use crate::keyboard::Keyboard;
use crate::limits;
use crate::notes::Person;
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
        self.moved_at = now;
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
        let (seat, player) = (self.seat_at(index)?, read_player(player)?);
        Code::Illegal.unless(!self.is_over(), MoveError::GameOver)?;
        self.check_assigner(person, seat, now)?;
        let opens = player == Player::Human && !self.is_at_one_screen();
        Code::Forbidden.unless(
            !opens || self.is_waiting() || !self.hides_something(),
            "a newcomer would see what this seat hides, so only a bot can take it",
        )?;
        let (before, was_for_people) =
            (self.table.events().len(), self.table.people().contains(seat));
        if self.table.players()[index] != player {
            self.act(Action::Replace(seat, player), now)?;
        }
        if opens && was_for_people {
            self.open_seat(seat, now);
        } else if opens {
            self.notes_mut().vacate(seat, before);
        } else if self.is_at_one_screen() && self.notes.person(seat).is_none() {
            let newcomer =
                Person { seat: index, id: person.to_owned(), name: String::new(), since: before };
            let joins = self.table.people().contains(seat);
            self.notes_mut().people.extend(joins.then_some(newcomer));
        }
        Ok(())
    }

    /// The seats that the person may hand over, now or once they have kept the table waiting.
    pub(crate) fn assignable_seats(&self, person: &str) -> Seats {
        let is_open_to = |&seat: &Seat| self.check_assigner(person, seat, Duration::MAX).is_ok();
        let seats =
            if self.knows(person) && !self.is_over() { self.all_seats() } else { Seats::NONE };
        seats.iter().filter(is_open_to).collect()
    }

    /// Any player may hand over a seat that another has abandoned. All other seats are the host's
    /// affair, unless the host is away.
    fn check_assigner(&self, person: &str, seat: Seat, now: Duration) -> Result<(), Refusal> {
        let sitter = self.notes.person(seat).filter(|_| self.table.people().contains(seat));
        let Some(other) = sitter.filter(|sitter| sitter.id != person) else {
            let host = &self.notes.host;
            return Code::Forbidden.unless(
                person == host || !self.is_present(host),
                "only the host can hand over that seat",
            );
        };
        let keeps_waiting = !self.is_waiting()
            && self.table.awaited().contains(seat)
            && now.saturating_sub(self.moved_at) >= limits::ABANDONED_AFTER;
        Code::Forbidden.unless(
            keeps_waiting || !self.is_present(&other.id),
            format_args!(
                "{} is still here, and has not kept the table waiting for {} minutes",
                other.name,
                limits::ABANDONED_AFTER.as_secs() / 60
            ),
        )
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
