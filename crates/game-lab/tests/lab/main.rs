//! The lab's figures against known answers, and its promises about cores and interruptions.

mod games;

use game_lab::{Journal, Report, Study, remote};
use game_search::learning::Model;
use game_table::Table;
use serde_json::Value;
use std::path::Path;

fn study(game: &str, players: &[&str], games: u64) -> Study {
    let mut study = Study::new(game_registry::find(game).unwrap(), &[], None).unwrap();
    study.players = players.iter().map(|player| player.parse().unwrap()).collect();
    (study.games, study.skill_games, study.opening, study.seed) = (games, 0, 0, 1968);
    study
}

fn json(report: &Report) -> Value {
    serde_json::to_value(report).unwrap()
}

fn run(study: &Study) -> Value {
    json(&study.run(None, |_| {}).unwrap())
}

fn keyed<'v>(list: &'v Value, key: &str) -> &'v Value {
    list.as_array()
        .unwrap()
        .iter()
        .find(|item| item["key"] == key)
        .unwrap_or_else(|| panic!("no {key}"))
}

/// The value, and the ends of the interval, of the first reading's measure.
fn figure(report: &Value, key: &str) -> [f64; 3] {
    let measure = keyed(&report["readings"][0]["measures"], key);
    [&measure["value"], &measure["interval"][0], &measure["interval"][1]]
        .map(|value| value.as_f64().unwrap())
}

#[test]
fn random_tic_tac_toe_gives_the_known_figures() {
    let report = run(&study("tic-tac-toe", &["random"], 10_000));
    // Games end at moves 5 to 9 with the chances 120, 111, 333, 252 and 444 in 1260.
    let endings = [(5.0, 120.0), (6.0, 111.0), (7.0, 333.0), (8.0, 252.0), (9.0, 444.0)];
    let length: f64 = endings.iter().map(|(moves, chance)| moves * chance / 1260.0).sum();
    for (key, truth, widest) in [
        ("wins:x", 0.585, 0.025),
        ("wins:o", 0.288, 0.025),
        ("draws", 0.127, 0.02),
        ("ending:line", 0.873, 0.02),
        ("length", length, 0.06),
        // A game of n moves has 9, 8, … 10 - n choices.
        ("choices", (19.0 - length) / 2.0, 0.03),
    ] {
        let [_, low, high] = figure(&report, key);
        assert!(low < truth && truth < high && high - low < widest, "{key}: {low} to {high}");
    }
    assert_eq!(report["readings"][0]["median_length"], 8);
}

#[test]
fn about_95_in_100_intervals_hold_the_truth() {
    let mut study = study("tic-tac-toe", &["random"], 40);
    let holds = (0..200).filter(|&seed| {
        study.seed = seed;
        let [_, low, high] = figure(&run(&study), "wins:x");
        low < 0.585 && 0.585 < high
    });
    let holds = holds.count();
    assert!((182..=198).contains(&holds), "{holds} of 200");
}

#[test]
fn a_coin_toss_is_even_and_its_two_games_are_not_passed_off_as_many() {
    let report = run(&study("coin-toss", &["random"], 2_000));
    let [value, low, high] = figure(&report, "wins:x");
    assert!((value - 0.5).abs() < 0.03 && low < 0.15 && high > 0.85, "{value}: {low} to {high}");
    assert_eq!(report["readings"][0]["duplicates"], 1_998);
    assert_eq!((figure(&report, "length")[0], figure(&report, "draws")[0]), (1.0, 0.0));
    assert!(report["readings"][0]["findings"].to_string().contains("Only 2 of the 2000 games"));
}

#[test]
fn changes_of_lead_follow_the_evaluation_and_end_with_the_winner() {
    // O is judged to lead here and after the next move, unless x wins at once with s8.
    let position = "start s0 s1 s4 s2 s5 s3";
    let mut study =
        Study::new(game_registry::find("tic-tac-toe").unwrap(), &[], Some(position)).unwrap();
    (study.players, study.games) = (vec!["random".parse().unwrap()], 300);
    let report = run(&study);
    // So the lead changes exactly when x wins later.
    let lengths = &report["readings"][0]["lengths"];
    let late_wins = figure(&report, "wins:x")[0] - lengths["1"].as_f64().unwrap() / 300.0;
    assert!(late_wins > 0.2 && (figure(&report, "lead-changes")[0] - late_wins).abs() < 1e-9);
}

