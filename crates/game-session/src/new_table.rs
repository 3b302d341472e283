//! Starting a session from what a person sent.

use crate::clock::Clock;
use crate::limits;
use crate::notes::Notes;
use crate::refusal::{Code, Refusal, bad_request};
use crate::seating::{NO_ENGINES, check_no_model_file, read_player};
use crate::session::Session;
use crate::time_control::TimeControl;
use game_core::Seat;
use game_table::{Player, Table};
use serde::Deserialize;
use std::collections::BTreeMap;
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
    clock: Option<TimeControl>,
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
        session.notes_mut().clock = form.clock.map(|control| Clock::new(control, count));
        Ok(session)
    }

    /// The same for a game by link, whose maker has the form's seat.
    ///
    /// # Errors
    /// Also unless two people play, with nothing hidden and no clock.
    #[doc(hidden)]
    pub fn set_up_by_link(form: NewTable, seed: u64) -> Result<Self, Refusal> {
        Code::BadRequest.unless(form.clock.is_none(), "a game by link can have no clock")?;
        let seat = form.seat.ok_or_else(|| bad_request("one of the seats must be yours"))?;
        let name = form.name.clone();
        Self::by_link(Self::set_up(form, crate::SCREEN, seed)?.table, Seat::new(seat), &name)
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
}
