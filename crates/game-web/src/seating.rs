//! Starting a table, and who may sit where.

use crate::limits;
use crate::refusal::{Code, Refusal, bad_request};
use crate::secret::Key;
use crate::sitting::{Person, Sitting};
use crate::wire::NewTable;
use game_core::Seat;
use game_table::{Action, Player, Table, fresh_seed, plain_text};

const NO_ENGINES: &str = "the server starts no programs, so it seats no ugi: player";

impl Sitting {
    pub(crate) fn set_up(request: NewTable, host: Key) -> Result<Self, Refusal> {
        let kind = game_registry::find(&request.game).map_err(bad_request)?;
        let options: Vec<(String, String)> = request.options.into_iter().collect();
        let game = kind.set_up(&options, None).map_err(bad_request)?;
        let count = game.seats().len();
        let players = match request.players {
            Some(names) => names.iter().map(|name| read_player(name)).collect::<Result<_, _>>()?,
            None => vec![Player::Human; count],
        };
        Code::BadRequest
            .unless(players.len() == count, format_args!("this game needs {count} players"))?;
        let table = Table::seating(game, players, fresh_seed()).map_err(bad_request)?;
        let mut sitting = Self::new(table, host);
        if let Some(seat) = request.seat {
            sitting.sit(host, seat, &request.name)?;
        }
        Ok(sitting)
    }

    pub(crate) fn from_upload(record: &[u8], host: Key) -> Result<Self, Refusal> {
        let sent = Table::from_record(record).map_err(bad_request)?;
        Code::BadRequest.unless(sent.untrusted_engines().is_empty(), NO_ENGINES)?;
        Code::TooLarge.unless(
            sent.events().len() <= limits::EVENTS_PER_TABLE,
            format_args!("a table holds at most {} events", limits::EVENTS_PER_TABLE),
        )?;
        // The sender knows the seed, and could foresee chance by it.
        let table = match sent.outcome() {
            Some(_) => sent,
            None => Table::from_record(record_without_seed(&sent)).map_err(bad_request)?,
        };
        Ok(Self { uploaded: true, ..Self::new(table, host) })
    }

    /// The same game and company afresh, with everyone one seat further on.
    pub(crate) fn next_game(&self, key: Key) -> Result<Self, Refusal> {
        Code::Forbidden.unless(self.belongs(key), "only the players can ask for a rematch")?;
        Code::Illegal.unless(self.is_over(), "this game has not ended")?;
        let mut people = self.people.clone();
        let mut players = self.table.players().to_vec();
        for (player, _) in players.iter_mut().zip(&people).filter(|(_, person)| person.is_some()) {
            *player = Player::Human;
        }
        people.rotate_right(1);
        players.rotate_right(1);
        let table = Table::seating(self.table.start().clone(), players, fresh_seed());
        let fresh = Self::new(table.map_err(bad_request)?, self.host);
        Ok(Self { people, uploaded: self.uploaded, ..fresh })
    }

    /// Whether this is the host or someone with a seat, and no mere spectator.
    pub(crate) fn belongs(&self, key: Key) -> bool {
        key == self.host || self.seat_of(key).is_some()
    }

    /// Takes an open seat, or takes one's own back from a bot.
    pub(crate) fn sit(&mut self, key: Key, index: usize, name: &str) -> Result<(), Refusal> {
        let seat = self.seat_at(index)?;
        let for_people = self.table.people().contains(seat);
        let own = self.seat_of(key);
        if own == Some(seat) {
            return if for_people {
                Ok(())
            } else {
                self.act(Action::Replace(seat, Player::Human))
            };
        }
        Code::Forbidden.unless(for_people && self.person(seat).is_none(), "that seat is taken")?;
        Code::Forbidden.unless(own.is_none(), "you have a seat already")?;
        let name = plain_text(name);
        Code::BadRequest.unless(
            (1..=limits::NAME_CHARACTERS).contains(&name.chars().count()),
            format_args!("a name needs 1 to {} characters", limits::NAME_CHARACTERS),
        )?;
        self.people[index] = Some(Person { name, key });
        Ok(())
    }

    pub(crate) fn stand(&mut self, key: Key) -> Result<(), Refusal> {
        let seat = self.own_seat(key)?;
        Code::Illegal.unless(self.is_waiting(), "the game has begun; resign instead")?;
        self.people[seat.index()] = None;
        Ok(())
    }

    /// The host gives a seat to a bot, or opens it to whoever comes.
    pub(crate) fn assign(
        &mut self,
        key: Key,
        index: usize,
        player: &str,
        has_abandoned: impl Fn(Seat, Key) -> bool,
    ) -> Result<(), Refusal> {
        Code::Forbidden.unless(key == self.host, "only the host can hand over a seat")?;
        let (seat, player) = (self.seat_at(index)?, read_player(player)?);
        Code::Illegal.unless(!self.is_over(), game_core::MoveError::GameOver)?;
        let sitter = self.person(seat).filter(|_| self.table.people().contains(seat));
        if let Some(person) = sitter.filter(|person| person.key != key) {
            Code::Forbidden.unless(
                has_abandoned(seat, person.key),
                format_args!(
                    "{} is still here, and has not kept the table waiting for {} minutes",
                    person.name,
                    limits::ABANDONED_AFTER.as_secs() / 60
                ),
            )?;
        }
        if player == Player::Human {
            Code::Forbidden.unless(
                self.is_waiting() || !self.hides_something(),
                "a newcomer would see what this seat hides, so only a bot can take it",
            )?;
            self.people[index] = None;
        }
        if self.table.players()[index] == player {
            return Ok(());
        }
        self.act(Action::Replace(seat, player))
    }

    fn seat_at(&self, index: usize) -> Result<Seat, Refusal> {
        Code::BadRequest.unless(index < self.people.len(), "this game has no such seat")?;
        Ok(Seat::new(index))
    }
}

fn read_player(text: &str) -> Result<Player, Refusal> {
    let player = text.parse().map_err(bad_request)?;
    Code::BadRequest.unless(matches!(player, Player::Human | Player::Computer(_)), NO_ENGINES)?;
    Ok(player)
}

pub(crate) fn record_without_seed(table: &Table) -> String {
    table.record().replacen(&format!("\nSeed: {}\n", table.seed()), "\n", 1)
}