#[test]
fn a_real_difference_is_told_from_noise() {
    let mut study = study("tic-tac-toe", &["random"], 300);
    study.vary("misere", &[]).unwrap();
    study.vary("IDLE", &["7"]).unwrap();
    let report = run(&study);
    assert_eq!(report["readings"].as_array().unwrap().len(), 3);
    let [misere, idle] = [0, 1].map(|index| &report["comparisons"][index]);
    assert_eq!(keyed(&misere["differences"], "wins:x")["beyond_noise"], true);
    assert_eq!(keyed(&misere["differences"], "length")["beyond_noise"], false);
    assert!(misere["findings"][0].as_str().unwrap().starts_with("These differ: x wins, down from"));
    assert_eq!(idle["findings"][0], "Nothing differs: the very same games were played.");
}

#[test]
fn players_rotate_and_more_thought_scores_more() {
    let mut study = study("tic-tac-toe", &["mcts:nodes=8", "random"], 300);
    study.skill_games = 400;
    let report = run(&study);
    assert_eq!(report["stronger_player"], "mcts:nodes=32");
    assert!(figure(&report, "skill")[1] > 0.5);
    let [one, two] = ["player-wins:1", "player-wins:2"].map(|key| figure(&report, key)[0]);
    assert!((one + two + figure(&report, "draws")[0] - 1.0).abs() < 1e-9);

    let report = run(&self::study("tic-tac-toe", &["random", "mcts:nodes=300"], 100));
    assert!(figure(&report, "player-wins:2")[1] > 0.7 && figure(&report, "wins:o")[1] > 0.25);
}

fn busy_study() -> Study {
    let mut study = study("tic-tac-toe", &["mcts:nodes=20"], 50);
    study.vary("misere", &[]).unwrap();
    (study.skill_games, study.opening) = (17, 2);
    study
}

#[test]
fn the_figures_do_not_depend_on_the_number_of_cores() {
    let mut study = busy_study();
    let [one, five] = [1, 5].map(|jobs| {
        study.jobs = jobs;
        run(&study)
    });
    assert_eq!(one, five);
    assert_eq!(
        (&one["readings"][1]["games"], &one["readings"][1]["skill_games"]),
        (&50.into(), &17.into())
    );
}

#[test]
fn an_interrupted_run_resumes_with_its_seed_and_plays_only_the_rest() {
    let (folder, mut study) = (tempfile::tempdir().unwrap(), busy_study());
    let mut journal = Journal::open_with_any_seed(folder.path(), &mut study).unwrap();
    let whole = json(&study.run(Some(&mut journal), |_| {}).unwrap());
    assert!(Journal::open_with_any_seed(folder.path(), &mut study).is_err(), "it is in use");
    drop(journal);

    let path = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
    let text = std::fs::read_to_string(&path).unwrap();
    let forty_games_and_a_half = text.match_indices('\n').nth(40).unwrap().0 + 30;
    std::fs::write(&path, &text[..forty_games_and_a_half]).unwrap();

    study.seed = 1;
    let mut journal = Journal::open_with_any_seed(folder.path(), &mut study).unwrap();
    assert_eq!((journal.games(), study.seed), (40, 1968));
    let mut played = 0;
    assert_eq!(json(&study.run(Some(&mut journal), |_| played += 1).unwrap()), whole);
    assert_eq!(played, study.total_games() - 40);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), text);

    study.games += 1;
    assert!(study.run(Some(&mut journal), |_| {}).is_err());
    journal.discard().unwrap();
    assert!(!path.exists());
}

/// A study whose first player has a model file, and a function that puts another model there.
fn study_with_model(folder: &Path) -> (Study, impl Fn(u64)) {
    let path = folder.join("m.model");
    let study =
        study("tic-tac-toe", &[&format!("bot:depth=1,model={}", path.display()), "random"], 20);
    let train = move |seed| {
        let start = game_registry::find("tic-tac-toe").unwrap().start();
        let model = Model::untrained(&start, &mut game_core::Rng::new(seed)).unwrap();
        std::fs::write(&path, model.to_bytes()).unwrap();
    };
    train(1);
    (study, train)
}

