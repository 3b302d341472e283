//! `match` and `lab` on solitaires, points, short games and numbers of players.

use crate::{Home, assert_has};
use serde_json::Value;

fn measure<'r>(reading: &'r Value, key: &str) -> &'r Value {
    reading["measures"].as_array().unwrap().iter().find(|it| it["key"] == key).expect(key)
}

#[test]
fn a_match_at_a_solitaire_gives_any_number_of_players_the_same_deals() {
    let home = Home::new();
    let result = home.json("match solitaire-dice random mcts:nodes=40 random --games 6 --seed 1");
    let points: Vec<f64> = serde_json::from_value(result["points"].clone()).unwrap();
    assert_eq!((&result["games"], &result["draws"]), (&6.into(), &0.into()));
    assert_eq!(points[0], points[2], "the same player on the same deals");
    assert!(points[1] > points[0] + 300.0, "{points:?}");
    assert_eq!(result["scores"][0], 0.0);
    assert!(home.json("match marry random random --games 2")["points"].is_null());
}

#[test]
fn the_lab_compares_players_at_a_solitaire_by_their_points() {
    let players = "--player random --player mcts:nodes=40 --player random";
    let report = Home::new().json(&format!("lab solitaire-dice {players} --games 8 --seed 1"));
    let reading = &report["readings"][0];
    let points = |n| measure(reading, &format!("player-points:{n}"));
    assert_eq!(points(1)["value"], points(3)["value"]);
    assert!(points(1)["interval"][1].as_f64().unwrap() < 0.0);
    let findings = reading["findings"].to_string();
    assert!(
        findings.contains("Points of player 2") && findings.contains("is above player 1's"),
        "{findings}"
    );
}

#[test]
fn a_match_and_a_study_compare_the_same_deals_in_pairs() {
    let (home, flags) = (Home::new(), "--games 30 --seed 1");
    let result =
        home.json(&format!("match solitaire-dice bot:nodes=10 bot:nodes=10 random {flags}"));
    let points = |player: usize| {
        let mut all = result["differences"].as_array().unwrap().iter();
        all.find(|it| it["player"] == player && it["key"] == "points").unwrap()
    };
    assert_eq!(points(1)["interval"], serde_json::json!([0.0, 0.0]), "the luck cancels");
    assert_eq!(
        (&points(1)["beyond_noise"], &points(2)["beyond_noise"]),
        (&false.into(), &true.into())
    );
    let players = "--player bot:nodes=10 --player bot:nodes=10 --skill-games 0";
    let report = home.json(&format!("lab solitaire-dice {players} {flags}"));
    assert_has(&report["readings"][0]["findings"].to_string(), "a difference of 0 (0–0)");
}

#[test]
fn a_solitaire_that_is_resigned_is_lost_and_points_are_in_the_outcome() {
    let home = Home::new();
    assert_has(&home.out("play solitaire-dice --save game.txt", "resign\n"), "The game is lost");
    assert_eq!(home.json("replay game.txt")["outcome"]["scores"][0], 0.0);
    home.out("play cups --seat south=random --seat north=random --save cups.txt", "");
    assert_eq!(home.json("replay cups.txt")["outcome"]["points"].as_array().unwrap().len(), 2);
}

#[test]
fn shares_under_different_numbers_of_players_are_compared_with_par() {
    let home = Home::new();
    let study =
        "lab landgrab --vary players=2,4 --set players=2 --player random --games 150 --seed 1";
    let report = home.json(study);
    let [two, four] = [0, 1].map(|index| measure(&report["readings"][index], "wins:red"));
    let figure = |measure: &Value, field: &str| measure[field].as_f64().unwrap();
    assert!(figure(two, "value") - figure(four, "value") > 0.1);
    let differences = report["comparisons"][0]["differences"].as_array().unwrap();
    let red = differences.iter().find(|it| it["key"] == "wins:red").unwrap();
    let above_par = |measure| figure(measure, "value") - figure(measure, "par");
    assert!((figure(red, "value") - (above_par(four) - above_par(two))).abs() < 1e-9);
    assert_eq!(red["beyond_noise"], false);
}

#[test]
fn an_opening_that_may_decide_the_game_is_warned_of() {
    let home = Home::new();
    for command in
        ["match three-musketeers random random", "lab three-musketeers --player random --json"]
    {
        assert_has(
            &home.run(&format!("{command} --games 2 --opening 20"), "").err,
            "may decide it",
        );
        assert_eq!(home.run(&format!("{command} --games 2"), "").err, "");
    }
}

#[test]
fn the_list_gives_each_games_source() {
    let list = Home::new().json("list");
    let games = list.as_array().unwrap();
    assert!(games.iter().all(|game| game["source"]["name"] != ""));
    let landgrab = games.iter().find(|game| game["name"] == "landgrab").unwrap();
    assert_eq!(landgrab["source"]["date"], "7 July 1973");
    assert_eq!(landgrab["players"], serde_json::json!([2, 3, 4]));
}
