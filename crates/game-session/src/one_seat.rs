//! A session for one decision of a program, which sits at a table as a person would.

use crate::limits;
use crate::notes::{Notes, Person};
use crate::session::Session;
use crate::state::State;
use game_core::Seat;
use game_table::Table;

impl Session {
    /// A copy of the table, at which `person` plays the seat that a computer has.
    #[doc(hidden)]
    pub fn for_seat(table: &Table, seat: Seat, person: &str) -> Self {
        let table = table.with_person_in(seat);
        let sitter = |other: Seat| Person {
            seat: other.index(),
            id: if other == seat { person.to_owned() } else { format!("not {person}") },
            name: table.person_name(other).unwrap_or_default().to_owned(),
            since: 0,
        };
        let people: Vec<Person> = table.people().iter().map(sitter).collect();
        let connections = people.iter().map(|person| person.id.clone()).collect();
        let notes = Notes { host: format!("not {person}"), people, ..Notes::default() };
        Self { connections, ..Self::with_notes(table, notes) }
    }

    /// The [state](Self::state), less all that is not open to a program: help, the record,
    /// take-backs, changes of seat, and offers past the limit.
    #[doc(hidden)]
    pub fn state_for_program(&self, person: &str) -> State {
        let mut state = self.state(person);
        (state.can_hint, state.can_see_threats) = (false, false);
        (state.record, state.can_review) = (false, false);
        state.take_back.can_undo = false;
        state.seats.iter_mut().for_each(|seat| seat.can_assign = false);
        if let (Some(deals), Some(seat)) = (&mut state.deals, state.you.seat)
            && self.offers_in_this_move(seat) >= limits::OFFERS_PER_SEAT_AND_MOVE
        {
            deals.possible.clear();
        }
        state
    }
}
