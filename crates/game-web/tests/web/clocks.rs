//! Time at a table is the server's uptime, and the news of a table for a list of games.

use crate::client::{Site, database};
use serde_json::json;

const HOUR: u64 = 3_600_000;

#[test]
fn a_clock_runs_while_its_table_is_closed_but_not_while_the_server_is() {
    let mut site = Site::new();
    let [mut south, north] = site.fill(site.create(json!({"game": "cups", "clock": "1d"})));
    south.plays("stock-1");
    let hours_left = |site: &Site| {
        let clock = site.reconnect(&north).state["clock"].clone();
        assert_eq!(clock["running"], json!([1]));
        [0, 1].map(|seat| clock["left_ms"][seat].as_u64().unwrap().div_ceil(HOUR))
    };
    site.restart_after("UPDATE tables SET changed = '2001-01-01'");
    assert_eq!(hours_left(&site), [24, 24]);
    site.restart_after(&format!(
        "UPDATE uptime SET milliseconds = milliseconds + {}",
        5 * HOUR + HOUR / 2
    ));
    assert_eq!(hours_left(&site), [24, 19]);

    site.restart_after(&format!("UPDATE uptime SET milliseconds = milliseconds + {}", 19 * HOUR));
    let mut back = site.reconnect(&south);
    back.until(|state| state["phase"] == "over");
    assert_eq!(
        (&back.state["outcome"]["winners"], &back.state["outcome"]["reason"]),
        (&json!([0]), &json!("out-of-time"))
    );
}

#[test]
fn a_clock_that_is_none_is_refused() {
    let form = json!({"game": "cups", "clock": "0+0"});
    Site::new().post("/api/tables", form.to_string()).assert_refused(400, "is no clock");
}

#[test]
fn a_database_of_schema_4_keeps_its_clocks() {
    let site = Site::with(|config| {
        database(config).execute_batch(include_str!("../schema-4.sql")).unwrap();
    });
    let left = site.get("/api/tables/timed").json()["clock"]["left_ms"].clone();
    assert_eq!([0, 1].map(|seat| left[seat].as_u64().unwrap().div_ceil(HOUR)), [72, 48]);
}

#[test]
fn the_news_say_whose_move_it_is_and_how_much_each_has_said() {
    let site = Site::new();
    let [mut south, mut north] = site.gather("cups");
    south.plays("stock-1");
    south.does(json!({"type": "say", "text": "Your turn."}));
    let path = format!("/api/tables/{}/news", south.table());
    let news = site.get(&path).json();
    assert_eq!(
        (&news["to_move"], &news["talk"], &news["players"][1]),
        (&json!([1]), &json!([1, 0]), &json!("Person 1"))
    );

    north.does(json!({"type": "resign"}));
    north.does(json!({"type": "rematch"}));
    let news = site.get(&path).json();
    assert_eq!(
        (&news["to_move"], &news["to_answer"], &news["phase"]),
        (&json!([]), &json!([0]), &json!("over"))
    );
    site.get("/api/tables/nowhere/news").assert_refused(404, "no such table");
}
