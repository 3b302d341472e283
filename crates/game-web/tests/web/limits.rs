use crate::client::{Client, Site, eventually};
use serde_json::json;

const MARRY: &str = r#"{"game": "marry"}"#;

#[test]
fn a_message_that_is_too_large_is_refused_but_the_longest_talk_is_not() {
    let site = Site::new();
    let [mut majors, mut minors] = site.gather("marry");
    let escaped = format!(r#"{{"type": "say", "text": "{}"}}"#, r"\ud83d\ude00".repeat(500));
    minors.socket.send(escaped.into()).unwrap();
    assert_eq!(minors.reply()["type"], "done");
    minors.is_refused(json!({"type": "say", "text": "x".repeat(501)}), "illegal");
    majors.is_refused(json!({"type": "say", "text": "x".repeat(9000)}), "too-large");
    site.reconnect(&majors).plays("Kp/Vp");
}

#[test]
fn a_flood_of_messages_or_of_talk_is_refused_in_part() {
    let site = Site::new();
    let [mut majors, mut minors] = site.gather("marry");
    for (client, request, count) in [
        (&mut majors, json!({"type": "ping"}), 120),
        (&mut minors, json!({"type": "say", "text": "Hurry"}), 40),
    ] {
        (0..count).for_each(|_| client.send(request.clone()));
        let replies: Vec<_> = (0..count).map(|_| client.reply()).collect();
        assert!(replies[..10].iter().all(|reply| reply["type"] == "done"));
        assert!(replies.iter().any(|reply| reply["code"] == "too-fast"));
    }
}

#[test]
fn a_seat_that_has_said_too_much_can_still_move() {
    let site = Site::new();
    let record = format!("Game: marry\nMajors: human\n{}", "> majors says x\n".repeat(1000));
    let [mut majors] = site.fill(site.upload(record));
    majors.is_refused(json!({"type": "say", "text": "More"}), "full");
    majors.plays("Kp/Vp");
}

#[test]
fn new_tables_are_limited_in_rate() {
    let site = Site::with(|config| config.new_tables_per_minute = 2);
    assert_eq!([0; 2].map(|_| site.post("/api/tables", MARRY).status), [201; 2]);
    site.post("/api/tables", MARRY).assert_refused(429, "at most 2 tables a minute");
    site.post("/api/records", "Game: marry").assert_refused(429, "at most 2 tables a minute");
}

#[test]
fn a_full_database_gives_up_only_an_unplayed_table_that_was_left_long_ago() {
    let mut site = Site::with(|config| config.max_stored_tables = 2);
    let [old, recent] = [0; 2].map(|_| site.create(json!({"game": "marry"})));
    site.post("/api/tables", MARRY).assert_refused(503, "full, with 2 tables");

    let age =
        format!("UPDATE tables SET changed = date('now', '-31 days') WHERE id = '{}'", old.table());
    site.restart_after(&age);
    assert_eq!(site.post("/api/tables", MARRY).status, 201);
    assert_eq!([&old, &recent].map(|client| site.record(client).status), [404, 200]);
}

/// A full server with an unfinished table left 32 days ago, and a finished one left a day later.
fn full_of_old_games(delete_after_days: Option<u32>) -> (Site, [Client; 2]) {
    let mut site = Site::with(|config| {
        (config.max_stored_tables, config.delete_after_days) = (2, delete_after_days);
    });
    let [[mut going, _], [mut finished, _]] = [0; 2].map(|_| site.gather("marry"));
    going.plays("Kp/Vp");
    finished.plays("Kp/Vp");
    finished.does(json!({"type": "resign"}));
    site.restart_after(&format!(
        "UPDATE tables SET changed = date('now', iif(id = '{}', '-32 days', '-31 days'))",
        going.table()
    ));
    (site, [going, finished])
}

#[test]
fn a_full_database_deletes_no_played_table_unasked() {
    for days in [None, Some(40), Some(u32::MAX)] {
        let (site, tables) = full_of_old_games(days);
        site.post("/api/tables", MARRY).assert_refused(503, "--delete-after-days");
        assert_eq!(tables.map(|client| site.record(&client).status), [200, 200]);
    }
}

#[test]
fn a_full_database_that_may_delete_games_takes_a_finished_one_first() {
    let (site, tables) = full_of_old_games(Some(30));
    assert_eq!(site.post("/api/tables", MARRY).status, 201);
    assert_eq!(tables.map(|client| site.record(&client).status), [200, 404]);
}

#[test]
fn a_full_database_keeps_an_old_table_that_someone_has_open() {
    let mut site = Site::with(|config| config.max_stored_tables = 2);
    let [[oldest, _], [old, _]] = [0; 2].map(|_| site.gather("marry"));
    site.restart_after(&format!(
        "UPDATE tables SET changed = date('now', iif(id = '{}', '-90 days', '-40 days'))",
        oldest.table()
    ));
    let mut back = site.reconnect(&oldest);
    assert_eq!(site.post("/api/tables", MARRY).status, 201);
    site.post("/api/tables", MARRY).assert_refused(503, "full, with 2 tables");
    assert_eq!(site.record(&old).status, 404);
    back.plays("Kp/Vp");
}

#[test]
fn tables_in_memory_are_limited() {
    let site = Site::with(|config| config.max_open_tables = 1);
    let _host = site.create(json!({"game": "marry"}));
    let second = site.post("/api/tables", MARRY).json();
    assert_eq!(site.enter(second["table"].as_str().unwrap(), None).err().unwrap()["code"], "full");
}

#[test]
fn connections_are_limited_and_sockets_count_until_they_close() {
    let site = Site::with(|config| config.max_connections = 4);
    let host = site.create(json!({"game": "marry"}));
    let others = [0; 3].map(|_| site.spectator(&host));
    site.get("/").assert_refused(503, "too many connections");
    drop(others);
    eventually(|| site.get("/").status == 200);
}

#[test]
fn spectators_cannot_crowd_out_the_players() {
    let site = Site::new();
    let [majors, _minors] = site.gather("marry");
    let _crowd: Vec<_> = (0..50).map(|_| site.spectator(&majors)).collect();
    assert_eq!(site.enter(majors.table(), None).err().unwrap()["code"], "full");
    let _tabs: Vec<_> = (1..8).map(|_| site.reconnect(&majors)).collect();
    assert_eq!(site.enter(majors.table(), Some(&majors.token)).err().unwrap()["code"], "full");
}

#[test]
fn a_client_that_stops_reading_holds_nobody_up_and_then_catches_up() {
    const VISITS: usize = 300;
    let site = Site::new();
    let mut asleep = site.create(json!({"game": "african-chess"}));
    // Each coming and going is a new state of some 13 kB, which is more in all than sockets buffer.
    for _ in 0..VISITS {
        drop(site.spectator(&asleep));
    }
    let [mut white, mut black] = site.fill(site.spectator(&asleep));
    white.plays("c3:n");
    black.plays("c11:s");
    asleep.until(|state| state["ply"] == 2);
    assert_eq!(asleep.story, black.story);
    assert!(asleep.heard.len() < 2 * VISITS, "it skips the states that it was not ready for");
}
