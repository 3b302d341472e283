//! `sackson train`, and bots with model files.

use crate::{Home, assert_has};
use std::io::{BufRead, BufReader};

const TRAIN: &str = "train cups --set cups=2 --seed 1 --threads 1 --out My.model";
const SAMPLE: &[u8] = include_bytes!("../../../../tests/models/format-1/cups-2.model");

fn home_with_model() -> Home {
    let home = Home::new();
    std::fs::write(home.path("My.model"), SAMPLE).unwrap();
    home
}

#[test]
fn a_run_plots_its_strength_and_leaves_only_a_model_that_can_be_seated() {
    let home = Home::new();
    let told = home.out(&format!("{TRAIN} --time 300ms"), "");
    assert_has(&told, "score against the bot without a model");
    assert_has(&told, "The model is in My.model.");
    assert!(!home.path("My.model.checkpoint").exists());
    let played = home.json("match cups --set cups=2 bot:nodes=50,model=My.model random --games 2");
    assert_eq!(played["games"], 2);
}

#[test]
fn a_model_that_is_no_better_does_not_replace_the_last() {
    let home = Home::new();
    // With a chip each, every bot plays perfectly however little time it gets.
    let train = "train so-long-sucker --set players=2 --set chips=1 --time 200ms --out one.model";
    let told = home.out(train, "");
    assert!(told.contains("It needs longer") && !told.contains("Seat it"), "{told}");
    let first = std::fs::read(home.path("one.model")).unwrap();
    assert_has(&home.out(train, ""), "so one.model is unchanged");
    assert_eq!(std::fs::read(home.path("one.model")).unwrap(), first);
}

#[test]
fn a_killed_run_resumes() {
    let home = Home::new();
    let mut child = home.spawn(&format!("{TRAIN} --time 9s"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first_stage = lines.find(|line| line.contains("% of ")).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(!home.path("My.model").exists(), "{first_stage}");
    let told = home.out(&format!("{TRAIN} --time 1s"), "");
    assert_has(&told, "Resuming at 0:0");
    assert_has(&told, "The model is in My.model.");
}

#[test]
fn train_overwrites_nothing_but_a_model_of_the_same_game() {
    let home = home_with_model();
    std::fs::write(home.path("notes.txt"), "mine").unwrap();
    for (command, cause) in [
        ("train cups --out notes.txt", "it is not a model file"),
        ("train marry --out My.model", "trained for `cups`, not for `marry`"),
        ("train cups --out nowhere/new.model", "cannot write"),
    ] {
        let run = home.run(command, "");
        assert_eq!(run.status, 1);
        assert_has(&run.err, cause);
    }
    assert_eq!(home.read("notes.txt"), "mine");
    assert_eq!(std::fs::read(home.path("My.model")).unwrap(), SAMPLE);
}

#[test]
fn a_model_of_format_1_still_plays() {
    let home = home_with_model();
    let played = home.json("match cups --set cups=2 bot:depth=1,model=My.model random --seed 1");
    assert!(played["wins"][0].as_u64().unwrap() >= 17, "{played}");
}

#[test]
fn every_command_refuses_a_wrong_model_with_the_cause_before_it_saves_anything() {
    let home = home_with_model();
    std::fs::write(home.path("cut.model"), &SAMPLE[..SAMPLE.len() / 2]).unwrap();
    std::fs::write(home.path("later.model"), "sackson model 2\n").unwrap();
    for (file, cause) in [
        ("My.model", "trained with `cups=2`, and this game has `cups=4`"),
        ("cut.model", "it is damaged"),
        ("later.model", "format 2, which needs a later release"),
        ("absent.model", "it cannot be read"),
        (".", "not a regular file"),
    ] {
        for command in [
            "best cups --player BOT",
            "engine cups --player BOT",
            "match cups random BOT",
            "lab cups --player BOT",
            "play cups --plain --save game.txt --seat north=BOT",
        ] {
            let run = home.run(&command.replace("BOT", &format!("bot:model={file}")), "");
            assert_eq!(run.status, 1, "{command} {file}");
            assert_has(&run.err, cause);
        }
    }
    assert!(!home.path("game.txt").exists());
}
