//! A table with the people at it, and what a seated person may do there.

use crate::limits;
use crate::refusal::{Code, Refusal};
use crate::secret::Key;
use game_core::{Answer, MoveError, Seat, Viewer};
use game_table::{Action, Event, Picker, Table};

/// All that is stored of a table.
#[derive(Clone)]
pub(crate) struct Sitting {
    pub(crate) table: Table,
    /// By seat. Someone whose seat a bot is playing is still here, and may take it back.
    pub(crate) people: Vec<Option<Person>>,
    pub(crate) host: Key,
    /// Whether it began as a record, whose sender may therefore know what the game hides.
    pub(crate) uploaded: bool,
    /// The id of the table that follows this one.
    pub(crate) rematch: Option<String>,
}

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Person {
    pub(crate) name: String,
    pub(crate) key: Key,
}

impl Sitting {
    /// A table at which nobody has sat down yet.
    pub(crate) fn new(table: Table, host: Key) -> Self {
        let people = vec![None; table.players().len()];
        Self { table, people, host, uploaded: false, rematch: None }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.table.outcome().is_some()
    }

    /// Whether play is held up until people take the open seats.
    pub(crate) fn is_waiting(&self) -> bool {
        !self.is_over() && self.table.people().iter().any(|seat| self.person(seat).is_none())
    }

    pub(crate) fn hides_something(&self) -> bool {
        self.table.game().info().hidden_information
    }

    pub(crate) fn offers_record(&self) -> bool {
        self.is_over() || !self.hides_something()
    }

    pub(crate) fn person(&self, seat: Seat) -> Option<&Person> {
        self.people[seat.index()].as_ref()
    }

    pub(crate) fn seat_of(&self, key: Key) -> Option<Seat> {
        let is_theirs = |person: &Option<Person>| person.as_ref().is_some_and(|one| one.key == key);
        self.people.iter().position(is_theirs).map(Seat::new)
    }

    /// While seats can still be swapped, nobody sees what is private to one.
    pub(crate) fn viewer(&self, key: Key) -> Viewer {
        self.seat_of(key).filter(|_| !self.is_waiting()).map_or(Viewer::Spectator, Viewer::Seat)
    }

    /// The seat that this person has, provided that no bot is playing it.
    pub(crate) fn own_seat(&self, key: Key) -> Result<Seat, Refusal> {
        let seat = self.seat_of(key).filter(|&seat| self.table.people().contains(seat));
        seat.ok_or_else(|| Code::Forbidden.because("you are not playing a seat at this table"))
    }

    /// The person's own seat, provided that the game is under way.
    pub(crate) fn playing_seat(&self, key: Key) -> Result<Seat, Refusal> {
        let seat = self.own_seat(key)?;
        Code::Illegal.unless(!self.is_over(), MoveError::GameOver)?;
        Code::Illegal.unless(!self.is_waiting(), "play starts when every seat is taken")?;
        Ok(seat)
    }

    /// The seat that may move for this person, provided that the table is still at `ply`.
    fn mover(&self, key: Key, ply: usize) -> Result<Seat, Refusal> {
        self.own_seat(key)?;
        let now = self.table.ply();
        Code::Stale.unless(ply == now, format_args!("the game has moved on, to ply {now}"))?;
        self.playing_seat(key)
    }

    pub(crate) fn picker(&self, key: Key, ply: usize, picks: &[String]) -> Result<Picker, Refusal> {
        let mut picker = Picker::new(self.table.game(), self.mover(key, ply)?);
        let on_offer = picks.iter().all(|id| picker.pick(id));
        Code::Illegal.unless(on_offer, "that pick is not on offer")?;
        Ok(picker)
    }

    pub(crate) fn move_by_picks(
        &mut self,
        key: Key,
        ply: usize,
        picks: &[String],
    ) -> Result<(), Refusal> {
        let mv = self.picker(key, ply, picks)?.completed().cloned();
        let mv = mv.ok_or_else(|| Code::Illegal.because("those picks do not complete a move"))?;
        self.act(Action::Move(mv))
    }

    pub(crate) fn move_by_text(&mut self, key: Key, ply: usize, text: &str) -> Result<(), Refusal> {
        let mv = self.table.read_move_for(self.mover(key, ply)?.into(), text)?;
        self.act(Action::Move(mv))
    }

    pub(crate) fn say(&mut self, key: Key, text: String) -> Result<(), Refusal> {
        let seat = self.own_seat(key)?;
        let cost = |event: &Event| match event.action() {
            Action::Say(speaker, words) if *speaker == seat => {
                words.len().max(limits::LEAST_TALK_BYTES)
            }
            _ => 0,
        };
        let said: usize = self.table.events().iter().map(cost).sum();
        Code::Full
            .unless(said < limits::TALK_BYTES_PER_SEAT, "this table holds no more of your talk")?;
        self.act(Action::Say(seat, text))
    }

    pub(crate) fn offer(&mut self, key: Key, to: usize, terms: &str) -> Result<(), Refusal> {
        let seat = self.playing_seat(key)?;
        let latest = self.table.ledger().proposals().iter().rev();
        let made = latest
            .take_while(|proposal| proposal.ply == self.table.ply())
            .filter(|proposal| proposal.offer.from == seat);
        Code::TooFast.unless(
            made.count() < limits::OFFERS_PER_SEAT_AND_MOVE,
            "wait for the next move before you make more offers",
        )?;
        let info = self.table.game().info();
        let mut possible = self.table.possible_offers(seat).into_iter();
        let offer = possible.find(|one| one.to.index() == to && one.terms.text(info) == terms);
        self.act(Action::Offer(offer.ok_or(game_table::ActionError::ImpossibleOffer)?))
    }

    /// Answers the offer with this number in the ledger, and never one that took its place.
    pub(crate) fn answer(&mut self, key: Key, number: usize, accept: bool) -> Result<(), Refusal> {
        let seat = self.playing_seat(key)?;
        let proposal = self.table.ledger().proposals().get(number);
        let offer = proposal
            .filter(|proposal| proposal.answer == Answer::Pending)
            .ok_or_else(|| Code::Stale.because("that offer is no longer on the table"))?
            .offer;
        Code::Forbidden.unless(offer.to == seat, "that offer was made to another seat")?;
        self.act(if accept { Action::Accept(offer) } else { Action::Decline(offer) })
    }

    pub(crate) fn resign(&mut self, key: Key) -> Result<(), Refusal> {
        self.act(Action::Resign(self.playing_seat(key)?))
    }

    pub(crate) fn act(&mut self, action: Action) -> Result<(), Refusal> {
        Code::Full.unless(
            self.table.events().len() < limits::EVENTS_PER_TABLE,
            "this game is too long for the server; download its record and go on in the launcher",
        )?;
        Ok(self.table.act(action)?)
    }
}
