//! The next game, which among people is offered and answered.

use crate::clock::Clock;
use crate::notes::{Notes, Person};
use crate::refusal::{Code, Refusal, bad_request};
use crate::session::Session;
use game_core::{Seat, Seats, capitalize};
use game_table::{Player, Table};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;

/// An offer of a rematch that lacks someone's answer. It is stored in the notes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Offered {
    /// A seat, unless it is the host's offer and they have none.
    pub(crate) by: Option<usize>,
    pub(crate) waiting_for: Vec<usize>,
}

/// An offer of a rematch. [`Request::Rematch`](crate::Request::Rematch) accepts it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RematchOffer {
    /// Who offers, unless that is a host with no seat.
    pub by: Option<Seat>,
    /// A sentence that says so.
    pub words: String,
    /// The seats that have yet to accept.
    pub waiting_for: Vec<Seat>,
}

impl Session {
    /// Accepts the rematch if there is one. Returns whether it has yet to be made.
    pub(crate) fn ask_for_rematch(
        &mut self,
        person: &str,
        steps_up: bool,
    ) -> Result<bool, Refusal> {
        Code::Forbidden.unless(self.knows(person), "only the players can ask for a rematch")?;
        Code::Illegal.unless(self.is_over(), "this game has not ended")?;
        let own = self.seats_of(person);
        if self.notes.rematch.is_some() {
            self.accept_rematch(own);
            return Ok(false);
        }
        Code::Illegal.unless(
            !steps_up || self.next_level().is_some(),
            "no bot that was beaten has a higher level",
        )?;
        Code::Illegal.unless(
            self.notes.rematch_declined_by.is_none_or(|seat| own.contains(Seat::new(seat))),
            "the rematch was declined, so it is for the other player to offer one",
        )?;
        self.steps_up = steps_up;
        // An undo would bring back a game that its players are leaving.
        self.forget_requests();
        let others = self.notes.people.iter().filter(|other| other.id != person);
        let waiting_for: Vec<usize> = others.map(|other| other.seat).collect();
        if !waiting_for.is_empty() && !self.notes.by_link {
            let offered = Offered { by: own.first().map(Seat::index), waiting_for };
            let seat = Seat::new(offered.by.unwrap_or(offered.waiting_for[0]));
            self.remark(seat, None, self.offer_words(&offered));
            self.notes_mut().rematch_offer = Some(offered);
        }
        Ok(true)
    }

    fn accept_rematch(&mut self, own: Seats) {
        let Some(mut offered) = self.notes.rematch_offer.clone() else { return };
        let answering =
            offered.waiting_for.iter().map(|&it| Seat::new(it)).find(|&it| own.contains(it));
        let Some(seat) = answering else { return };
        self.remark(seat, None, format!("{} the rematch.", self.does(seat, "accept")));
        offered.waiting_for.retain(|&other| other != seat.index());
        self.notes_mut().rematch_offer = Some(offered).filter(|it| !it.waiting_for.is_empty());
    }

    /// Turns the offer down, or withdraws one's own.
    pub(crate) fn decline_rematch(&mut self, person: &str) -> Result<(), Refusal> {
        let by = self.notes.rematch_offer.as_ref().map(|offered| offered.by.map(Seat::new));
        let by = by.ok_or_else(|| Code::Stale.because("no rematch is on offer"))?;
        let seat = self.seats_of(person).first();
        let seat = seat.ok_or_else(|| Code::Forbidden.because("only the players can answer"))?;
        let withdraws = by == Some(seat);
        let verb = if withdraws { "withdraw" } else { "decline" };
        self.remark(
            seat,
            by.filter(|_| !withdraws),
            format!("{} the rematch.", self.does(seat, verb)),
        );
        let notes = self.notes_mut();
        (notes.rematch, notes.rematch_offer) = (None, None);
        notes.rematch_declined_by = (!withdraws).then_some(seat.index());
        Ok(())
    }

    fn offer_words(&self, offered: &Offered) -> String {
        let subject = offered.by.map(|seat| self.does(Seat::new(seat), "offer"));
        format!("{} a rematch.", subject.as_deref().unwrap_or("The host offers"))
    }

    pub(crate) fn rematch_offer(&self) -> Option<RematchOffer> {
        self.notes.rematch_offer.as_ref().map(|offered| RematchOffer {
            by: offered.by.map(Seat::new),
            words: self.offer_words(offered),
            waiting_for: offered.waiting_for.iter().copied().map(Seat::new).collect(),
        })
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
        let clock = self.notes.clock.as_ref().map(|clock| Clock::new(clock.control, seats));
        let everyone = self.notes.people.iter().map(|person| person.id.clone());
        let invited = everyone.filter(|_| self.notes.rematch_offer.is_some()).collect();
        let by_link = self.notes.by_link;
        next.notes = Arc::new(Notes {
            host,
            uploaded,
            people,
            seated_by,
            clock,
            invited,
            by_link,
            ..Notes::default()
        });
        next.records_clock = self.records_clock;
        if next.is_at_one_screen() {
            next.read_clock(Duration::ZERO);
        }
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
