//! Undo, redo, hints and earlier positions over the socket, and what is stored of them.

use crate::client::{Client, Site};
use serde_json::json;

fn agree_to(kind: &str, asker: &mut Client, other: &mut Client) {
    asker.catch_up();
    asker.does(json!({"type": kind, "ply": asker.state["ply"]}));
    let request = &asker.state["take_back"]["request"]["number"];
    other.does(json!({"type": "consent", "request": request, "accept": true}));
    asker.catch_up();
}

#[test]
fn an_undo_is_stored_and_no_ply_comes_twice_even_after_a_restart() {
    let mut site = Site::new();
    let [mut majors, mut minors] = site.gather("marry");
    let first = majors.moving("Kp/Vp");
    majors.does(first.clone());
    minors.does(json!({"type": "say", "text": "Are you sure?"}));
    agree_to("undo", &mut majors, &mut minors);
    assert_eq!((&majors.state["moves"], &majors.state["ply"]), (&json!(0), &json!(2)));
    assert_eq!(majors.story[0], "Minors: “Are you sure?”");

    site.restart_after("");
    let mut back = site.reconnect(&majors);
    assert_eq!(back.story, majors.story);
    back.is_refused(first, "stale");
    back.plays("Kp/Va");
    site.restart_after("");
    assert!(
        site.record(&back)
            .body
            .ends_with("> minors says Are you sure?\n> majors undoes a move\n1. Kp/Va\n")
    );
}

#[test]
fn an_upload_can_be_taken_back_past_its_end_and_redone() {
    let mut site = Site::new();
    let record = "Game: marry\nMajors: human\nMinors: human\n\n1. Kp/Vp Va/Ka\n";
    let [mut majors, mut minors] = site.fill(site.upload(record));
    let before = site.record(&majors).body;
    agree_to("undo", &mut majors, &mut minors);
    assert_eq!(majors.state["moves"], 0);
    agree_to("redo", &mut minors, &mut majors);
    site.restart_after("");
    let told = "> majors undoes 2 moves\n> minors redoes 2 moves\n";
    assert_eq!(site.record(&majors).body, before.replace("Format: 1", "Format: 3") + told);
}

#[test]
fn a_hint_can_be_played_and_its_position_looked_at_by_a_spectator() {
    let site = Site::new();
    let [mut majors, mut minors] = site.gather("marry");
    let start = majors.state["view"].clone();
    minors.is_refused(json!({"type": "hint", "ply": 0}), "illegal");
    let hint = majors.ask(json!({"type": "hint", "id": 7, "ply": 0}));
    assert_eq!((&hint["type"], &hint["id"]), (&json!("hint"), &json!(7)));
    majors.plays(hint["move"].as_str().unwrap());
    assert_eq!(majors.state["view"], hint["preview"]["after"]);
    minors.catch_up();
    assert_eq!(minors.story[0], "Person 0 (majors) takes a hint.");

    let mut spectator = site.spectator(&majors);
    assert_eq!(spectator.ask(json!({"type": "position", "moves": 0}))["view"], start);
    spectator.is_refused(json!({"type": "position", "moves": 2}), "bad-request");
}
