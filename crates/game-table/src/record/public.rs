//! A record for other people.

use super::notes::{self, Note};
use super::{headers, seat_header};
use crate::{Action, Event, Player, Table, plain_text};
use game_core::{Seat, capitalize};
use std::sync::Arc;

impl Table {
    /// The record as a spectator may have it: until the game ends, without the seed and the bots'
    /// tempers. `None` while its moves would show what the game hides.
    pub fn public_record(&self) -> Option<String> {
        if self.outcome().is_some() {
            return Some(self.record());
        }
        (!self.game().info().hidden_information)
            .then(|| self.without_tempers().record_without_seed())
    }

    fn without_tempers(&self) -> Self {
        let mut table = self.clone();
        table.start.players.iter_mut().for_each(|player| *player = player.without_temper());
        for event in &mut table.events {
            if let Action::Replace(seat, player) = event.action() {
                let action = Action::Replace(*seat, player.without_temper());
                let mut plain = Event::new(self.game(), event.ply(), event.actor(), action, &[]);
                plain.annotations_mut().comments = event.all_comments().clone();
                *event = plain;
            }
        }
        table
    }

    /// Gives the record the name of the person who began in a seat. A name that its header would
    /// not read back, such as `random`, goes into a comment.
    pub fn name_person(&mut self, seat: Seat, name: &str) {
        if self.start.players.get(seat.index()) != Some(&Player::Human) {
            return;
        }
        let (name, label) = (plain_text(name), capitalize(self.game().seat_name(seat)));
        let line = format!("{label}: {name}");
        let is_a_name = seat_header::read(headers::split_comment(&format!(" {name}")).0)
            .is_ok_and(|(_, read)| read.as_ref() == Some(&name));
        let is_harmless = game_registry::find(self.game().info().name).is_ok_and(|kind| {
            notes::check(&[Note::new(0, line.clone(), false)], kind, self).is_ok()
        });
        self.person_names.retain(|(named, _)| *named != seat);
        if is_a_name && is_harmless {
            self.person_names.push((seat, name));
        } else if !self.preamble.comments.contains(&line) {
            Arc::make_mut(&mut self.preamble).comments.push(line);
        }
    }
}
