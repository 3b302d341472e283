//! The rules of Lines of Action, on positions whose answers are known.

use game_core::{Game, GameExt, Hints, Options, Rng, Seat, Viewer};
use lines_of_action::{LinesOfAction, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const START: &str = "1bbbbbb1/w6w/w6w/w6w/w6w/w6w/w6w/1bbbbbb1 black 0";

fn position(text: &str) -> LinesOfAction {
    LinesOfAction::parse_position(text, Rules::default()).unwrap()
}

/// The winner's name and the reason's code after a move.
fn ending(mut game: LinesOfAction, mv: &str) -> (&'static str, &'static str) {
    game.play_text(mv).unwrap();
    let outcome = game.outcome().unwrap();
    (outcome.winners().first().map_or("", |seat| game.seat_name(seat)), outcome.reason().code)
}

#[test]
fn perft_matches_open_spiel() {
    let game = LinesOfAction::start(Rules::default());
    assert_eq!(game, position(START));
    assert_eq!([1, 2, 3, 4].map(|depth| game.perft(depth)), [36, 1244, 44952, 1_563_208]);
}

#[test]
fn a_refusal_names_the_rule() {
    let game = position("7w/8/8/8/8/b1b5/w7/bw4b1 black");
    for (mv, rule) in [
        ("a2-a5", "there is no black piece on a2"),
        ("a1-b3", "a piece must move along a row, a column or a diagonal"),
        ("a1-a1", "a piece must move along a row, a column or a diagonal"),
        ("g1-g3", "that line holds 1 piece, so g1 must go 1 space, not 2"),
        ("a1-d1", "a1 may not pass over the enemy piece on b1"),
        ("a3-c3", "a3 may not land on the black piece on c3"),
        ("a1-i1", "`i1` is not a space; they run from a1 to h8"),
        ("north", "`north` is not a move; write one like b1-b3"),
    ] {
        assert_eq!(game.read_move(mv).unwrap_err().to_string(), rule);
    }
}

#[test]
fn a_move_reads_with_either_sign_or_none() {
    let game = position(START);
    for text in ["c1xa3", "C1XA3", "c1-a3", "c1a3"] {
        assert_eq!(game.move_text(game.read_move(text).unwrap()), "c1xa3");
    }
}

#[test]
fn a_capture_is_described_and_picked() {
    let game = position(START);
    let mv = game.read_move("c1xa3").unwrap();
    let description = game.describe(mv, Viewer::Spectator);
    assert_eq!(description.words, "Black moves from c1 to a3 and captures a white piece.");
    let menu = game.menu(Seat::FIRST, &["c1"]);
    let labels: Vec<_> = menu.items.iter().map(|item| item.pick.label.as_str()).collect();
    assert_eq!(labels, ["capture on a3", "c3", "e3"]);
}

#[test]
fn uniting_wins_even_on_the_last_move_before_a_draw() {
    let game = position("w6w/8/8/8/8/2b5/8/b7 black 199");
    assert_eq!(ending(game, "c3-c4"), ("", "no-progress"));
    assert_eq!(ending(position("w6w/8/8/8/8/8/2b5/b7 black 199"), "c2-b2"), ("black", "united"));
}

#[test]
fn capturing_the_last_straggler_loses() {
    assert_eq!(ending(position("ww6/8/7b/8/8/8/8/b1w5 black"), "a1xc1"), ("white", "united"));
}

#[test]
fn uniting_both_sides_follows_the_option() {
    let text = "ww6/8/8/8/8/8/3b4/b1w5 black";
    assert_eq!(ending(position(text), "a1xc1"), ("black", "both-united"));
    let mut rules = Rules::default();
    rules.set("both-united", "draw").unwrap();
    let game = LinesOfAction::parse_position(text, rules).unwrap();
    assert_eq!(ending(game, "a1xc1"), ("", "both-united"));
}

#[test]
fn a_side_with_no_move_loses() {
    let game = position("8/8/8/8/8/8/ww4ww/bw4wb black");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winners(), outcome.reason().code), (Seat::SECOND.into(), "no-move"));
}

#[test]
fn impossible_positions_are_refused() {
    for (text, cause) in [
        ("8/8/8/8/8/8/8/b7 black", "white has 0 pieces; a side has 1 to 12"),
        ("w7/8/8/8/8/8/bbbbb3/bbbbbbbb black", "black has 13 pieces; a side has 1 to 12"),
        ("w7/8/8/8/8/8/8/(bw)7 black", "a1 holds more than one piece"),
    ] {
        let refusal = LinesOfAction::parse_position(text, Rules::default()).unwrap_err();
        assert_eq!(refusal.to_string(), cause);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_playout_is_random_moves_one_by_one(seed: u64, limit in 0..400u32) {
        let (mut fast, mut slow) = (position(START), position(START));
        let plies = LinesOfAction::hints().playout(&mut fast, limit, &mut Rng::new(seed), &mut Vec::new());
        let (mut rng, mut count) = (Rng::new(seed), 0);
        while count < limit && let Some(mv) = slow.random_next(&mut rng, &mut Vec::new()) {
            slow.play(mv).unwrap();
            count += 1;
        }
        prop_assert_eq!((plies, &fast), (count, &slow));
        prop_assert_eq!(position(&fast.position_text()), fast);
    }

    #[test]
    fn a_move_is_read_only_if_it_is_listed(seed: u64, text in "[a-i][0-9][-xé]?[a-h][1-8]|.{0,6}") {
        let mut game = position(START);
        LinesOfAction::hints().playout(&mut game, 20, &mut Rng::new(seed), &mut Vec::new());
        let listed = game.parse_move(&text).is_ok_and(|mv| game.legal_moves().contains(&mv));
        prop_assert_eq!(game.read_move(&text).is_ok(), listed);
    }
}
