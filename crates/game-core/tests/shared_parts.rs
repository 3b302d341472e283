//! The helpers that games share.

use game_core::{
    Board, Direction, DrawCounter, Outcome, Reason, Rng, Seat, Seats, Space, fields, quote,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::collections::HashSet;

const BOARD: Board = Board::new(12, 2);
const NAMES: [&str; 3] = ["w", "Kp", "é"];

#[test]
fn board_text_errors_name_the_rank_and_the_cause() {
    for (text, cause) in [
        ("12", "the board needs 2 ranks, not 1"),
        ("12/11", "rank 1: it has 11 spaces, not 12"),
        ("12w/12", "rank 2: it has more than 12 spaces"),
        ("999999/12", "rank 2: it has more than 12 spaces"),
        ("(w11/12", "rank 2: a bracket is not closed"),
        ("x11/12", "rank 2: `x11` does not begin with a piece; the pieces are w Kp é"),
    ] {
        assert_eq!(BOARD.parse_text(text, &NAMES).unwrap_err().to_string(), cause);
    }
}

#[test]
fn only_spaces_in_line_have_a_direction() {
    let c3 = Space::new(2, 2);
    assert_eq!(c3.line_to(Space::new(0, 4)), Some((Direction::NorthWest, 2)));
    assert_eq!(c3.line_to(Space::new(3, 4)), None);
    assert_eq!(c3.line_to(c3), None);
}

#[test]
fn a_trailing_field_in_brackets_may_be_left_out() {
    assert_eq!(fields("a\u{a0}b", "<x> <y> [z]"), Ok(["a", "b", ""]));
    assert!(fields::<3>("a", "<x> <y> [z]").is_err());
    assert!(fields::<3>("a b c d", "<x> <y> [z]").is_err());
}

#[test]
fn the_draw_counter_stops_at_its_largest_value_and_zero_means_never() {
    let mut counter = DrawCounter::parse("4294967295").unwrap();
    counter.record(false);
    assert!(counter.has_reached(u32::MAX) && !counter.has_reached(0));
    counter.record(true);
    assert_eq!(counter.count(), 0);
}

#[test]
fn winners_share_a_point_and_a_draw_is_shared_by_all() {
    let shared = Outcome::win(Seats::first_n(2), Reason::NO_MOVE);
    assert_eq!([0, 2].map(|seat| shared.score(Seat::new(seat), 4)), [0.5, 0.0]);
    assert_eq!(Outcome::draw(Reason::NO_MOVE).score(Seat::FIRST, 4), 0.25);
}

#[test]
fn derived_generators_differ_when_seed_and_path_swap() {
    let pairs = (0..20).flat_map(|seed| (0..20).map(move |step| (seed, step)));
    let firsts: HashSet<u64> =
        pairs.map(|(seed, step)| Rng::derive(seed, &[step]).next_u64()).collect();
    assert_eq!(firsts.len(), 400);
}

#[test]
fn quoted_text_is_short_and_has_no_control_characters() {
    assert_eq!(quote("a\x1b[2J"), "`a\\u{1b}[2J`");
    assert_eq!(quote(&"x".repeat(1000)).chars().count(), 63);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn board_text_round_trips(stacks in prop::collection::vec(prop::collection::vec(0..3usize, 0..3), 24)) {
        let text = BOARD.text(|space| stacks[BOARD.index(space)].iter().map(|&name| NAMES[name]));
        let mut read = vec![Vec::new(); 24];
        for (space, name) in BOARD.parse_text(&text, &NAMES).unwrap() {
            read[BOARD.index(space)].push(name);
        }
        prop_assert_eq!(read, stacks);
    }

    #[test]
    fn whatever_is_read_lies_on_the_board(text in "[0-9wKpé()/]{0,14}|[a-zA-Zé][+0-9]{0,4}|\\PC{0,8}") {
        let pieces = BOARD.parse_text(&text, &NAMES).unwrap_or_default();
        let spaces = pieces.into_iter().map(|(space, _)| space).chain(BOARD.parse_space(&text));
        prop_assert!(spaces.into_iter().all(|space| space.file() < 12 && space.rank() < 2));
    }
}
