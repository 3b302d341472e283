//! As much of a table as a list of games shows. A spectator may know all of it.

use crate::{Phase, Session};
use game_core::{Seat, Seats};
use game_table::Action;
use serde::Serialize;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct News {
    phase: Phase,
    /// Each seat's, in words.
    players: Vec<String>,
    /// The seats whose move is awaited.
    to_move: Vec<Seat>,
    /// Those that owe an answer to an offer, a take-back or a rematch, or have yet to come to one.
    to_answer: Vec<Seat>,
    /// How often each seat has talked.
    talk: Vec<usize>,
    result: Option<String>,
    rematch: Option<String>,
}

impl News {
    pub fn of(session: &Session) -> Self {
        let (table, notes, seats) = (&session.table, &session.notes, session.all_seats());
        let asked = notes.take_back.iter().flat_map(|it| &it.waiting_for);
        let asked = asked.chain(notes.rematch_offer.iter().flat_map(|it| &it.waiting_for));
        let invited = notes.invited.iter().flat_map(|person| session.seats_of(person).iter());
        let offered = table.pending_offers().map(|offer| offer.to);
        let to_answer: Seats =
            asked.map(|&it| Seat::new(it)).chain(invited).chain(offered).collect();
        let talk_of = |seat| {
            let actions = table.events().iter().map(|event| event.action());
            actions.filter(|action| matches!(action, Action::Say(by, _) if *by == seat)).count()
        };
        let label = |seat| session.label(seat, &session.player_known_to("", seat));
        Self {
            phase: session.phase(),
            players: seats.iter().map(label).collect(),
            to_move: table.awaited().iter().filter(|_| !session.is_waiting()).collect(),
            to_answer: to_answer.iter().collect(),
            talk: seats.iter().map(talk_of).collect(),
            result: table.outcome().map(|it| table.marked_result(session.named_outcome(it))),
            rematch: notes.rematch.clone(),
        }
    }
}
