//! So Long Sucker's rules, deals, endgames and bargaining bots.

mod bargaining;
mod deals;
mod endgame;
mod rules;

use game_core::{Game, GameExt, Seat};
use so_long_sucker::SoLongSucker;

const RED: Seat = Seat::new(0);
const GREEN: Seat = Seat::new(1);
const BLUE: Seat = Seat::new(2);

fn position(text: &str) -> SoLongSucker {
    SoLongSucker::parse_position(text, Default::default())
        .unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn after(text: &str, moves: &str) -> String {
    let mut game = position(text);
    moves
        .split(' ')
        .for_each(|mv| game.play_text(mv).unwrap_or_else(|error| panic!("{mv}: {error}")));
    game.position_text()
}
