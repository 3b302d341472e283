use crate::client::{Client, Site};
use serde_json::{Value, json};

/// The first message that passes the test.
fn heard(client: &mut Client, is_wanted: impl Fn(&Value) -> bool) -> Value {
    std::iter::repeat_with(|| client.next()).find(is_wanted).unwrap()
}

fn refusal(mut client: Client) -> Value {
    heard(&mut client, |message| message["type"] == "refused")["code"].clone()
}

#[test]
fn a_table_of_people_offers_its_review_only_at_the_end_and_any_record_is_reviewed() {
    let site = Site::new();
    let [mut south, mut north] = site.gather("cups");
    for _ in 0..3 {
        south.plays("stock-1");
        north.plays("stock-1");
    }
    let by_table = json!({"type": "table", "table": south.table()});
    let by_record = json!({"type": "review", "record": site.record(&south).body});
    assert_eq!(south.state["can_review"], false);
    assert_eq!(refusal(site.coach(by_table.clone())), "forbidden");
    heard(&mut site.coach(by_record), |it| it["coaching"]["review"]["left"] != 6);

    north.does(json!({"type": "resign"}));
    let done = heard(&mut site.coach(by_table), |it| it["coaching"]["review"]["left"] == 0);
    assert_eq!(done["coaching"]["review"]["moves"][5]["number"], "3...");
}

#[test]
fn a_game_that_hides_something_is_not_opened_before_its_end() {
    let site = Site::new();
    let host = site.create(
        json!({"game": "kuhn-poker", "players": ["human", "random"], "seat": 0, "name": "Ada"}),
    );
    assert_eq!(refusal(site.coach(json!({"type": "table", "table": host.table()}))), "forbidden");
}

#[test]
fn an_edit_brings_the_record_and_a_bad_request_changes_nothing() {
    let site = Site::new();
    let mut client = site.coach(json!({"type": "analysis", "game": "marry"}));
    client.send(json!({"type": "play", "text": "Kp/Ks", "id": 1}));
    assert_eq!(heard(&mut client, |it| it["id"] == 1)["code"], "illegal");
    client.send(json!({"type": "go", "node": 99, "id": 2}));
    assert_eq!(heard(&mut client, |it| it["id"] == 2)["code"], "stale");
    client.send(json!({"type": "play", "text": "Kp/Vp"}));
    let record = heard(&mut client, |it| it["moves"] == 1)["annotated"].clone();
    assert!(record.as_str().unwrap().ends_with("\n1. Kp/Vp\n"), "{record}");
}

#[test]
fn a_subject_that_cannot_be_opened_is_refused() {
    let site = Site::new();
    let long = format!("Game: marry\nFormat: 2\nKp/Vp {}", "(Pa/Sa) ".repeat(3000));
    for (subject, code) in [
        (json!({"type": "hello"}), "bad-request"),
        (json!({"type": "puzzles", "game": "elections"}), "not-found"),
        (json!({"type": "analysis", "game": "marry", "position": "6/6"}), "bad-request"),
        (json!({"type": "review", "record": long}), "too-large"),
    ] {
        assert_eq!(refusal(site.coach(subject)), code);
    }
}

#[test]
fn a_long_review_sends_no_more_states_than_a_short_one() {
    let site = Site::new();
    let states = |rounds: usize| {
        // South has lost already, so each move is quick to judge.
        let position = format!("{rounds},0,0,0,0,0 {rounds},0,0,0,0,{} south", 80 - 2 * rounds);
        let moves = "stock-1 ".repeat(2 * rounds);
        let record = format!("Game: cups\nPosition: {position}\n{moves}");
        let mut client = site.coach(json!({"type": "review", "record": record}));
        let lefts = std::iter::repeat_with(|| client.next()["coaching"]["review"]["left"].as_u64());
        lefts.take_while(|left| left.unwrap() > 0).count()
    };
    assert_eq!([6, 12].map(states), [12, 12]);
}
