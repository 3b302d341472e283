//! The rules of Go Connection.

use game_core::GameExt;
use game_testkit::{after, mean_length, refusal};
use go_connection::GoConnection;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<GoConnection>();
}

#[test]
fn the_figures_are_as_expected() {
    let game: GoConnection = after("", "");
    assert_eq!([1, 2, 3].map(|depth| game.perft(depth)), [100, 9_900, 970_200]);
    assert!((102.0..118.0).contains(&mean_length(&game, 300)));
}

#[test]
fn refusals_name_the_rule() {
    let ko: GoConnection = after("", "a1 b1 b2 c2 j10 d1 c1");
    assert_eq!(
        refusal(&ko, "b1"),
        "taking back at once would repeat the board; play elsewhere first"
    );
    assert_eq!(refusal(&ko, "pass"), "there is no passing in this game");
    let corner: GoConnection = after("", "a2 e5 b1");
    assert_eq!(refusal(&corner, "a1"), "your group on a1 would touch no empty square");
}
