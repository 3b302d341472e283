//! Nothing that is sent may depend on a card that its reader cannot see.

use crate::client::{Client, Site};
use crate::seats::assign;
use serde_json::{Value, json};

/// Everything that south and a spectator are told, when south holds the queen and tries to find out the rest.
fn transcript(site: &Site, deal: &str) -> String {
    let record = format!("Game: kuhn-poker\nSouth: human\nNorth: human\n\n{deal}\n");
    let [mut south, mut north] = site.fill(site.upload(record));
    let mut spectator = site.spectator(&south);
    let mut seen: Vec<Value> = Vec::new();
    let mut look = |south: &mut Client| {
        for client in [&mut *south, &mut spectator] {
            for guess in ["deal-QJ", "deal-QK", "call", "fold"] {
                let ply = client.moving(guess)["ply"].clone();
                seen.push(client.ask(json!({"type": "menu", "ply": ply, "picks": [guess]})));
                if guess.starts_with("deal") {
                    seen.push(client.ask(json!({"type": "move", "ply": ply, "text": guess})));
                }
            }
            // A fresh connection gets the whole story at once, however the states were spaced.
            let mut fresh = site.reconnect(client).state;
            fresh["spectators"].take();
            seen.extend([fresh, json!(client.story)]);
        }
        seen.push(site.record(south).json());
        let mut public = site.get(&format!("/api/tables/{}", south.table())).json();
        public["spectators"].take();
        seen.push(public);
    };
    look(&mut south);
    south.plays("check");
    north.plays("bet");
    // South could now call, and a preview of the showdown would give the card away.
    look(&mut south);
    json!(seen).to_string().replace(south.table(), "")
}

#[test]
fn a_seat_and_a_spectator_are_told_the_same_whatever_the_other_card_is() {
    let site = Site::new();
    let against_jack = transcript(&site, "deal-QJ");
    assert_eq!(against_jack, transcript(&site, "deal-QK"));
    assert!(against_jack.contains("deal-Q?") && against_jack.contains("South calls."));
    assert_ne!(against_jack, transcript(&site, "deal-KJ"), "south does see its own card");
}

#[test]
fn the_record_and_the_seed_come_only_at_the_end() {
    let site = Site::new();
    let [mut south, mut north] = site.gather("kuhn-poker");
    south.until(|state| state["ply"] == 1);
    assert_eq!(south.state["record"], false);
    site.record(&south).assert_refused(403, "only at the end");
    south.plays("bet");
    north.plays("fold");

    let ended = game_table::Table::from_record(site.record(&south).body).unwrap();
    let heard = json!([south.heard, north.heard]).to_string();
    assert!(!heard.contains(&ended.seed().to_string()));
    assert!(!heard.contains(ended.events()[0].move_text().unwrap()));
}

#[test]
fn nobody_can_see_two_hands_by_changing_seats() {
    let site = Site::new();
    let mut host = site.upload("Game: kuhn-poker\nSouth: human\nNorth: human\n\ndeal-QJ\n");
    let public = host.state["view"].clone();
    host.does(json!({"type": "sit", "seat": 1, "name": "Ada"}));
    assert_eq!(host.state["view"], public, "cards stay down while seats can be swapped");
    host.does(json!({"type": "stand"}));

    let [mut south, _north] = site.fill(host);
    assert_ne!(south.state["view"], public);
    south.is_refused(json!({"type": "stand"}), "illegal");
    assert!(south.is_refused(assign(0, "human"), "forbidden").contains("a newcomer would see"));
    south.does(assign(0, "bot"));
    south.is_refused(assign(0, "human"), "forbidden");
    site.spectator(&south)
        .is_refused(json!({"type": "sit", "seat": 0, "name": "Ada"}), "forbidden");
}
