//! Formats 2 and 3: variations, notes and take-backs in a record.

use game_core::{Rng, Seat};
use game_table::{Action, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SAMPLE: &str = include_str!("../records/format-2/marry.txt");
const HEAD: &str = "Game: marry\nFormat: 2\nSeed: 1\n";

fn rewritten(moves: &str) -> Result<String, String> {
    let table = Table::from_record(format!("{HEAD}{moves}")).map_err(|error| error.to_string())?;
    Ok(table.record().split_once("\n\n").unwrap().1.to_owned())
}

#[test]
fn the_sample_opens_whole_and_survives_an_undo() {
    let mut table = Table::from_record(SAMPLE).unwrap();
    assert_eq!((table.ply(), table.record().as_str()), (3, SAMPLE));
    let events = table.rewind(0);
    assert_eq!(events[0].variations()[0][1].variations()[0][0].move_text(), Some("Sa/Pa"));
    table.redo(&events).unwrap();
    assert_eq!(table.record(), SAMPLE);
}

#[test]
fn a_record_without_variations_stays_format_1_and_a_note_changes_no_number() {
    let table = Table::from_record(format!("{HEAD}Kp/Vp {{good}} Va/Ka Kp/Ps")).unwrap();
    assert!(table.record().contains("Format: 1\n"));
    assert!(table.record().ends_with("1. Kp/Vp   # good\n1... Va/Ka\n2. Kp/Ps\n"));
}

#[test]
fn variations_may_be_typed_as_in_chess() {
    let clean = rewritten("Kp/Vp\n(\nPa/Sa Va/Ka\n(\nSa/Pa # so\n)\n)\nVa/Ka").unwrap();
    for typed in [
        "1. Kp/Vp (1. Pa/Sa Va/Ka (1... Sa/Pa {so})) 1... Va/Ka",
        "(1) Kp/Vp(Pa/Sa Va/Ka(Sa/Pa{so}))Va/Ka",
        "1) Kp/Vp （Pa/Sa, Va/Ka （Sa/Pa{so}）） Va/Ka",
    ] {
        assert_eq!(rewritten(typed).as_ref(), Ok(&clean), "{typed}");
    }
}

#[test]
fn a_damaged_variation_is_refused_with_its_line_and_cause() {
    let deep = format!("Kp/Vp {}", "(Pa/Sa ".repeat(51));
    for (moves, message) in [
        ("Kp/Vp (Pa/Sa\nVa/Ka", "line 4: the variation that `(` opens here is not closed"),
        ("Kp/Vp (Pa/Sa\n> minors resigns\n)", "line 4: the variation"),
        ("Kp/Vp )", "closes no variation"),
        ("( Kp/Vp )", "must follow the move that it replaces"),
        ("Kp/Vp ( )", "needs a move"),
        ("Kp/Vp (Va/Ka)", "line 4: `Va/Ka`"),
        ("Kp/Vp (Pa/Sa 1-0 )", "takes no result"),
        ("1. Kp/Vp Va/Ka (1. Sp/Pa)", "numbered `1.`, but it follows move `1...`"),
        ("1. Kp/Vp Va/Ka (7. Sp/Pa)", "numbered `7.`"),
        ("Kp/Vp Va/Ka (1.Sp/Pa)", "numbered `1.`"),
        ("1. Kp/Vp (1... Pa/Sa)", "numbered `1...`"),
        (&deep, "nested 50 deep"),
    ] {
        let refusal = rewritten(moves).unwrap_err();
        assert!(refusal.contains(message), "{moves}: {refusal}");
    }
    let refusal = Table::from_record("Game: marry\nKp/Vp (Pa/Sa)").unwrap_err().to_string();
    assert!(refusal.contains("a variation needs `Format: 2`"), "{refusal}");
}

#[test]
fn a_variation_may_be_numbered_in_its_writers_own_way() {
    for moves in [
        "1. Kp/Vp 2. Va/Ka (2. Sp/Pa)",
        "1) Kp/Vp Va/Ka (1… Sp/Pa)",
        "1. Kp/Vp Va/Ka (1. ... Sp/Pa)",
        "12. Kp/Vp Va/Ka (12...Sp/Pa)",
        "1. Kp/Vp Va/Ka Kp/Ps (2. Ks/Vs)",
    ] {
        assert!(rewritten(moves).is_ok(), "{moves}: {:?}", rewritten(moves));
    }
}

#[test]
fn a_comment_stays_where_it_was_written() {
    for (typed, saved) in [
        ("1. Kp/Vp Va/Ka 2. {good} Kp/Ps", "1. Kp/Vp Va/Ka\n2. {good} Kp/Ps\n"),
        ("1. Kp/Vp 1... # a {b}\nVa/Ka", "1. Kp/Vp\n1... # a {b}\n1... Va/Ka\n"),
        (
            "1. Kp/Vp (1. Pa/Sa) {reply} 1... Va/Ka",
            "1. Kp/Vp\n(\n  1. Pa/Sa\n)\n# reply\n1... Va/Ka\n",
        ),
        ("1. Kp/Vp ({Safer is} 1. Pa/Sa)", "1. Kp/Vp\n(\n  # Safer is\n  1. Pa/Sa\n)\n"),
        (
            "Kp/Vp (Pa/Sa) {or} (Ks/Vs) {end}",
            "1. Kp/Vp\n(\n  1. Pa/Sa\n)\n# or\n(\n  1. Ks/Vs\n)\n# end\n",
        ),
    ] {
        assert_eq!(rewritten(typed).unwrap(), saved);
        assert_eq!(rewritten(saved).unwrap(), saved);
    }
}

#[test]
fn the_sample_of_format_3_opens_whole() {
    let sample = include_str!("../records/format-3/cups.txt");
    assert_eq!(Table::from_record(sample).unwrap().record(), sample);
    let sample = include_str!("../records/format-3/solitaire-dice.txt");
    let table = Table::from_record(sample).unwrap();
    assert_eq!((table.is_played_with_take_backs(), table.record().as_str()), (true, sample));
}

#[test]
fn a_long_annotated_game_can_be_undone_move_by_move() {
    let (mut rng, mut game) = (Rng::new(1), game_registry::find("focus").unwrap().start());
    let mut record = "Game: focus\nGreen: human\nRed: human\n".to_owned();
    for ply in 0..60 {
        let mv = game.random_next(&mut rng).unwrap();
        record += &format!("{} # note {ply}\n", game.move_text(&mv).unwrap());
        game.play(&mv).unwrap();
    }
    let mut table = Table::from_record(record).unwrap();
    while !table.undo().is_empty() {}
    let read = Table::from_record(table.record()).unwrap();
    assert_eq!((read.ply(), read.record().matches("# note").count()), (0, 60));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_note_or_talk_is_lost_or_doubled_by_any_play_and_undo(
        steps in prop::collection::vec((0..6, 0..2usize), 1..40),
    ) {
        let mut table = Table::from_record("Game: cups\nSouth: human\nNorth: human").unwrap();
        let mut written = 0;
        for (kind, choice) in steps {
            let mv = table.game().legal_moves().into_iter().nth(choice);
            match (kind, mv) {
                (0 | 1, Some(mv)) => table.act(Action::Move(mv)).unwrap(),
                (2, _) => {
                    written += 1;
                    table = Table::from_record(format!("{}# word {written}.", table.record())).unwrap();
                }
                (3, _) => {
                    written += 1;
                    table.act(Action::Say(Seat::FIRST, format!("word {written}."))).unwrap();
                }
                _ => drop(table.undo()),
            }
            let record = table.record();
            prop_assert_eq!(&Table::from_record(&record).unwrap().record(), &record);
            for word in 1..=written {
                prop_assert_eq!(record.matches(&format!("word {word}.")).count(), 1, "{}", record);
            }
        }
    }
}
