use crate::client::Site;
use crate::moves::PRISONERS;
use serde_json::{Value, json};
use std::time::{Duration, Instant};

fn offer(to: usize, terms: &str) -> Value {
    json!({"type": "offer", "to": to, "terms": terms})
}

fn accept(offer: usize) -> Value {
    json!({"type": "answer", "offer": offer, "accept": true})
}

#[test]
fn an_answer_is_to_that_very_offer_and_by_the_seat_that_got_it() {
    let site = Site::new();
    let [mut red, mut green, mut blue, _yellow] = site.fill(site.upload(PRISONERS));
    red.is_refused(offer(1, "the-moon"), "illegal");
    red.does(offer(1, "truce"));
    red.does(offer(1, "alliance:blue"));
    red.does(offer(1, "truce"));
    assert_eq!(red.state["deals"]["pending"][0]["offer"], 2);

    green.is_refused(accept(0), "stale");
    green.is_refused(accept(1), "stale");
    blue.is_refused(accept(2), "forbidden");
    red.is_refused(accept(2), "forbidden");
    green.does(accept(2));
    green.is_refused(accept(2), "stale");
    let promises = green.state["deals"]["promises"].as_array().unwrap();
    assert_eq!(promises.iter().filter(|promise| promise["standing"] == "open").count(), 2);
}

#[test]
fn offers_are_limited_until_the_next_move() {
    let site = Site::new();
    let [mut red, mut green, _blue, _yellow] = site.fill(site.upload(PRISONERS));
    for terms in ["truce", "alliance:blue"].repeat(4) {
        red.does(offer(1, terms));
    }
    red.is_refused(offer(1, "truce"), "too-fast");
    green.does(offer(0, "truce"));
    green.plays("g-kills-y");
    red.does(offer(2, "truce"));
}

#[test]
fn a_bot_answers_an_offer_while_a_person_has_the_move() {
    let site = Site::new();
    let [mut red] = site.fill(
        site.upload(
            PRISONERS
                .replacen("Green: human", "Green: bot:easy", 1)
                .replace("Blue: human\nYellow: human", "Blue: random\nYellow: random"),
        ),
    );
    red.does(offer(1, "truce"));
    let answered =
        |line: &String| line.starts_with("Green") && line.ends_with("the offer from red.");
    while !red.story.iter().any(answered) {
        red.next();
    }
}

#[test]
fn bots_leave_time_to_someone_who_could_move_out_of_turn() {
    let site = Site::new();
    let record = "Game: so-long-sucker\nPosition: rrry/ggg/bbb/yyy - g:play g\n\
        Red: human\nGreen: random\nBlue: random\nYellow: random\n";
    let start = Instant::now();
    let [mut red] = site.fill(site.upload(record));
    assert_eq!(red.state["menu"]["picks"][0]["id"], "yellow");
    red.until(|state| state["ply"] != 0);
    assert!(start.elapsed() >= Duration::from_secs(2));
}
