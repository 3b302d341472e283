//! Starting a session from what a person sent, and the next one after it.

use crate::limits;
use crate::notes::{Notes, Person};
use crate::refusal::{Code, Refusal, bad_request};
use crate::seating::{NO_ENGINES, check_no_model_file, read_player};
use crate::session::Session;
use game_core::{Seat, capitalize};
use game_table::{Player, Table};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

/// A form for a new table, as the web interface has it. It is made through serde.
#[derive(Clone, Debug, Deserialize)]
pub struct NewTable {
    game: String,
    #[serde(default)]
    options: BTreeMap<String, String>,
    players: Option<Vec<String>>,
    seat: Option<usize>,
    #[serde(default)]
    name: String,
}

impl Session {
    /// A [hosted](Self::hosted) session for a new game.
    ///
    /// # Errors
    /// If the form names an unknown game, option or seat, or a player that cannot be seated.
    pub fn set_up(form: NewTable, host: &str, seed: u64) -> Result<Self, Refusal> {
        let kind = game_registry::find(&form.game).map_err(bad_request)?;
        let options: Vec<(String, String)> = form.options.into_iter().collect();
        let game = kind.set_up(&options, None).map_err(bad_request)?;
        let count = game.seats().len();
        let players = match form.players {
            Some(names) => names.iter().map(|name| read_player(name)).collect::<Result<_, _>>()?,
            None => vec![Player::Human; count],
        };
        Code::BadRequest
            .unless(players.len() == count, format_args!("this game needs {count} players"))?;
        let mut session =
            Self::hosted(Table::seating(game, players, seed).map_err(bad_request)?, host);
        if let Some(seat) = form.seat {
            session.sit(host, seat, &form.name, Duration::ZERO)?;
        }
        Ok(session)
    }

    /// A [hosted](Self::hosted) session that goes on from a record. Its sender could foresee chance
    /// by the record's seed, so an unfinished game gets this `seed` instead.
    ///
    /// # Errors
    /// If the record cannot be read, is too long, or seats a program.
    pub fn from_upload(record: &[u8], host: &str, seed: u64) -> Result<Self, Refusal> {
        let mut table = Table::from_record(record).map_err(bad_request)?;
        Code::BadRequest.unless(table.untrusted_engines().is_empty(), NO_ENGINES)?;
        table.players().iter().try_for_each(check_no_model_file)?;
        Code::TooLarge.unless(
            table.events().len() <= limits::EVENTS_PER_TABLE,
            format_args!("a table holds at most {} events", limits::EVENTS_PER_TABLE),
        )?;
        if table.outcome().is_none() {
            table.reseed(seed);
        }
        let notes = Notes { host: host.to_owned(), uploaded: true, ..Notes::default() };
        Ok(Self::with_notes(table, notes))
    }

    /// A seat's bot at its next level, if a person has beaten it.
    fn stepped_up(&self, seat: Seat) -> Option<game_search::Settings> {
        let (winners, Player::Computer(bot)) =
            (self.table.outcome()?.winners(), &self.table.players()[seat.index()])
        else {
            return None;
        };
        let is_beaten = !winners.contains(seat) && !(winners & self.table.people()).is_empty();
        bot.at_next_level().filter(|_| is_beaten)
    }

    /// The highest level that [`Request::NextLevel`](crate::Request::NextLevel) would bring, if any.
    pub(crate) fn next_level(&self) -> Option<u8> {
        self.all_seats().iter().filter_map(|seat| self.stepped_up(seat)?.level()).max()
    }

    /// The same game and company afresh, with everyone one seat further on.
    ///
    /// # Errors
    /// If a player cannot be seated again.
    pub fn rematch(&self, seed: u64) -> Result<Self, Refusal> {
        let player = |seat: Seat| match self.notes.person(seat) {
            Some(_) => Player::Human,
            // A program that only a file named must not become trusted by sitting down again.
            None if self.table.untrusted_engines().contains(seat) => Player::default(),
            None => match self.stepped_up(seat).filter(|_| self.steps_up) {
                Some(stronger) => Player::Computer(stronger),
                None => self.table.players()[seat.index()].clone(),
            },
        };
        let mut players: Vec<Player> = self.all_seats().iter().map(player).collect();
        players.rotate_right(1);
        let table =
            Table::seating(self.table.start().clone(), players, seed).map_err(bad_request)?;
        let mut next = match self.keyboard {
            Some(_) => Self::at_one_screen(table, self.pacer.pace),
            None => Self::hosted(table, &self.notes.host),
        };
        let people = self.notes.people.iter().map(|person| self.one_seat_on(person)).collect();
        let (host, uploaded) = (self.notes.host.clone(), self.notes.uploaded);
        let seats = self.all_seats().len();
        let seated_by = self
            .notes
            .seated_by
            .iter()
            .map(|(seat, id)| (seat.wrapping_add(1) % seats, id.clone()))
            .collect();
        next.notes = Arc::new(Notes { host, uploaded, people, seated_by, ..Notes::default() });
        next.preferences.clone_from(&self.preferences);
        Ok(next)
    }

    /// Tells everyone under which `id` the [rematch](Self::rematch) is kept.
    pub fn announce_rematch(&mut self, id: &str) {
        self.notes_mut().rematch = Some(id.to_owned());
    }

    /// Someone who went by their seat's name goes by the new seat's.
    fn one_seat_on(&self, person: &Person) -> Person {
        let seats = self.table.game().seats();
        let seat = (person.seat + 1) % seats.len();
        let name = match person.name.eq_ignore_ascii_case(seats[person.seat].name) {
            true => capitalize(seats[seat].name),
            false => person.name.clone(),
        };
        Person { seat, id: person.id.clone(), name, since: 0 }
    }
}
