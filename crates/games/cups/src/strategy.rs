//! What the bots are told of good play.

use crate::{Cups, Side};
use game_core::{Hints, Seat};

pub(crate) struct Strategy;

impl Hints<Cups> for Strategy {
    fn features(&self, game: &Cups, seat: Seat, mut note: impl FnMut(&'static str, i32, i32)) {
        let (own, other) = (game.side(seat), game.side(seat.other()));
        let lead = |count: fn(&Side) -> u8| i32::from(count(own)) - i32::from(count(other));
        note("pot", 779, lead(|side| side.pot));
        note("stock", 453, lead(|side| side.stock));
        note("beans in cups", -124, lead(|side| side.cups.iter().sum()));
    }
}
