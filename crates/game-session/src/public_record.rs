//! The record that is given to the people at a table, and to spectators.

use crate::refusal::{Code, Refusal};
use crate::session::Session;
use game_table::Table;

impl Session {
    /// The record that anyone at the table may have, with the people's names. Until the game ends it
    /// has no seed, and no bot's temper.
    ///
    /// # Errors
    /// While it would show what the game hides.
    pub fn public_record(&self) -> Result<String, Refusal> {
        self.named_table().public_record().ok_or_else(|| {
            Code::Forbidden
                .because("the record would show what this game hides, so it comes only at the end")
        })
    }

    /// The record with the people's names and with every secret, for whoever owns the game.
    pub fn whole_record(&self) -> String {
        self.named_table().record()
    }

    fn named_table(&self) -> Table {
        let mut table = self.table.clone();
        for seat in self.all_seats().iter() {
            let Some((name, since)) = self.notes.first_in(seat) else { continue };
            let is_own =
                !name.is_empty() && !name.eq_ignore_ascii_case(table.game().seat_name(seat));
            // Someone who goes on with an uploaded game is not the one who began it.
            if is_own && (since == 0 || table.person_name(seat).is_none()) {
                table.name_person(seat, name);
            }
        }
        table
    }

    /// The record for a [review](crate::Subject::Review), which anyone at the table may have.
    ///
    /// # Errors
    /// While the game is going on among people, or the record would show what it hides.
    pub fn record_to_review(&self) -> Result<String, Refusal> {
        Code::Forbidden.unless(
            !self.is_going_among_people(),
            "a game among people can be analysed only when it has ended",
        )?;
        self.public_record()
    }

    /// Whether two people or more have sat down, and have yet to finish.
    pub fn is_going_among_people(&self) -> bool {
        !self.is_over() && self.notes.people.len() > 1
    }

    pub(crate) fn offers_record(&self) -> bool {
        self.is_over() || !self.hides_something()
    }
}
