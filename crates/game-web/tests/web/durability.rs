use crate::client::{Site, database, eventually};
use crate::moves::PRISONERS;
use crate::seats::assign;
use game_web::{Config, Server};
use rusqlite::Connection;
use serde_json::json;
use std::time::Duration;

#[test]
fn every_kind_of_event_survives_a_restart() {
    let mut site = Site::new();
    let [mut red, mut green, mut blue, mut yellow] = site.fill(site.upload(PRISONERS));
    red.does(json!({"type": "say", "text": "Game: cups # Result: red"}));
    for (to, other, accept) in [(1, &mut green, true), (2, &mut blue, false)] {
        red.does(json!({"type": "offer", "to": to, "terms": "truce"}));
        other.does(json!({"type": "answer", "offer": to - 1, "accept": accept}));
    }
    green.plays("g-gives-y-to-r");
    red.does(assign(0, "random"));
    red.does(json!({"type": "sit", "seat": 0}));
    yellow.does(json!({"type": "resign"}));
    yellow.does(json!({"type": "sit", "seat": 3}));
    blue.does(json!({"type": "offer", "to": 0, "terms": "alliance:green"}));
    red.catch_up();
    let record = site.record(&red).body;

    site.restart_after("");
    let back = site.reconnect(&red);
    assert_eq!((site.record(&red).body, &back.story), (record, &red.story));
    for part in ["ply", "phase", "you", "view", "menu", "deals", "uploaded"] {
        assert_eq!(back.state[part], red.state[part], "{part}");
    }
}

#[test]
fn bots_go_on_after_a_restart() {
    let mut site = Site::new();
    let watcher = site.create(json!({"game": "cups", "players": ["random", "random"]}));
    site.restart_after("");
    let mut back = site.reconnect(&watcher);
    let ply = back.state["ply"].clone();
    back.until(|state| state["ply"] != ply);
}

#[test]
fn a_move_that_cannot_be_stored_is_refused_and_shown_to_nobody() {
    let mut site = Site::new();
    let [majors, _minors] = site.gather("marry");
    site.restart_after(
        "CREATE TRIGGER full BEFORE INSERT ON record_parts WHEN NEW.text LIKE '%Kp/Vp'
         BEGIN SELECT RAISE(FAIL, 'the disk is full'); END",
    );
    let mut majors = site.reconnect(&majors);
    let request = majors.moving("Kp/Vp");
    majors.is_refused(request, "failed");
    assert_eq!(site.spectator(&majors).state["ply"], 0);
    majors.plays("Kp/Va");
}

#[test]
fn an_idle_table_leaves_memory_and_comes_back_whole() {
    let site = Site::with(|config| config.idle_time = Duration::from_millis(40));
    let open_tables = || site.get("/api/server").json()["open_tables"].clone();
    let [mut majors, minors] = site.gather("marry");
    drop(minors);
    std::thread::sleep(Duration::from_millis(150));
    assert_eq!(open_tables(), 1, "someone is still there");
    majors.plays("Kp/Vp");
    majors.socket.close(None).unwrap();
    eventually(|| open_tables() == 0);
    assert_eq!(site.reconnect(&majors).story, majors.story);
}

#[test]
fn a_database_of_schema_version_1_opens() {
    let site = Site::with(|config| {
        database(config).execute_batch(include_str!("../schema-1.sql")).unwrap();
    });
    let token = "0123456789abcdef0123456789abcdef";
    let mut red = site.enter("00000000000000000001", Some(token)).unwrap();
    assert_eq!(red.state["you"], json!({"seat": 0, "host": true}));
    assert_eq!(red.state["seats"][1]["person"], "Bo");
    assert_eq!(red.state["deals"]["promises"][0]["standing"], "open");
    assert_eq!(red.state["ply"], 3);
    red.plays("r-on-new");

    let ended = site.enter("00000000000000000002", Some(token)).unwrap();
    assert_eq!(ended.state["outcome"]["reason"], "resigned");
    assert_eq!(ended.state["rematch"], "00000000000000000003");
}

#[test]
fn a_stored_table_opens_even_if_its_record_could_no_longer_be_uploaded() {
    let mut site = Site::new();
    let [mut majors, _minors] = site.gather("marry");
    majors.plays("Kp/Va");
    let extras = format!("Moves: Kp/Vp Va/Ka\n{}", "# a note\n".repeat(10_001));
    site.restart_after(&format!(
        "UPDATE record_parts SET text = text || '{extras}' WHERE events = 0"
    ));
    assert_eq!(site.reconnect(&majors).story, majors.story);
    let record = site.record(&majors).body;
    assert!(record.contains("Moves: Kp/Vp Va/Ka") && record.matches("# a note").count() == 10_001);
    assert_eq!(site.post("/api/records", record).status, 400);
}

