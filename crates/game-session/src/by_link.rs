//! A game for two in which each has a table of their own, and sends the other their moves.

use crate::notes::{Notes, Person};
use crate::refusal::{Code, Refusal, bad_request};
use crate::session::{SCREEN, Session};
use game_core::{Actor, Seat, capitalize};
use game_table::{Action, Event, Table, fresh_seed};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The person who is never at this table.
const CORRESPONDENT: &str = "correspondent";

/// The game so far, as one player sends it to the other. Links hold it, so this is a stored format.
#[doc(hidden)]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Letter {
    /// The same at both ends.
    pub table: String,
    /// The seat of whoever gets it.
    to: usize,
    record: String,
}

fn refuse_unless(holds: bool, cause: impl std::fmt::Display) -> Result<(), Refusal> {
    Code::Illegal.unless(holds, cause)
}

impl Letter {
    fn read(&self) -> Result<(Table, Seat), Refusal> {
        let table = Table::from_record(&self.record).map_err(bad_request)?;
        check_fit(&table)?;
        let is_plain = |event: &Event| {
            matches!(event.action(), Action::Move(_) | Action::Say(..) | Action::Resign(_))
        };
        Code::BadRequest.unless(
            self.to < 2 && table.events().iter().all(is_plain),
            "this link holds something other than moves, talk and a resignation",
        )?;
        Ok((table, Seat::new(self.to)))
    }
}

fn check_fit(table: &Table) -> Result<(), Refusal> {
    Code::BadRequest.unless(
        table.players().len() == 2
            && table.people().len() == 2
            && !table.game().info().hidden_information,
        "only two people can play by link, and only a game in which nothing is hidden",
    )
}

fn plays(table: &Table) -> impl Iterator<Item = &Event> {
    table.events().iter().filter(|event| event.action().is_play())
}

impl Session {
    /// The table of the person at this screen, who has `seat`.
    pub(crate) fn by_link(table: Table, seat: Seat, name: &str) -> Result<Self, Refusal> {
        check_fit(&table)?;
        let person = |seat: Seat, id: &str, name: Option<&str>| {
            let name = name.filter(|name| !name.is_empty()).map(game_table::plain_text);
            let name = name.unwrap_or_else(|| capitalize(table.game().seat_name(seat)));
            let name = name.chars().take(crate::limits::NAME_CHARACTERS).collect();
            Person { seat: seat.index(), id: id.to_owned(), name, since: 0 }
        };
        let people = vec![
            person(seat, SCREEN, table.person_name(seat).or(Some(name))),
            person(seat.other(), CORRESPONDENT, table.person_name(seat.other())),
        ];
        let notes = Notes { host: SCREEN.to_owned(), people, by_link: true, ..Notes::default() };
        Ok(Self::with_notes(table, notes))
    }

    /// What to send to the other player, in a game by link that is kept under this id.
    #[doc(hidden)]
    pub fn letter(&self, table: &str) -> Result<Letter, Refusal> {
        let to = self.seats_of(CORRESPONDENT).first();
        let to = to.ok_or_else(|| Code::Illegal.because("this game is not played by link"))?;
        Ok(Letter { table: table.to_owned(), to: to.index(), record: self.public_record()? })
    }

    /// A table for the first letter of a game, whose reader goes by `name`.
    #[doc(hidden)]
    pub fn from_letter(letter: &Letter, name: &str) -> Result<Self, Refusal> {
        let (mut table, seat) = letter.read()?;
        table.reseed(fresh_seed());
        Self::by_link(table, seat, name)
    }

    /// Adds what is new in a letter.
    ///
    /// # Errors
    /// With the reason, if it does not continue this game. The session is then unchanged.
    #[doc(hidden)]
    pub fn receive(&mut self, letter: &Letter) -> Result<(), Refusal> {
        let (theirs, seat) = letter.read()?;
        self.check_continued(&theirs, seat)?;
        let is_their_talk =
            |event: &&Event| matches!(event.action(), Action::Say(by, _) if *by != seat);
        let mut plays_known = plays(&self.table).count();
        let mut talk_known = self.table.events().iter().filter(is_their_talk).count();
        let mut next = self.clone();
        for event in theirs.events() {
            let known = match event.action().is_play() {
                true => &mut plays_known,
                false if is_their_talk(&event) => &mut talk_known,
                false => continue,
            };
            if let Some(fewer) = known.checked_sub(1) {
                *known = fewer;
                continue;
            }
            refuse_unless(
                event.actor() != Actor::Seat(seat),
                format_args!(
                    "this link has you play {}, which you have not done here",
                    self.told(event)
                ),
            )?;
            next.act(event.action().clone(), Duration::ZERO)?;
        }
        if let Some(name) = theirs.person_name(seat.other()) {
            let sender = next.notes_mut().people.iter_mut().filter(|it| it.id == CORRESPONDENT);
            sender.for_each(|it| {
                it.name = name.chars().take(crate::limits::NAME_CHARACTERS).collect()
            });
        }
        *self = next;
        Ok(())
    }

    fn check_continued(&self, theirs: &Table, seat: Seat) -> Result<(), Refusal> {
        let start = |table: &Table| {
            (table.start().info().name, table.start().options(), table.start().position_text())
        };
        refuse_unless(
            self.notes.by_link && start(theirs) == start(&self.table),
            "this link is of another game than the one that you have under its name",
        )?;
        refuse_unless(
            self.seats_of(SCREEN).contains(seat),
            "this is a link that you made, for the other player to open",
        )?;
        let differs = |(own, other): &(&Event, &Event)| self.told(own) != self.told(other);
        if let Some((own, other)) = plays(&self.table).zip(plays(theirs)).find(differs) {
            let (own, other) = (self.told(own), self.told(other));
            return refuse_unless(
                false,
                format_args!("this link has {other} where your game has {own}"),
            );
        }
        match plays(&self.table).nth(plays(theirs).count()) {
            Some(next) => refuse_unless(
                false,
                format_args!(
                    "this link is an old one: your game has gone on with {}",
                    self.told(next)
                ),
            ),
            None => Ok(()),
        }
    }

    fn told(&self, event: &Event) -> String {
        match (event.move_text(), event.actor().seat()) {
            (Some(text), _) => format!("{text} as move {}", event.ply() + 1),
            (None, seat) => {
                format!(
                    "a resignation by {}",
                    seat.map_or("", |it| self.table.game().seat_name(it))
                )
            }
        }
    }
}
