//! The kit passes a sound game, and names the right law for each flaw.

mod game;

use game::{Count, FLAW};
use game_testkit::{Failure, check, try_check};

fn failure(flaw: &'static str) -> Failure {
    FLAW.set(flaw);
    let found = try_check::<Count>(1).err();
    FLAW.set("");
    found.unwrap_or_else(|| panic!("{flaw} went unnoticed"))
}

#[test]
fn a_sound_game_passes() {
    check::<Count>();
}

#[test]
fn each_flaw_breaks_its_own_law() {
    for (flaw, law) in [
        ("a start that panics", "info"),
        ("no move", "turn"),
        ("a move listed twice", "unique-moves"),
        ("a strict check", "accepted"),
        ("a lax check", "refused"),
        ("a comma in a move", "move-text"),
        ("moves that differ by case", "move-text"),
        ("a lost mover", "position-text"),
        ("forgotten options", "serde"),
        ("a parser that panics", "bad-text"),
        ("two places with one id", "view"),
        ("tokens told by colour", "view"),
        ("a missing transfer", "description"),
        ("a move without picks", "picks"),
        ("a dead end", "picks"),
        ("picks that break a rule", "picks"),
        ("no end", "ending"),
        ("a biased random move", "random-move"),
        ("a short playout", "playout"),
        ("a missed win", "winning-move"),
        ("an illegal candidate", "search-hints"),
        ("a feature that comes and goes", "evaluation"),
        ("a false proof", "proven-winner"),
        ("a hash without the mover", "hash"),
        ("a coin in view", "secrets"),
        ("a telling toss", "secrets"),
        ("a guess that peeks", "secrets"),
        ("no resampling", "secrets"),
        ("terms with a space", "deals"),
        ("blame for another's move", "deals"),
    ] {
        let failure = failure(flaw);
        assert_eq!(failure.law(), law, "{flaw}: {failure}");
    }
}

#[test]
fn the_record_is_short_and_ends_at_the_fault() {
    let failure = failure("no move");
    assert!(failure.to_string().starts_with("the law `turn` is broken: the game is not over"));
    let (headers, moves) = failure.record().split_once("\n\n").unwrap();
    let position = headers.strip_prefix("Game: count\nPosition: ").unwrap();
    let mut game =
        game_registry::find("count").unwrap().set_up::<&str>(&[], Some(position)).unwrap();
    assert_eq!(moves.split_whitespace().map(|text| game.play_text(text).unwrap()).count(), 8);
    assert_eq!(game.position_text().split(' ').nth(1), Some("20"));
}
