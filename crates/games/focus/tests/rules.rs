//! The rules of Focus.

use focus::{Focus, FocusOptions};
use game_core::{Game, GameExt, Viewer};

const WORKED: &str = "8/8/2(grggr)5/8/2(rrg)5/8/8/8 0 0 red 7";

fn at(position: &str) -> Focus {
    Focus::parse_position(position, FocusOptions::default()).unwrap()
}

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Focus>();
}

#[test]
fn perft() {
    let game = Focus::start(FocusOptions::default());
    assert_eq!([1, 2, 3].map(|depth| game.perft(depth)), [68, 4460, 299912]);
}

#[test]
fn a_tall_stack_sheds_into_the_reserve_and_out_of_the_game() {
    let mut game = at(WORKED);
    assert_eq!(
        game.describe(game.read_move("c4-c6").unwrap(), Viewer::Spectator).words,
        "Red moves two pieces from c4 to c6, capturing one piece and reserving one piece."
    );
    game.play_text("c4-c6").unwrap();
    assert_eq!(game.position_text(), "8/8/2(rrgrg)5/8/2g5/8/8/8 1 0 green 0");
}

#[test]
fn covering_the_last_stack_wins_unless_there_is_a_reserve() {
    for (green, status) in
        [(0, "Red wins: the other side has no legal move."), (1, "Green to move.")]
    {
        let mut game = at(&format!("8/8/2g5/8/8/8/8/8 1 {green} red"));
        game.play_text("+c6").unwrap();
        assert_eq!(game.view(Viewer::Spectator).status, status);
    }
}

#[test]
fn two_hundred_quiet_moves_draw() {
    let mut game = at(&WORKED.replace(" 7", " 199"));
    game.play_text("c4-d4").unwrap();
    assert_eq!(game.outcome().unwrap().reason().code, "no-progress");
}

#[test]
fn refusals_name_the_rule() {
    for (text, rule) in [
        ("+c4", "your reserve is empty"),
        ("d4-d5", "d4 is empty"),
        ("c6-c5", "the top piece on c6 is not yours"),
        ("c4-d5", "pieces move along a row or a column"),
        ("c4-g4", "a move of 4 spaces takes 4 pieces, and c4 has 3"),
        ("c4-c4", "pieces must move at least one space"),
        ("c4-a1", "a1 is not on the board, which has no corners"),
    ] {
        assert_eq!(at(WORKED).read_move(text).unwrap_err().to_string(), rule);
    }
}

#[test]
fn impossible_positions_are_refused() {
    for (from, to, cause) in [
        ("grggr", "grggrr", "c6 holds more than 5 pieces"),
        ("8 0", "r7 0", "a1 is not on the board"),
        (" 0 0", " 15 0", "red has more than 18 pieces"),
        ("grggr", "r", "green moved last, so must top a stack"),
    ] {
        let refused = Focus::parse_position(&WORKED.replace(from, to), FocusOptions::default());
        assert_eq!(refused.unwrap_err().to_string(), cause);
    }
}
