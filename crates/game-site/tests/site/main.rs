//! The site's commands, natively. `tests/browser` runs them as WebAssembly.

mod page;
mod sharing;

use game_search::Stop;
use game_site::Worker;
use game_table::{Computers, Table};
use kuhn_poker as _;
use page::{Page, try_call};
use sackson_catalog as _;
use serde_json::{Value, json};

const AGAINST_A_BOT: &str = "Game: marry\nMajors: human\nMinors: bot:easy\n";

#[test]
fn bots_that_think_in_another_worker_play_as_they_do_in_the_launcher() {
    for kind in game_registry::games() {
        let players = vec!["bot:easy".parse().unwrap(); kind.start().seats().len()];
        let mut table = Table::seating(kind.start(), players, 7).unwrap();
        let mut page = Page::at_table(&table.record());
        let mut steps = 0;
        while steps < 40 && page.step() {
            steps += 1;
        }
        let moves = page.state["moves"].as_u64().unwrap() as usize;
        let mut played = Table::from_record(page.stored["record"].as_str().unwrap()).unwrap();
        Computers::new().play_on(&mut table, moves, &Stop::new());
        played.rewind(table.events().len());
        assert!(moves >= 3, "{}", kind.info().name);
        assert_eq!(played.record(), table.record());
    }
}

#[test]
fn an_undo_ends_the_search_and_its_late_report_is_dropped() {
    let mut page = Page::at_table(AGAINST_A_BOT);
    page.send(json!({"type": "move", "text": "Kp/Vp"}));
    let late = page.search();
    page.send(json!({"type": "undo"}));
    assert_eq!(page.update["search"], Value::Null);

    page.send(json!({"type": "move", "text": "Ks/Vs"}));
    let wanted = page.update["search"].clone();
    page.perform(late);
    assert_eq!(page.update["search"], wanted);
    page.settle();
    assert_eq!(page.state["moves"], 2);
}

#[test]
fn help_is_answered_unless_the_game_overtakes_it() {
    let mut page = Page::at_table(AGAINST_A_BOT);
    for kind in ["threats", "hint"] {
        page.send(json!({"type": kind, "id": 1}));
        page.settle();
        assert_eq!(page.answers.last().unwrap()["type"], kind);
    }
    let hinted = page.answers.pop().unwrap()["move"].clone();
    page.send(json!({"type": "hint", "id": 2}));
    page.send(json!({"type": "move", "id": 3, "text": hinted}));
    let answer = |id: u64| page.answers.iter().find(|it| it["id"] == id).unwrap();
    assert_eq!((&answer(2)["code"], &answer(3)["type"]), (&json!("stale"), &json!("done")));
}

#[test]
fn secrets_are_covered_until_the_screen_is_handed_over_and_again_after_a_reload() {
    let backs = |page: &Page| page.state["view"].to_string().matches("card-back").count();
    let mut page = Page::at_table("Game: kuhn-poker\nSouth: human\nNorth: Bo\n");
    page.settle();
    let covered = backs(&page);
    assert_eq!((&page.state["hand_over"], &page.state["menu"]), (&json!(0), &Value::Null));
    assert_eq!(page.state["seats"][1]["person"], "Bo");
    page.send(json!({"type": "reveal"}));
    assert_eq!(backs(&page), covered - 1);
    assert_eq!(backs(&Page::reopen(page.stored.clone())), covered);
    page.send(json!({"type": "move", "text": "check"}));
    assert_eq!((&page.state["hand_over"], backs(&page)), (&json!(1), covered));
}

#[test]
fn a_rematch_is_stored_together_with_the_table_that_names_it() {
    let mut page = Page::at_table(&format!("{AGAINST_A_BOT}\n> majors resigns\n"));
    page.send(json!({"type": "rematch"}));
    let next = page.update["store"][1].clone();
    assert_eq!(Page::reopen(page.stored).state["rematch"], next["id"]);
    assert_eq!(Page::reopen(next).state["you"]["seat"], 1);
}

#[test]
fn a_review_from_another_worker_has_its_verdict_and_its_arrows() {
    let record = "Game: three-musketeers\nPosition: gMg2/5/M4/5/M3g musketeers\n\
                  Musketeers: human\nGuards: random\n\nb5xa5\n";
    let mut page = Page::at_coach(json!({"type": "review", "record": record}));
    page.settle();
    let coaching = &page.state["coaching"];
    assert_eq!(coaching["review"]["moves"][0]["verdict"], "blunder");
    let arrows = coaching["better"].as_array().unwrap();
    assert!(arrows.iter().any(|it| it["from"] == "b5" && it["to"] == "c5"), "{arrows:?}");
}

#[test]
fn the_end_of_every_game_is_reviewed_in_another_worker() {
    for kind in game_registry::games() {
        let players = vec!["random".parse().unwrap(); kind.start().seats().len()];
        let mut table = Table::seating(kind.start(), players, 3).unwrap();
        Computers::new().play_on(&mut table, 300, &Stop::new());
        let mut page = Page::at_coach(json!({"type": "review", "record": table.record()}));
        let left = |page: &Page| page.state["coaching"]["review"]["left"].as_u64().unwrap();
        let at_first = left(&page);
        // The second step is sent what the first has proved.
        assert!(page.step() && page.step());
        page.send(json!({"type": "step", "to": "last"}));
        assert_eq!(left(&page), at_first - 2, "{}", kind.info().name);
    }
}

#[test]
fn what_earlier_versions_stored_opens_and_what_later_ones_store_is_refused() {
    let sample = include_str!("../../../../tests/site/format-1.json");
    let mut stored: Value = serde_json::from_str(sample).unwrap();
    let state = Page::reopen(stored.clone()).state;
    assert_eq!((&state["moves"], &state["ply"]), (&json!(2), &json!(5)));
    assert_eq!(state["seats"][0]["person"], "Ada");

    stored["format"] = json!(2);
    let refusal = try_call(&mut Worker::default(), json!({"open-table": stored}), &[]).unwrap_err();
    assert!(refusal["message"].as_str().unwrap().starts_with("a newer version"));
}

#[test]
fn a_record_that_names_a_program_or_a_file_is_played_by_a_bot() {
    for player in ["ugi:engine", "bot:model=/no/such.model"] {
        let mut page = Page::at_table(&format!("Game: marry\nMajors: {player}\nMinors: human\n"));
        page.settle();
        assert_eq!((&page.state["moves"], &page.state["phase"]), (&json!(1), &json!("playing")));
    }
}