#[test]
fn a_journal_serves_only_the_model_and_the_build_that_played_its_games() {
    let folder = tempfile::tempdir().unwrap();
    let ((mut study, train), build) =
        (study_with_model(folder.path()), folder.path().join("build"));
    std::fs::write(&build, "old").unwrap();
    study.library = Some(build.clone());
    let open = || Journal::open(folder.path(), &study).unwrap();
    let counts =
        || Some(open()).map(|journal| (journal.games(), journal.outdated_games())).unwrap();
    let first = json(&study.run(Some(&mut open()), |_| {}).unwrap());

    train(2);
    assert_eq!(counts(), (0, 20));
    assert_ne!(run(&study), first);
    train(1);
    std::fs::write(&build, "new").unwrap();
    assert_eq!(counts(), (0, 20));
    std::fs::write(&build, "old").unwrap();
    assert_eq!(counts(), (20, 0));
    open().discard().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn a_model_that_is_replaced_during_a_run_changes_no_game() {
    let folder = tempfile::tempdir().unwrap();
    let (mut study, train) = study_with_model(folder.path());
    (study.games, study.jobs) = (100, 1);
    let undisturbed = run(&study);
    assert_eq!(json(&study.run(None, |_| train(2)).unwrap()), undisturbed);
}

#[test]
fn a_worker_with_another_model_under_the_name_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (study, train) = study_with_model(folder.path());
    let run_with = |workers_model| {
        remote::run(
            &study,
            None,
            |_| {},
            |plan, games| {
                train(workers_model);
                let copy = remote::read_plan(plan, |_, text| text.parse())?;
                Ok(std::iter::once(remote::play_batch(&copy, games)))
            },
        )
    };
    assert_eq!(json(&run_with(1).unwrap()), run(&study));
    assert!(run_with(2).unwrap_err().to_string().contains("not the one that the run began with"));
}

#[test]
fn one_of_four_equal_players_is_seldom_said_to_stand_out() {
    let mut study = study("tic-tac-toe", &["random"; 4], 48);
    study.opening = 2;
    let alarms = (0..100).filter(|&seed| {
        study.seed = seed;
        let report = run(&study);
        assert_eq!(report["corrected_for"], 5);
        !report["readings"][0]["findings"].to_string().contains("No player wins more or less")
    });
    assert!(alarms.count() <= 5);
}

#[test]
fn the_page_is_self_contained_and_its_records_replay() {
    let report = busy_study().run(None, |_| {}).unwrap();
    let page = report.html();
    assert!(page.contains("<h1>&lt;Squares&gt;") && page.matches("<svg").count() == 10);
    assert!(!page.contains("src=") && !page.contains("href=") && !page.contains("<script"));
    let reading = &json(&report)["readings"][0];
    let moves: Vec<usize> = (0..3)
        .map(|index| {
            Table::from_record(reading["examples"][index]["record"].as_str().unwrap())
                .unwrap()
                .ply()
        })
        .collect();
    let lengths = reading["lengths"]
        .as_object()
        .unwrap()
        .keys()
        .map(|length| length.parse::<usize>().unwrap());
    assert_eq!((moves[1], moves[2]), (lengths.clone().min().unwrap(), lengths.max().unwrap()));

    let table = report.to_string();
    assert!(table.lines().all(|line| line.chars().count() < 80), "{table}");
    let csv = report.csv();
    assert!(
        csv.starts_with("reading,measure,value,low,high,games,duplicates\nmisere=no,wins:x,0."),
        "{csv}"
    );
    assert_eq!(csv.lines().count(), 1 + 2 * 9);
}

#[test]
fn a_senseless_study_is_refused() {
    for (name, values, cause) in [
        ("colour", &[][..], "there is no option `colour`; the options are misere, idle"),
        ("misere", &["maybe"], "misere cannot be `maybe`; it takes `no` or `yes`"),
        ("misere", &["no", "NO"], "misere needs a second value to compare with"),
        ("idle", &[], "idle takes a whole number; list the values, as idle=A,B"),
    ] {
        let refusal = study("tic-tac-toe", &["random"], 1).vary(name, values).unwrap_err();
        assert_eq!(refusal.to_string(), cause);
    }
    assert!(study("tic-tac-toe", &["human"], 1).run(None, |_| {}).is_err());
    assert!(study("tic-tac-toe", &["random"], 0).run(None, |_| {}).is_err());
}

#[test]
fn a_short_game_gets_a_short_opening_and_a_warning() {
    let mut study = Study::new(game_registry::find("tic-tac-toe").unwrap(), &[], None).unwrap();
    assert!((2..=3).contains(&study.opening));
    assert!(study.warning().unwrap().contains("the opening is cut"));
    study.opening = 4;
    assert!(study.warning().unwrap().contains("may decide it"));
    assert_eq!(
        Study::new(game_registry::find("coin-toss").unwrap(), &[], None).unwrap().warning(),
        None
    );
}
