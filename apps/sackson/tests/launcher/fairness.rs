//! `match` and `lab` treat all players and seats alike, and name who played.

use crate::{Home, assert_has};
use serde_json::{Value, json};

fn measure<'r>(report: &'r Value, key: &str) -> &'r Value {
    let measures = report["readings"][0]["measures"].as_array().unwrap();
    measures.iter().find(|it| it["key"] == key).expect(key)
}

#[cfg(unix)]
#[test]
fn a_player_that_gives_up_has_lost_whatever_its_stand_in_does() {
    let home = Home::new();
    for (answer, field, finding) in [
        (r#"echo '{"type": "resign"}'"#, "resignations", "Player 1 resigned 6 games"),
        ("exit", "forfeits", "Player 1 forfeited 6 games"),
    ] {
        let script = format!(
            r#"echo '{{"type": "hello"}}'
            while read -r line; do case $line in *'"legal_moves":["'*) {answer};; esac; done"#
        );
        std::fs::write(home.path("quit.sh"), script).unwrap();
        let result =
            home.json("match landgrab 'program:sh quit.sh' random random --games 6 --seed 1");
        assert_eq!((&result["wins"][0], &result["scores"][0]), (&json!(0), &json!(0.0)));
        assert_eq!(result[field], json!([6, 0, 0]));
        assert!(result["points"][0].as_f64() <= result["points"][1].as_f64(), "{result}");

        let players = "--player 'program:sh quit.sh' --player random --player random";
        let report = home.json(&format!("lab landgrab {players} --games 6 --seed 1"));
        assert_eq!(measure(&report, "player-wins:1")["value"], 0.0);
        assert_has(&report["readings"][0]["findings"].to_string(), finding);
    }
}

#[test]
fn a_match_counts_repeated_games_as_the_lab_does() {
    let (home, flags) = (Home::new(), "--opening 0 --games 100 --seed 1");
    let command = format!("match cups bot:depth=4 bot:depth=3 {flags}");
    let result = home.json(&command);
    let report = home.json(&format!("lab cups --player bot:depth=4 --player bot:depth=3 {flags}"));
    assert_eq!(result["duplicates"], report["readings"][0]["duplicates"]);
    let distinct = 100.0 - result["duplicates"].as_f64().unwrap();
    let (low, high) = game_table::wilson_interval(result["scores"][0].as_f64().unwrap(), distinct);
    let [told_low, told_high] = [0, 1].map(|end| result["intervals"][0][end].as_f64().unwrap());
    assert!(
        distinct < 10.0 && (told_low - low).abs() + (told_high - high).abs() < 1e-9,
        "{result}"
    );
    assert_has(&home.out(&command, ""), "Duplicate games: 9");
}

#[test]
fn the_usual_number_of_games_shares_the_seats_evenly_and_another_is_warned_of() {
    let home = Home::new();
    let run = home.run("match landgrab random random random --json", "");
    assert_eq!((run.err.as_str(), run.out.contains(r#""games":24"#)), ("", true));
    let three = "--player random --player random --player random";
    assert_eq!(home.json(&format!("lab cups {three}"))["readings"][0]["games"], 204);
    for command in ["match cups random random", "lab cups --player random --player random --json"] {
        assert_has(&home.run(&format!("{command} --games 3"), "").err, "not shared evenly");
        assert_eq!(home.run(&format!("{command} --games 4"), "").err, "");
    }
}

#[test]
fn the_order_of_the_players_changes_nobodys_result() {
    let home = Home::new();
    let scores = |players: [&str; 4]| {
        let flags = players.map(|player| format!("--player {player}")).join(" ");
        let report = home.json(&format!("lab cups {flags} --games 24 --skill-games 0 --seed 1"));
        let score = |n| measure(&report, &format!("player-score:{n}"))["value"].as_f64().unwrap();
        [1, 2, 3, 4].map(score)
    };
    let [a, b, c, d] = scores(["bot:nodes=200", "bot:depth=1", "random", "mcts:nodes=20"]);
    assert_eq!(scores(["random", "bot:nodes=200", "mcts:nodes=20", "bot:depth=1"]), [c, a, d, b]);
    assert!(a > c);
}

#[test]
fn the_length_of_the_opening_favours_no_seat() {
    let north = |plies| {
        let study = "lab cups --player bot:nodes=300 --games 300 --skill-games 0 --seed 1";
        let report = Home::new().json(&format!("{study} --opening {plies}"));
        measure(&report, "wins:north")["value"].as_f64().unwrap()
    };
    let (odd, even) = (north(3), north(4));
    assert!((odd - even).abs() < 0.08, "{odd} and {even}");
}

#[test]
fn a_bot_is_named_as_without_a_model_wherever_it_has_none() {
    let home = Home::new();
    let (with, without) = ("bot:nodes=20", "bot:nodes=20,model=none");
    for (game, name) in [
        ("cups", with),
        ("cups --set cups=3", without),
        ("landgrab --set players=2", without),
        ("lines-of-action --set draw-after=201", with),
    ] {
        assert_eq!(home.json(&format!("best {game} --player {with}"))["player"], name);
        assert_eq!(home.json(&format!("match {game} {with} random --games 2"))["players"][0], name);
        let report = home.json(&format!("lab {game} --player {with} --games 1"));
        assert_eq!(
            (&report["players"][0], &report["stronger_player"]),
            (&name.into(), &name.replace("20", "80").into())
        );
        let record = report["readings"][0]["examples"][0]["record"].as_str().unwrap();
        assert!(record.contains(&format!(": {name}\n")), "{record}");
    }
}

#[test]
fn a_model_that_is_kept_under_another_option_plays_as_it_did() {
    let play = |flags| {
        let players = "bot:nodes=100 bot:nodes=100,model=none";
        let mut result = Home::new()
            .json(&format!("match lines-of-action {players} --games 20 --seed 1 {flags}"));
        result["options"].take();
        result
    };
    assert_eq!(play(""), play("--set draw-after=201"));
}

#[test]
fn a_study_that_varies_a_rule_names_every_bot_as_without_a_model() {
    let players = "--player bot:nodes=20 --player bot:nodes=30,model=mine.model --player random";
    let run = Home::new().run(&format!("lab cups --vary cups=4,3 {players} --games 6 --json"), "");
    assert_has(&run.out, r#"["bot:nodes=20,model=none","bot:nodes=30,model=none","random"]"#);
    assert_has(&run.err, "mine.model is not used");
}

#[test]
fn a_match_names_a_bot_that_the_clock_cut_off() {
    let ran = Home::new().run("match marry mcts:nodes=1000000000,time=1ms random --games 2", "");
    assert_has(&ran.err, "played below its strength: a search was cut off at");
    assert_eq!(ran.err.matches("below its strength").count(), 1);
}
