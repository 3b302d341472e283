//! The rules of Star.

use game_core::{Game, GameExt, Seat};
use game_testkit::{after, at, mean_length, refusal};
use star::Star;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Star>();
}

#[test]
fn the_figures_are_as_expected() {
    let game: Star = after("", "");
    assert_eq!([1, 2, 3].map(|depth| game.perft(depth)), [64, 4_032, 235_624]);
    assert!((27.0..33.0).contains(&mean_length(&game, 1000)));
}

#[test]
fn the_option_says_whether_the_edge_fills_a_corner() {
    let end = |edge| after::<Star>(edge, "a1 b2").outcome().map(|end| end.winners());
    assert_eq!(end("edge=surrounds"), Some(Star::INFO.side_of(Seat::SECOND)));
    assert_eq!(end("edge=safe"), None);
}

#[test]
fn refusals_name_the_rule() {
    let game: Star = at("", "8/8/8/2r1o3/3b4/2o5/8/6g1 8");
    assert_eq!(refusal(&game, "e3"), "e3 is diagonally next to your own piece on d4");
    assert_eq!(refusal(&game, "g2"), "g2 is beside your partner's piece on g1");
    assert_eq!(refusal(&game, "d4-d3"), "the piece on d4 is held by two enemies at its corners");
}
