//! Format 2: variations and notes in a record.

use game_table::Table;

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
        "(1) Kp/Vp(Pa/Sa Va/Ka({so}Sa/Pa))Va/Ka",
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
        (&deep, "nested 50 deep"),
    ] {
        let refusal = rewritten(moves).unwrap_err();
        assert!(refusal.contains(message), "{moves}: {refusal}");
    }
    let refusal = Table::from_record("Game: marry\nKp/Vp (Pa/Sa)").unwrap_err().to_string();
    assert!(refusal.contains("a variation needs `Format: 2`"), "{refusal}");
}
