//! `learn`, `review`, `puzzles`, `analyse` and pictures.

use crate::{Home, assert_has};
use serde_json::json;

#[test]
fn a_lesson_is_played_by_lines() {
    let out = Home::new().out("learn three-musketeers", "b5xa5\ntry\nb5 c5\n\nshow\nplay\n");
    assert_has(&out, "Not that one. Now all three are in column a");
    assert_has(&out, "Lesson 2 of 2: Bait");
    assert_has(&out, "That was the last.");
}

#[test]
fn the_last_game_is_reviewed_and_replayed_without_its_name() {
    let home = Home::new();
    assert_has(&home.run("replay", "").err, "there is no saved game");
    home.out("play three-musketeers --position 'gMg2/5/M4/5/M3g musketeers'", "b5xa5\n");
    assert_eq!(home.json("replay")["moves"], json!(["b5xa5"]));
    let only = &home.json("review")["moves"][0];
    let fields = ["move", "seat", "verdict", "best"].map(|name| only[name].as_str().unwrap());
    assert_eq!(fields, ["b5xa5", "musketeers", "blunder", "b5xc5"]);
    assert_has(
        &home.out("review", ""),
        "1. b5xa5 by musketeers is a blunder. The game turns here. It loses at once.",
    );
}

#[test]
fn a_mined_puzzle_is_what_the_solver_and_the_analysis_find() {
    let home = Home::new();
    let puzzles = home.json("puzzles marry --count 2 --seed 1 --set jumps=any");
    assert_eq!(
        (puzzles.as_array().unwrap().len(), &puzzles[0]["options"]),
        (2, &json!({"jumps": "any"}))
    );
    let position = format!("marry --set jumps=any --position {}", puzzles[0]["position"]);
    let solved = home.json(&format!("solve {position}"));
    assert_eq!(
        (&solved["plies"], &solved["line"][0]),
        (&puzzles[0]["plies"], &puzzles[0]["line"][0])
    );
    assert_has(&home.out(&format!("analyse {position}"), ""), "Wins ");
}

#[test]
fn every_game_has_a_picture_that_needs_nothing_else() {
    let home = Home::new();
    for kind in game_registry::games() {
        let position = shlex::try_quote(&game_table::dealt(&kind.start()).position_text())
            .unwrap()
            .into_owned();
        home.out(&format!("show {} --position {position} --svg picture.svg", kind.info().name), "");
        let svg = home.read("picture.svg");
        assert!(svg.starts_with("<svg xmlns=") && svg.contains(r##"fill="#"##));
        for stray in ["var(", "color-mix", "class=", "NaN", "undefined", "=\"\""] {
            assert!(!svg.contains(stray), "{stray} is in the picture of {}", kind.info().name);
        }
    }
}
