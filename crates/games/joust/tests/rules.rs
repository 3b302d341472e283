//! The rules of Joust.

use game_core::{GameExt, Seat};
use game_testkit::{after, refusal, winning_moves};
use joust::Joust;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Joust>();
}

#[test]
fn the_move_counts_are_as_expected() {
    let (game, loose): (Joust, Joust) = (after("", ""), after("diagonals=no", ""));
    let counts = [5, 25, 50, 100, 500, 2_470, 11_890, 52_390];
    assert_eq!([1, 2, 3, 4, 5, 6, 7, 8].map(|depth| game.perft(depth)), counts);
    assert_eq!([6, 7].map(|depth| loose.perft(depth)), [2_500, 12_250]);
}

#[test]
fn red_wins_on_the_smallest_sheet() {
    let wins = |options| winning_moves(&after::<Joust>(options, "start-1"), Seat::SECOND);
    assert_eq!(wins("size=5"), ["start-2", "start-3", "start-4"]);
    assert_eq!(wins("size=5 diagonals=no"), ["start-2", "start-4"]);
}

#[test]
fn refusals_name_the_rule() {
    let game: Joust = after("", "start-1 start-1 b3 g6 c5 f4 e6");
    assert_eq!(refusal(&game, "d5"), "your 4 would touch the 4 on e6");
    assert_eq!(refusal(&game, "g6"), "g6 has a number already");
    assert_eq!(refusal(&game, "f5"), "f5 is no knight's move from f4");
}
