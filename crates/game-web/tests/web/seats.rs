use crate::client::Site;
use serde_json::{Value, json};

fn sit(seat: usize, name: &str) -> Value {
    json!({"type": "sit", "seat": seat, "name": name})
}

pub(crate) fn assign(seat: usize, player: &str) -> Value {
    json!({"type": "assign", "seat": seat, "player": player})
}

#[test]
fn play_starts_when_every_seat_is_taken() {
    let site = Site::new();
    let mut host = site.create(json!({"game": "marry", "seat": 0, "name": "Ada"}));
    assert_eq!(host.state["phase"], "waiting");
    let early = host.moving("Kp/Vp");
    host.is_refused(early, "illegal");
    host.is_refused(sit(1, "Ada again"), "forbidden");

    let mut guest = site.spectator(&host);
    assert_eq!(guest.state["you"], json!({"seat": null, "host": false}));
    guest.is_refused(sit(0, "Bo"), "forbidden");
    guest.is_refused(sit(1, " \n "), "bad-request");
    guest.is_refused(sit(1, &"x".repeat(25)), "bad-request");
    guest.does(sit(1, " Bo\u{202e} "));
    assert_eq!(guest.state["seats"][1]["person"], "Bo");
    guest.is_refused(json!({"type": "stand"}), "illegal");
    host.plays("Kp/Vp");
}

#[test]
fn a_token_opens_its_own_seat_and_is_shown_to_nobody_else() {
    let site = Site::new();
    let [majors, minors] = site.gather("marry");
    assert_eq!(site.reconnect(&minors).state["you"], json!({"seat": 1, "host": false}));
    assert!(!json!(minors.heard).to_string().contains(&majors.token));
    assert!(!site.record(&majors).body.contains(&majors.token));
    assert_eq!(
        site.enter(majors.table(), Some(majors.table())).err().unwrap()["code"],
        "bad-request"
    );

    let [elsewhere, _] = site.gather("marry");
    let stranger = site.enter(majors.table(), Some(&elsewhere.token)).unwrap();
    assert_eq!(stranger.state["you"], json!({"seat": null, "host": false}));
}

#[test]
fn a_seat_goes_to_a_bot_only_by_its_owners_wish_or_absence_and_can_be_taken_back() {
    let site = Site::new();
    let [mut host, mut guest] = site.gather("marry");
    guest.is_refused(assign(0, "bot"), "forbidden");
    assert!(host.is_refused(assign(1, "bot"), "forbidden").contains("Person 1 is still here"));

    guest.socket.close(None).unwrap();
    host.until(|state| state["seats"][1]["present"] == false);
    assert!(host.is_refused(assign(1, "random"), "forbidden").contains("to come back"));
    let mut guest = site.reconnect(&guest);

    host.is_refused(assign(0, "ugi:engine"), "bad-request");
    host.does(assign(0, "random"));
    guest.until(|state| state["ply"] == 1);
    site.spectator(&host).is_refused(sit(0, "Stranger"), "forbidden");
    host.is_refused(json!({"type": "say", "text": "I am the bot"}), "forbidden");
    host.does(json!({"type": "sit", "seat": 0}));
    assert_eq!(host.state["seats"][0]["player"], "human");
}

#[test]
fn a_rematch_is_one_new_table_with_the_seats_changed() {
    let site = Site::new();
    let host = site.create(json!({"game": "marry", "options": {"jumps": "any"}}));
    let [mut majors, mut minors] = site.fill(host);
    let rematch = json!({"type": "rematch"});
    majors.is_refused(rematch.clone(), "illegal");
    majors.does(json!({"type": "resign"}));
    assert_eq!(majors.state["outcome"]["winners"], json!([1]));
    site.spectator(&majors).is_refused(rematch.clone(), "forbidden");
    majors.does(rematch.clone());
    minors.does(rematch);
    assert_eq!(majors.state["rematch"], minors.state["rematch"]);

    let next = site.enter(majors.state["rematch"].as_str().unwrap(), Some(&majors.token)).unwrap();
    assert_eq!(next.state["you"], json!({"seat": 1, "host": true}));
    assert_eq!(next.state["options"], json!({"jumps": "any"}));
    assert_eq!(next.state["phase"], "waiting");
    let other = site.enter(minors.state["rematch"].as_str().unwrap(), Some(&minors.token)).unwrap();
    assert_eq!(other.state["phase"], "playing");
}

#[test]
fn a_table_that_cannot_be_is_refused_with_the_cause() {
    let site = Site::new();
    for (table, cause) in [
        (json!({"game": "mary"}), "did you mean marry?"),
        (json!({"game": "marry", "options": {"jumps": "high"}}), "jumps cannot be"),
        (json!({"game": "marry", "players": ["human"]}), "needs 2 players"),
        (json!({"game": "marry", "players": ["human", "ugi:engine"]}), "starts no programs"),
        (json!({"game": "marry", "seat": 2, "name": "Ada"}), "no such seat"),
        (json!({}), "missing field `game`"),
    ] {
        site.post("/api/tables", table.to_string()).assert_refused(400, cause);
    }
    site.get("/api/tables/nowhere").assert_refused(404, "no such table");
    assert_eq!(site.enter("nowhere", None).err().unwrap()["code"], "not-found");
}

#[test]
fn a_game_is_described_with_the_seats_and_notes_of_its_options() {
    let site = Site::new();
    let three = site.get("/api/games/so-long-sucker?players=3").json();
    assert_eq!(three["view"]["seats"].as_array().unwrap().len(), 3);
    let chess = site.get("/api/games/african-chess").json();
    let declared = game_registry::find("african-chess").unwrap().options();
    for (index, option) in declared.iter().enumerate() {
        assert_eq!(chess["options"][index]["note"].as_str(), option.note);
    }
    assert!(declared.iter().any(|option| option.note.is_some()));
}

#[test]
fn a_browser_finds_its_seat_at_a_rematch_among_its_other_tokens() {
    let site = Site::new();
    let [mut majors, minors] = site.gather("marry");
    majors.does(json!({"type": "resign"}));
    majors.does(json!({"type": "rematch"}));
    let mut back = site.dial(majors.state["rematch"].as_str().unwrap());
    let (stranger, others) = ("0".repeat(32), ["junk", &"1".repeat(32), &minors.token]);
    let welcome = back.ask(json!({"type": "hello", "token": stranger, "others": others}));
    assert_eq!(welcome["token"], minors.token);
    assert_eq!(back.next()["you"]["seat"], 0);
}

#[test]
fn a_host_who_has_just_left_has_time_to_come_back() {
    let site = Site::new();
    let [host, mut guest] = site.gather("marry");
    drop(host);
    guest.until(|state| state["seats"][0]["present"] == false);
    site.spectator(&guest).is_refused(assign(0, "random"), "forbidden");
    assert_eq!(guest.state["seats"][0]["can_assign"], true);
    assert!(guest.is_refused(assign(0, "random"), "forbidden").contains("to come back"));
}
