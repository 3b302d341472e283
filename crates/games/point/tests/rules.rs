//! The rules of Point.

use game_core::{Game, GameExt};
use game_testkit::{after, at, mean_length, random_game, refusal};
use point::Point;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Point>();
}

#[test]
fn the_figures_are_as_expected() {
    let game: Point = after("", "");
    let weights = ["ne", "ns", "nesw"]
        .map(|it| game.weight(game.read_move(&format!("lay-red-{it}")).unwrap()));
    assert_eq!(weights, [2, 4, 16]);
    assert!((220.0..244.0).contains(&mean_length(&game, 200)));
}

#[test]
fn with_two_seats_every_tile_counts_for_someone() {
    for (options, whole) in [("", 160), ("four-arrows=no", 192)] {
        for seed in 0..10 {
            let end =
                random_game(after::<Point>(options, ""), seed).pop().unwrap().outcome().unwrap();
            assert_eq!(end.points().unwrap().iter().sum::<i32>(), whole);
        }
    }
}

#[test]
fn refusals_name_the_rule() {
    let game: Point = at("", "8/8/8/8/2rn2ge2/8/8/8 60,60 red 0");
    assert_eq!(refusal(&game, "take-f4"), "no arrow of yours points at f4 with no tile between");
    assert_eq!(refusal(&game, "turn-f4"), "the tile on f4 is not yours");
}
