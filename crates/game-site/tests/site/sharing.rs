//! What leaves the browser in a record or a link.

use crate::page::{Page, try_call};
use game_core::{Rng, Viewer};
use game_search::Stop;
use game_site::Worker;
use game_table::{Computers, Player, Table};
use serde_json::{Value, json};

const SEED: u64 = 918_273_645;

fn ask(command: &str, table: &Table) -> Result<Value, Value> {
    let stored = Page::at_table(&table.record()).stored;
    try_call(&mut Worker::default(), json!({command: stored}), &[])
}

/// Each game after chance's opening and two more moves.
fn games_under_way(player: &str) -> impl Iterator<Item = Table> {
    game_registry::games().into_iter().map(move |kind| {
        let players = vec![player.parse::<Player>().unwrap(); kind.start().seats().len()];
        let mut table = Table::seating(kind.start(), players, SEED).unwrap();
        while table.awaited().is_empty() {
            table.act_all(Computers::new().next(&table, &Stop::new())).unwrap();
        }
        table.open_randomly(2, &mut Rng::new(1));
        assert!(table.outcome().is_none(), "{}", kind.info().name);
        table
    })
}

#[test]
fn in_mid_game_a_record_has_no_seed_or_temper_and_there_is_none_if_the_game_has_secrets() {
    for table in games_under_way("bot:easy,temper=treacherous") {
        let info = table.game().info();
        assert_eq!(Page::at_table(&table.record()).state["record"], !info.hidden_information);
        let sent = match ask("record", &table) {
            Ok(record) => record,
            Err(refusal) => {
                assert!(info.hidden_information && refusal["code"] == "forbidden", "{refusal}");
                ask("sight", &table).unwrap()
            }
        };
        assert_eq!(sent.is_string(), !info.hidden_information, "{}", info.name);
        for secret in ["Seed", &SEED.to_string(), "treacherous"] {
            assert!(!sent.to_string().contains(secret), "{secret} in {sent}");
        }
    }
}

#[test]
fn the_whole_game_is_given_when_that_is_asked_for() {
    for table in games_under_way("bot:easy,temper=treacherous") {
        assert_eq!(ask("whole-record", &table).unwrap(), table.record());
    }
}

#[test]
fn a_finished_game_is_shared_whole() {
    let mut table =
        games_under_way("random").find(|it| it.game().info().hidden_information).unwrap();
    Computers::new().play_on(&mut table, usize::MAX, &Stop::new());
    assert_eq!(ask("record", &table).unwrap(), table.record());
}

#[test]
fn a_sight_is_a_spectators_view_and_story_without_the_records_comments() {
    for table in games_under_way("human") {
        let commented = Table::from_record(table.record() + "# I hold the ace\n").unwrap();
        let sight = ask("sight", &commented).unwrap();
        assert_eq!(sight["view"], json!(table.view(Viewer::Spectator)));
        assert!(!sight["story"].as_array().unwrap().is_empty());
        assert!(!sight.to_string().contains("I hold"));
    }
}

#[test]
fn a_sight_is_the_same_whatever_was_dealt() {
    let sight = |game: &str, moves: &str| {
        let record = format!("Game: {game}\nSeed: 1\n\n{moves}\n");
        ask("sight", &Table::from_record(record).unwrap()).unwrap()
    };
    assert_eq!(sight("kuhn-poker", "deal-KJ check"), sight("kuhn-poker", "deal-QK check"));
    assert_ne!(sight("kuhn-poker", "deal-KJ check"), sight("kuhn-poker", "deal-KJ bet"));
}
