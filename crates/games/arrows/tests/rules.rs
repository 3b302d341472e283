//! The rules of Arrows.

use arrows::Arrows;
use game_core::{Game, GameExt, Seat};
use game_testkit::{at, refusal, winning_moves};

const THE_PAGES_ROW: &str = "24,14,12,45,23,35,13,25,15,34 -/-";

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Arrows>();
}

/// The games that blue wins, and those that red does.
fn count(game: &Arrows, wins: &mut [u32; 2]) {
    match game.outcome() {
        Some(end) => end.winners().iter().for_each(|seat| wins[seat] += 1),
        None => game.legal_moves().into_iter().for_each(|mv| count(&game.after(mv), wins)),
    }
}

#[test]
fn the_games_of_the_pages_row_end_as_expected() {
    let mut wins = [0; 2];
    count(&at("", THE_PAGES_ROW), &mut wins);
    assert_eq!(wins, [221_492, 213_740]);
}

#[test]
fn blue_can_force_a_win_in_that_row_only_with_dealt_directions() {
    assert_eq!(winning_moves(&at::<Arrows>("", THE_PAGES_ROW), Seat::FIRST), [""; 0]);
    assert_eq!(
        winning_moves(&at::<Arrows>("directions=dealt", THE_PAGES_ROW), Seat::FIRST),
        ["3-4"]
    );
}

#[test]
fn refusals_name_the_rule() {
    assert_eq!(
        refusal(&at::<Arrows>("", THE_PAGES_ROW), "1-2"),
        "you take a pair from an end of the row: 24 or 34"
    );
    assert_eq!(
        refusal(&at::<Arrows>("directions=dealt", THE_PAGES_ROW), "4-2"),
        "that arrow must go from 2 to 4"
    );
}
