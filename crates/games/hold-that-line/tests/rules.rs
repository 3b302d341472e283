//! The rules of Hold That Line.

use game_core::{GameExt, Seat};
use game_testkit::{after, refusal, winning_moves};
use hold_that_line::HoldThatLine;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<HoldThatLine>();
}

#[test]
fn the_move_counts_are_as_expected() {
    let (game, small): (HoldThatLine, HoldThatLine) = (after("", ""), after("size=3", ""));
    assert_eq!([1, 2, 3, 4].map(|depth| game.perft(depth)), [76, 1_128, 13_368, 125_440]);
    assert_eq!([1, 2, 3, 4].map(|depth| small.perft(depth)), [28, 264, 1_760, 8_096]);
}

#[test]
fn blue_wins_on_nine_dots_with_eight_first_lines() {
    assert_eq!(winning_moves(&after::<HoldThatLine>("size=3", ""), Seat::FIRST).len(), 8);
}

#[test]
fn refusals_name_the_rule() {
    let game: HoldThatLine = after("", "a1-b2 b2-a2");
    assert_eq!(refusal(&game, "a2-b1"), "the path would cross itself");
    assert_eq!(refusal(&game, "a2-d2"), "the path would touch itself on b2");
    assert_eq!(refusal(&game, "b2-b4"), "a line starts at an end of the path: a1 or a2");
    assert_eq!(refusal(&game, "a2-b4"), "a line runs along a row, a column or a diagonal");
}
