//! Whose turn it is at a screen that people share, and the hand-over of secrets there.

use game_core::{Seat, Turn};
use game_table::{Action, Event, Table};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Keyboard {
    /// The seat that it acts for.
    pub(crate) seat: Option<Seat>,
    /// Whether that seat's person has said that nobody else is looking.
    pub(crate) revealed: bool,
}

impl Keyboard {
    pub(crate) fn give_to(&mut self, seat: Option<Seat>) {
        *self = Self { seat, revealed: self.revealed && seat == self.seat };
    }

    /// The seat whose person must take the screen before its secrets are shown.
    pub(crate) fn hand_over(self, table: &Table) -> Option<Seat> {
        self.seat.filter(|_| table.people_keep_secrets() && !self.revealed)
    }

    /// Goes to whoever has the most pressing thing to do. Among equals it stays where it is,
    /// unless that seat has just moved.
    pub(crate) fn follow(&mut self, table: &Table) {
        // Chance takes no time, and whoever drew a card has yet to see it.
        if table.waiting_for() == Some(Turn::Chance) && self.seat.is_some() {
            return;
        }
        let people = table.people();
        let last = table.events().iter().rfind(|event| !event.action().is_take_back());
        let just_offered = match last.map(Event::action) {
            Some(Action::Offer(offer)) => offer.to.into(),
            _ => Default::default(),
        };
        // A secret view is shown only while its seat has something to do.
        let idle = if table.people_keep_secrets() { Default::default() } else { people };
        let groups = [just_offered, table.awaited(), table.active_seats(), idle];
        let pressing = groups.into_iter().map(|seats| seats & people).find(|it| !it.is_empty());
        let mover = last.filter(|event| event.as_move().is_some()).and_then(|it| it.actor().seat());
        let staying = self.seat.filter(|&seat| Some(seat) != mover || table.awaited().len() < 2);
        self.give_to(
            pressing.and_then(|seats| staying.filter(|&it| seats.contains(it)).or(seats.first())),
        );
    }
}
