//! Seats and their people in plain words.

use crate::notes::Remark;
use crate::session::Session;
use game_core::{Outcome, Seat, capitalize};
use game_table::Player;

impl Session {
    /// `Ada (red)`, if a person with a name of their own had the seat at the event with this index.
    pub(crate) fn named_at(&self, seat: Seat, event: usize) -> Option<String> {
        let seat_name = self.table.game().seat_name(seat);
        let name = self.notes.name_at(seat, event)?;
        (!name.is_empty() && !name.eq_ignore_ascii_case(seat_name))
            .then(|| format!("{name} ({seat_name})"))
    }

    /// `Ada (red)` or `Red`, for the person who has the seat now.
    pub(crate) fn called(&self, seat: Seat) -> String {
        self.named_at(seat, self.table.events().len())
            .unwrap_or_else(|| capitalize(self.table.game().seat_name(seat)))
    }

    /// The start of a sentence: `Ada (red) asks`, or `Majors ask`.
    pub(crate) fn does(&self, seat: Seat, verb: &str) -> String {
        match self.named_at(seat, self.table.events().len()) {
            Some(name) => format!("{name} {verb}s"),
            None => self.table.game().seats()[seat.index()].does(verb),
        }
    }

    /// The seat's player as this person may know it. Until the end, a bot's temper is the secret of
    /// whoever seated it, so a screen that rivals share does not show it.
    pub(crate) fn player_known_to(&self, person: &str, seat: Seat) -> Player {
        let player = self.table.players()[seat.index()].clone().as_in(self.table.game());
        let is_shared = self.is_at_one_screen() && self.table.people().len() > 1;
        if self.is_over() || self.notes.seater(seat) == person && !is_shared {
            player
        } else {
            player.without_temper()
        }
    }

    /// Who plays the seat: `Ada`, `a medium bot` or `an open seat`.
    pub(crate) fn label(&self, seat: Seat, player: &Player) -> String {
        match (player, self.notes.person(seat)) {
            (Player::Human, None) => "an open seat".to_owned(),
            (Player::Human, Some(person)) if !person.name.is_empty() => person.name.clone(),
            _ if self.table.untrusted_engines().contains(seat) => Player::default().in_words(),
            (player, _) => player.in_words(),
        }
    }

    /// The outcome's sentence, with the names of the people who won.
    pub(crate) fn named_outcome(&self, outcome: Outcome) -> String {
        let (info, winners) = (self.table.game().info(), outcome.winners());
        let sentence = outcome.sentence(info);
        let subject = |seat| match self.table.people().contains(seat) {
            true => self.called(seat),
            false => capitalize(self.table.game().seat_name(seat)),
        };
        let (plain, named) = match winners.first() {
            Some(seat) if winners.len() == 1 && self.table.people().contains(seat) => {
                (info.seats[seat.index()].does("win"), self.does(seat, "win"))
            }
            _ => (
                capitalize(&info.seat_names(winners)),
                winners.iter().map(subject).collect::<Vec<_>>().join(" and "),
            ),
        };
        sentence.strip_prefix(&plain).map_or(sentence.clone(), |rest| named + rest)
    }

    /// Adds a line to the story about something that `seat` did, which concerns the seat `to`.
    pub(crate) fn remark(&mut self, seat: Seat, to: Option<Seat>, words: String) {
        let (after, seat, to) = (self.table.events().len(), seat.index(), to.map(Seat::index));
        self.notes_mut().add_remark(Remark { after, about_seating: false, seat, to, words });
    }

    /// Tells of a seat that changes hands between people, unless nothing has happened yet.
    pub(crate) fn remark_on_seating(&mut self, seat: Seat, words: String) {
        let (after, seat) = (self.table.events().len(), seat.index());
        if after > 0 {
            self.notes_mut().add_remark(Remark {
                after,
                about_seating: true,
                seat,
                to: None,
                words,
            });
        }
    }
}
