use crate::client::Site;
use game_table::Table;
use serde_json::json;

#[test]
fn a_download_is_a_record_that_the_launcher_reads_and_that_can_be_uploaded() {
    let site = Site::new();
    let [mut majors, mut minors] = site.gather("marry");
    majors.plays("Kp/Vp");
    minors.does(json!({"type": "say", "text": "Seed: 5 # no comment"}));
    minors.plays("Va/Ka");
    let download = site.record(&majors);
    assert!(download.head.contains("content-disposition: attachment; filename=\"marry-"));
    assert_eq!(Table::from_record(&download.body).unwrap().ply(), 2);

    let copy = site.upload(&download.body);
    assert_eq!((&copy.story, &copy.state["view"]), (&minors.story, &minors.state["view"]));
    assert_eq!((&copy.state["phase"], &copy.state["uploaded"]), (&json!("waiting"), &json!(true)));
}

#[test]
fn nobody_knows_the_seed_of_a_game_that_goes_on() {
    let site = Site::new();
    let [mut majors] = site.fill(site.upload("Game: marry\nSeed: 1234\n"));
    assert!(!site.record(&majors).body.contains("Seed"));
    majors.does(json!({"type": "resign"}));
    let ended = site.record(&majors).body;
    assert!(ended.contains("\nSeed: ") && !ended.contains("Seed: 1234\n"), "{ended}");
}

#[test]
fn a_record_in_utf_16_is_read_as_the_launcher_reads_it() {
    let text = "\u{feff}Game: marry\r\n\r\n1.Kp/Vp\r\n".encode_utf16();
    let site = Site::new();
    assert_eq!(site.upload(text.flat_map(u16::to_le_bytes).collect::<Vec<_>>()).state["ply"], 1);
}

#[test]
fn a_bad_record_is_refused_with_the_cause() {
    let site = Site::new();
    let upload = |record: &str| site.post("/api/records", record);
    upload("Dear diary").assert_refused(400, "not a record");
    upload("Game: marry\n\nKp/Ks\n").assert_refused(400, "line 3");
    upload("Game: marry\nMinors: ugi:engine\n").assert_refused(400, "starts no programs");
    upload("Game: marry\n> minors becomes ugi:engine\n").assert_refused(400, "starts no programs");
    upload(&" ".repeat((1 << 20) + 1)).assert_refused(413, "at most 1 MiB");
    let endless = format!("Game: marry\n{}", "> majors says x\n".repeat(20_001));
    upload(&endless).assert_refused(413, "at most 20000 events");
}

#[test]
fn notes_are_merged_into_a_record_of_their_own_game_only() {
    let site = Site::new();
    let edits =
        [json!({"original": "Game: cups\nstock-1", "record": "Game: cups\nstock-1 {mine}"})];
    let merge =
        |record| site.post("/api/notes", json!({"record": record, "edits": edits}).to_string());
    let merged = merge("Game: cups\nstock-1 stock-2").json();
    assert!(merged["record"].as_str().unwrap().ends_with("1. stock-1   # mine\n1... stock-2\n"));
    merge("Game: marry").assert_refused(400, "another game");
}
