//! The rules of Issy's Checkers.

use game_core::{Game, GameExt, Seat, Viewer};
use game_testkit::{after, at, mean_length, refusal};
use issys_checkers::IssysCheckers;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<IssysCheckers>();
}

#[test]
fn the_figures_are_as_expected() {
    let game: IssysCheckers = after("", "");
    let counts = [7, 49, 302, 1_469, 7_361, 36_690, 179_367];
    assert_eq!([1, 2, 3, 4, 5, 6, 7].map(|depth| game.perft(depth)), counts);
    assert!((24.0..28.0).contains(&mean_length(&game, 1000)));
}

#[test]
fn the_option_says_whether_a_king_stops_on_the_far_row() {
    let position = "8/2w1w3/1(bb)6/8/8/8/7w/8 black";
    let mut stops: IssysCheckers = at("", position);
    stops.play_text("b6xd8").unwrap();
    assert_eq!(stops.outcome().unwrap().winners(), Seat::FIRST.into());
    let mut goes_on: IssysCheckers = at("far-row=jump-on", position);
    assert_eq!(refusal(&goes_on, "b6xd8"), "the piece must jump on from d8");
    goes_on.play_text("b6xd8xf6").unwrap();
    assert_eq!(goes_on.position_text(), "8/8/5(wwbb)2/8/8/8/7w/8 white 0");
}

#[test]
fn plain_text_shows_the_order_of_a_tall_stack() {
    let game: IssysCheckers = at("", "7w/8/8/8/3(bwbwwbwbb)4/8/8/8 black");
    assert!(game.view(Viewer::Spectator).to_string().contains("d4:bwbwwbwbb* (top last)"));
}

#[test]
fn refusals_name_the_rule() {
    let game: IssysCheckers = at("", "7w/8/8/8/3w4/2b3b1/8/8 black");
    assert_eq!(refusal(&game, "g3-h4"), "you must jump if you can, as you can from c3");
    assert_eq!(refusal(&game, "g3-f2"), "only a king goes backward");
    assert_eq!(refusal(&game, "g3xe5"), "a jump must pass over an enemy");
}
