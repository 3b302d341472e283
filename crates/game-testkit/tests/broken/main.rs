//! The kit passes a sound game, and names the right law for each flaw.

mod auction;
mod flaw;
mod fleet;
mod game;

use auction::Auction;
use flaw::FLAW;
use fleet::Fleet;
use game::Count;
use game_testkit::{Failure, Laws, check};

fn failure(flaw: &'static str, laws: Laws) -> Failure {
    FLAW.set(flaw);
    let found = laws.with_seed(1).try_check().err();
    FLAW.set("");
    found.unwrap_or_else(|| panic!("{flaw} went unnoticed"))
}

#[test]
fn sound_games_pass() {
    check::<Count>();
    check::<Auction>();
    check::<Fleet>();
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
        ("a coin among the features", "secrets"),
        ("too many features", "observation"),
        ("an input that comes and goes", "observation"),
        ("a telling toss", "secrets"),
        ("a guess that peeks", "secrets"),
        ("no resampling", "secrets"),
        ("terms with a space", "deals"),
        ("blame for another's move", "deals"),
    ] {
        let failure = failure(flaw, Laws::of::<Count>());
        assert_eq!(failure.law(), law, "{flaw}: {failure}");
    }
}

#[test]
fn each_leak_and_each_fault_of_a_view_or_of_points_is_named() {
    for (flaw, law, cause) in [
        ("a bid in its text", "secrets", "by `move_text_for`"),
        ("a bid in turn in its text", "secrets", "by `move_text_for`"),
        ("a bid in its words", "secrets", "by `describe` or `reveals`"),
        ("a bid in its words and the guess", "secrets", "by `describe`"),
        ("a bid in the guess", "secrets", "by `resample`"),
        ("a bid in view", "secrets", "has another view"),
        ("a bid in a later menu", "secrets", "has another menu after [\"go\"]"),
        ("a bid in a refusal", "secrets", "in other words"),
        ("a prize that is told and stays hidden", "secrets", "stays hidden"),
        ("two points in one spot", "view", "a spot of its own"),
        ("a line to nowhere", "view", "must join two points"),
        ("a lopsided arc", "view", "not equally far"),
        ("too few totals", "view", "1 totals for 2 lines"),
        ("a sheet with a hole", "view", "a place on every space"),
        ("a place of no seat", "view", "not in play"),
        ("a long rank", "view", "rank must be"),
        ("a die without a number", "view", "labelled with its number"),
        ("an empty summary", "description", "summary"),
        ("a draw without points", "points", "some endings"),
        ("points for one seat of two", "points", "points for 2 seats"),
        ("a score that ends wrong", "points", "ends as [7, 7]"),
    ] {
        let failure = failure(flaw, Laws::of::<Auction>());
        assert!(failure.law() == law && failure.to_string().contains(cause), "{flaw}: {failure}");
    }
}

#[test]
fn a_leak_during_a_set_up_in_turn_is_named() {
    for (flaw, cause) in [
        ("later ships in their words", "by `describe` or `reveals`"),
        ("later ships in their text", "by `move_text_for`"),
        ("later ships in the open", "by `move_text_for`"),
    ] {
        let failure = failure(flaw, Laws::of::<Fleet>());
        assert!(failure.law() == "secrets" && failure.to_string().contains(cause), "{failure}");
    }
}

#[test]
fn each_fault_of_a_vocabulary_is_named() {
    for (flaw, cause) in [
        ("a pick without a number", "offers `3`"),
        ("terms without a number", "offers `no-three`"),
        ("picks that are not fixed", "says that picks are fixed"),
    ] {
        let failure = failure(flaw, Laws::of::<Count>());
        assert!(failure.law() == "vocabulary" && failure.to_string().contains(cause), "{failure}");
    }
}

#[test]
fn the_record_is_short_and_ends_at_the_fault() {
    let failure = failure("no move", Laws::of::<Count>());
    assert!(failure.to_string().starts_with("the law `turn` is broken: the game is not over"));
    let (headers, moves) = failure.record().split_once("\n\n").unwrap();
    let position = headers.strip_prefix("Game: count\nPosition: ").unwrap();
    let mut game =
        game_registry::find("count").unwrap().set_up::<&str>(&[], Some(position)).unwrap();
    assert_eq!(moves.split_whitespace().map(|text| game.play_text(text).unwrap()).count(), 8);
    assert_eq!(game.position_text().split(' ').nth(1), Some("20"));
}

#[test]
fn the_report_lists_the_endings_that_were_met() {
    let report = Laws::of::<Auction>().try_check().unwrap();
    assert_eq!(Vec::from_iter(report.endings.keys().copied()), ["equal-points", "most-points"]);
    assert_eq!((report.depth, report.unfinished), (4, 0));
}

#[test]
fn a_game_that_never_ended_fails_with_advice() {
    assert!(failure("no end", Laws::of::<Count>()).to_string().contains("`DrawCounter`"));
}

#[test]
fn a_record_reaches_what_random_play_does_not() {
    let ones = format!("Game: count\nOptions: goal=31\nadd-100 {}", "add-1 ".repeat(31));
    let report = Laws::of::<Count>().with_record(&ones).try_check().unwrap();
    assert_eq!(report.depth, 32);
    assert!(Laws::of::<Count>().try_check().unwrap().depth < 32);
    for (record, cause) in [("Game: fleet", "a record of fleet"), ("Game: count\nadd-7", "add-7")] {
        let failure = Laws::of::<Count>().with_record(record).try_check().unwrap_err();
        assert!(failure.law() == "records" && failure.to_string().contains(cause), "{failure}");
    }
}
