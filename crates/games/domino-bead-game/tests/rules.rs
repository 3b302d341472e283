//! The rules of the Domino Bead Game.

use domino_bead_game::DominoBeadGame;
use game_core::{Game, GameExt, Viewer};
use game_testkit::{after, at, mean_length, random_game, refusal};

const THREE_ABREAST: &str = "12h+0+0,34h+0+1,23h+0+2 15,33,45/11,25,35/-/- 0,0,0,0 - 0 red";

#[test]
fn keeps_the_laws() {
    game_testkit::check::<DominoBeadGame>();
}

#[test]
fn random_games_are_as_expected() {
    let start: DominoBeadGame = after("", "");
    assert!((55.0..59.0).contains(&mean_length(&start, 100)));
    let ends =
        (0..100).map(|seed| random_game(start.clone(), seed).pop().unwrap().outcome().unwrap());
    let total: i32 = ends.map(|end| end.points().unwrap().iter().sum::<i32>()).sum();
    assert!((245..305).contains(&(total / 200)), "{total}");
}

#[test]
fn a_double_is_twice_as_likely_to_start() {
    let start: DominoBeadGame = after("", "");
    assert_eq!(
        ["start-53", "start-33"].map(|text| start.weight(start.read_move(text).unwrap())),
        [2, 4]
    );
    assert!(after::<DominoBeadGame>("", "start-33").read_move("start-33").is_err());
}

#[test]
fn a_lay_scores_the_product_of_the_runs() {
    let mut game: DominoBeadGame = at("", THREE_ABREAST);
    game.play_text("45v+2+0").unwrap();
    assert_eq!(game.view(Viewer::Spectator).points, [9, 0]);
}

#[test]
fn refusals_name_the_rule() {
    let game: DominoBeadGame = at("", THREE_ABREAST);
    assert_eq!(refusal(&game, "45h+0+3"), "four dominoes may not lie side by side");
    assert_eq!(refusal(&game, "45h+2+0"), "a domino must lengthen at least two runs");
    assert_eq!(
        refusal(&game, "33v+2+1"),
        "the run 233 would not repeat a cycle of different numbers"
    );
    assert_eq!(refusal(&game, "22v+2+0"), "you do not hold 22");
    assert_eq!(refusal(&game, "pass"), "you may pass only when you can lay no domino");
}
