//! The rules of the High Deck Puzzle.

use game_core::{Game, GameExt, Hints, Rng, Seat};
use game_testkit::{after, at, random_game, refusal};
use high_deck_puzzle::HighDeckPuzzle;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<HighDeckPuzzle>();
}

#[test]
fn random_play_makes_seven_points_and_seldom_wins() {
    let end =
        |seed| random_game(after::<HighDeckPuzzle>("", ""), seed).pop().unwrap().outcome().unwrap();
    let ends = Vec::from_iter((0..2000).map(end));
    let points: i32 = ends.iter().map(|end| end.points().unwrap()[0]).sum();
    let wins = ends.iter().filter(|end| !end.winners().is_empty()).count();
    assert!((14_200..15_000).contains(&points) && (32..80).contains(&wins), "{points} {wins}");
}

#[test]
fn nearly_every_deal_can_be_won() {
    let deals =
        (0..30).map(|seed| random_game(after::<HighDeckPuzzle>("", ""), seed).swap_remove(33));
    let is_won = |game: &HighDeckPuzzle| {
        HighDeckPuzzle::hints().deliberate(game, Seat::FIRST, &mut Rng::new(0)).is_some()
    };
    assert!(deals.filter(is_won).count() >= 29);
}

#[test]
fn refusals_name_the_rule() {
    let game: HighDeckPuzzle = at("", "Pa6Fa/1Ff3(KfPfLfVf)2/3(SfCfMf)4/Ma6Va Pf");
    assert_eq!(refusal(&game, "a4-b3"), "a pile in a corner may not move");
    assert_eq!(refusal(&game, "b3-d2"), "Ff does not match Mf");
    assert_eq!(refusal(&game, "b3-h4"), "their rectangle holds another pile, on f3");
    assert!(game.read_move("b3-a4").is_ok());
}