#[test]
fn a_database_of_schema_version_2_opens() {
    let site = Site::with(|config| {
        database(config).execute_batch(include_str!("../schema-2.sql")).unwrap();
    });
    let token = "0123456789abcdef0123456789abcdef";
    let state = site.enter("00000000000000000001", Some(token)).unwrap().state;
    assert_eq!(state["you"], json!({"seat": 0, "host": true}));
    assert_eq!((&state["moves"], &state["ply"]), (&json!(1), &json!(3)));
    assert_eq!(state["story"]["lines"][0]["named"], "Bo (minors): “Back soon.”");
    assert_eq!(state["story"]["lines"][1]["named"], "Cy takes the seat of minors.");
}

#[test]
fn a_database_of_schema_version_3_opens() {
    let site = Site::with(|config| {
        database(config).execute_batch(include_str!("../schema-3.sql")).unwrap();
    });
    let token = "0123456789abcdef0123456789abcdef";
    let state = site.enter("00000000000000000001", Some(token)).unwrap().state;
    assert_eq!((&state["you"]["seat"], &state["moves"]), (&json!(0), &json!(1)));
}

#[test]
fn a_database_is_copied_before_it_is_upgraded() {
    let mut site = Site::with(|config| {
        database(config).execute_batch(include_str!("../schema-1.sql")).unwrap();
        std::fs::write(config.data.join("tables.schema-1.sqlite"), "an earlier copy").unwrap();
    });
    site.restart_after("");
    let files = std::fs::read_dir(&site.config.data).unwrap().map(|it| it.unwrap().path());
    let mut copies: Vec<_> = files.filter(|it| it.to_string_lossy().contains("schema")).collect();
    copies.sort();
    let [copy, earlier] = &copies[..] else { panic!("{copies:?}") };
    assert_eq!(std::fs::read_to_string(earlier).unwrap(), "an earlier copy");
    #[cfg(unix)]
    assert_eq!(std::os::unix::fs::MetadataExt::mode(&copy.metadata().unwrap()) & 0o077, 0);

    let (copy, original) = (Connection::open(copy).unwrap(), Connection::open_in_memory().unwrap());
    original.execute_batch(include_str!("../schema-1.sql")).unwrap();
    for question in [
        "SELECT 'version ' || user_version FROM pragma_user_version",
        "SELECT group_concat(text) FROM record_parts",
        "SELECT group_concat(name) FROM people",
    ] {
        let ask = |it: &Connection| it.query_row(question, [], |row| row.get::<_, String>(0));
        assert_eq!(ask(&copy).unwrap(), ask(&original).unwrap());
    }
}

#[test]
fn an_upgraded_database_knows_which_tables_were_played() {
    let site = Site::with(|config| {
        config.max_stored_tables = 1;
        let unplayed = "INSERT INTO tables VALUES ('unplayed', '2020-01-01');
            INSERT INTO record_parts VALUES ('unplayed', 0, 'Game: cups');
            INSERT INTO notes VALUES ('unplayed', '{\"host\": \"00\", \"people\": []}');
            UPDATE tables SET changed = '2019-01-01' WHERE id != 'unplayed'";
        database(config).execute_batch(include_str!("../schema-2.sql")).unwrap();
        database(config).execute_batch(unplayed).unwrap();
    });
    assert_eq!(site.post("/api/tables", r#"{"game": "cups"}"#).status, 201);
    site.post("/api/tables", r#"{"game": "cups"}"#).assert_refused(503, "full");
    assert!(site.enter("00000000000000000001", None).is_ok());
}

#[test]
fn a_database_that_is_newer_damaged_or_in_use_is_refused_and_left_alone() {
    let refusal = |config: &Config| Server::start(config.clone()).err().unwrap().to_string();
    let site = Site::new();
    assert!(refusal(&site.config).ends_with("another server is using it"));

    let folder = tempfile::tempdir().unwrap();
    let config = &mut Config::new(folder.path());
    config.port = 0;
    database(config).pragma_update(None, "user_version", 1000).unwrap();
    assert!(refusal(config).contains("needs a newer sackson"));

    let file = folder.path().join("tables.sqlite");
    std::fs::write(&file, "a shopping list").unwrap();
    assert!(refusal(config).contains("not a database"));
    assert_eq!(std::fs::read_to_string(file).unwrap(), "a shopping list");
}
