//! The rules of Enclosures.

use enclosures::Enclosures;
use game_core::{Game, GameExt, Viewer};
use game_testkit::{after, mean_length, refusal};

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Enclosures>();
}

#[test]
fn the_figures_are_as_expected() {
    let (game, small): (Enclosures, Enclosures) = (after("", ""), after("size=8", ""));
    assert_eq!([1, 2].map(|depth| game.perft(depth)), [680, 12_800]);
    assert_eq!([1, 2, 3].map(|depth| small.perft(depth)), [216, 3_200, 53_920]);
    assert!((25.0..29.0).contains(&mean_length(&game, 500)));
}

#[test]
fn plain_text_shows_whose_each_line_and_area_is() {
    let view = after::<Enclosures>("", "c5-g5 e3-e8 g5-g7 e8-h8 g7-d7").view(Viewer::Spectator);
    assert_eq!(view.points, [1, 0]);
    assert!(
        view.to_string()
            .contains("G───╂───────┐   ·   ·   ·   ·   ·\n                    ┃ g   g │"),
        "{view}"
    );
}

#[test]
fn refusals_name_the_rule() {
    let refused = |moves, text| refusal(&after::<Enclosures>("", moves), text);
    assert_eq!(
        refused("", "a1-d1"),
        "the first line has 2 to 5 steps, and does not lie on the edge"
    );
    assert_eq!(
        refused("c5-g5 e3-e8", "e8-e9"),
        "a line starts at an open end of your own: c5 or g5"
    );
    assert_eq!(refused("c5-g5 e3-e8", "g5-f5"), "no step is drawn twice");
}
