use crate::Joust;
use game_core::{Hints, Seat};

pub(crate) struct Strategy;

impl Hints<Joust> for Strategy {
    fn features(&self, game: &Joust, seat: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
        // The first few leaps matter most.
        let room = |seat| [0, 5, 8, 10, 11][game.leaps(seat).count().min(4)];
        note("leaps", 400, room(seat) - room(seat.other()));
    }
}
