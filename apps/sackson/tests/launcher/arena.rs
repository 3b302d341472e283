//! Round robins, ratings, sequential tests, records and resuming.

use super::*;
use serde_json::{Value, json};

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|it| it.as_f64().unwrap()).collect()
}

#[test]
fn a_round_robin_ranks_players_of_known_strength() {
    let home = Home::new();
    let command =
        "match joust mcts:nodes=30 random bot:nodes=3000 --set size=6 --games 90 --seed 1";
    let result = home.json(command);
    let ratings = numbers(&result["ratings"]);
    assert!(ratings[2] > ratings[0] && ratings[0] > ratings[1], "{result}");
    assert!(ratings.iter().sum::<f64>().abs() < 1e-6);
    assert!(
        numbers(&result["rating_intervals"][2])[0] > numbers(&result["rating_intervals"][1])[1]
    );
    let [one, other] =
        [&result["cross_table"][0][1], &result["cross_table"][1][0]].map(|it| it.as_f64().unwrap());
    assert!((one + other - 1.0).abs() < 1e-9 && result["cross_table"][0][0].is_null());
    let named = ["game", "games", "opening", "version", "complete"].map(|key| result[key].clone());
    assert_eq!(
        named,
        [json!("joust"), json!(90), json!(4), json!(env!("CARGO_PKG_VERSION")), json!(true)]
    );
    assert_eq!(result["options"]["size"], "6");
    assert_eq!(home.json(&format!("{command} --jobs 1")), result);
    assert_has(&home.out(command, ""), "Each row's share against each column 1 2 3 1 ·");
}

#[test]
fn each_round_has_every_seating_on_one_deal() {
    let home = Home::new();
    home.out("match suit-yourself random mcts:nodes=2 mcts:nodes=3 --games 12 --records games", "");
    let tables: Vec<_> = (1..=12)
        .map(|it| {
            game_table::load(&home.path(&format!("games/suit-yourself-{it:04}.txt"))).unwrap()
        })
        .collect();
    let deal = |table: &game_table::Table| {
        table.events()[..52].iter().filter_map(|it| it.move_text()).collect::<String>()
    };
    for round in tables.chunks(6) {
        let seatings: std::collections::BTreeSet<_> =
            round.iter().map(|it| format!("{:?}", it.players())).collect();
        assert_eq!(seatings.len(), 6);
        assert!(round.iter().all(|table| deal(table) == deal(&round[0])));
    }
    assert_ne!(deal(&tables[0]), deal(&tables[6]));
}

#[test]
fn records_keep_the_talk_and_replace_no_file() {
    let home = Home::new();
    let command =
        "match so-long-sucker bot:easy bot:easy bot:easy bot:easy --games 4 --records games";
    home.out(&format!("{command} --seed 1"), "");
    let first: Vec<String> =
        (1..=4).map(|it| home.read(&format!("games/so-long-sucker-000{it}.txt"))).collect();
    assert!(first.iter().any(|record| record.contains(" says ")));
    home.out(&format!("{command} --seed 2"), "");
    assert_eq!(home.read("games/so-long-sucker-0001.txt"), first[0]);
    assert_ne!(home.read("games/so-long-sucker-0001-2.txt"), first[0]);
}

#[test]
fn partners_are_one_player() {
    let result = Home::new().json("match star bot:nodes=200 random --games 4 --seed 1");
    assert_eq!((&result["wins"], numbers(&result["scores"])), (&json!([4, 0]), vec![1.0, 0.0]));
}

#[test]
fn a_sequential_test_stops_once_it_is_sure() {
    let home = Home::new();
    for (players, stronger) in [("bot:nodes=500 random", true), ("random bot:nodes=500", false)] {
        let result = home.json(&format!("match joust {players} --until-sure --seed 1"));
        assert_eq!(result["test"]["stronger"], stronger);
        assert!((20..100).contains(&result["games"].as_u64().unwrap()), "{result}");
    }
    assert_has(&home.out("match joust random random --until-sure --games 4", ""), "undecided");
    assert_has(
        &home.run("match joust random random random --until-sure", "").err,
        "no more than there are seats",
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_standings_and_the_same_command_goes_on() {
    let (home, command) =
        (Home::new(), "match joust mcts:nodes=300 random --games 60 --jobs 1 --json");
    let child = home.spawn(&format!("{command} --records games"));
    while !home.path("games/joust-0002.txt").exists() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let cut = child.wait_with_output().unwrap();
    let so_far: Value = serde_json::from_slice(&cut.stdout).unwrap();
    assert_eq!((cut.status.code(), &so_far["complete"]), (Some(1), &json!(false)));

    let resumed = home.run(&format!("{command} --records games"), "");
    assert_has(&resumed.err, &format!("Resuming: {} of 60 games", so_far["games"]));
    assert_eq!(
        resumed.out,
        home.out(&format!("{command} --seed {}", so_far["seed"].as_str().unwrap()), "")
    );
    assert_eq!(std::fs::read_dir(home.path("games")).unwrap().count(), 60);
    assert_eq!(std::fs::read_dir(home.path("data/matches")).unwrap().count(), 0);
}
