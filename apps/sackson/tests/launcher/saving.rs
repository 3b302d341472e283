use crate::{Home, assert_has, next_prompt, type_line};
use serde_json::json;

const PEOPLE: &str = "play marry --seat majors=human --seat minors=human";

#[test]
fn a_move_that_was_shown_survives_a_kill() {
    let home = Home::new();
    let mut child = home.spawn(PEOPLE);
    next_prompt(&mut child).unwrap();
    type_line(&mut child, "Kp/Vp");
    next_prompt(&mut child).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_has(&home.out("resume", ""), "(Kp/Vp)");
}

#[test]
fn resume_finds_the_last_unfinished_game_wherever_it_was_saved() {
    let home = Home::new();
    home.out(&format!("{PEOPLE} --save mine.txt"), "Kp/Vp\n");
    home.out("play cups", "resign\n");
    home.out("resume", "Va/Ka\n");
    assert_eq!(home.json("replay mine.txt")["moves"], json!(["Kp/Vp", "Va/Ka"]));
}

#[test]
fn a_seeded_game_is_the_same_with_a_break_in_it() {
    let home = Home::new();
    let play = "play african-chess --seat black=mcts:nodes=5,threads=1 --seed 11 --save";
    home.out(&format!("{play} whole.txt"), "c3:n\nk3:n\nc1:w\n");
    home.out(&format!("{play} broken.txt"), "c3:n\n");
    home.out("resume broken.txt", "k3:n\nc1:w\n");
    assert_eq!(home.json("replay whole.txt")["moves"].as_array().unwrap().len(), 6);
    assert_eq!(home.read("broken.txt"), home.read("whole.txt"));
}

#[test]
fn no_file_is_overwritten_unasked() {
    let home = Home::new();
    std::fs::write(home.path("notes.txt"), "precious").unwrap();
    let refused = home.run(&format!("{PEOPLE} --save notes.txt"), "");
    assert_eq!(refused.status, 1);
    assert_has(&refused.err, "notes.txt exists already");
    home.out(PEOPLE, "save notes.txt\nno\n");
    assert_eq!(home.read("notes.txt"), "precious");

    home.out(PEOPLE, "save notes.txt\nyes\n");
    assert_has(&home.read("notes.txt"), "Game: marry");
    home.out("play cups --save notes.txt --force", "");
    assert_has(&home.read("notes.txt"), "Game: cups");
}

#[test]
fn a_file_that_changes_during_play_is_left_alone_and_the_game_is_kept_too() {
    let home = Home::new();
    let mut child = home.spawn(&format!("{PEOPLE} --save game.txt"));
    next_prompt(&mut child).unwrap();
    std::fs::write(home.path("game.txt"), "edited meanwhile").unwrap();
    type_line(&mut child, "Kp/Vp\nquit");
    assert_has(
        &String::from_utf8_lossy(&child.wait_with_output().unwrap().stderr),
        "was changed by another program",
    );
    assert_eq!(home.read("game.txt"), "edited meanwhile");
    assert_has(&home.out("resume", ""), "(Kp/Vp)");
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_ends_in_an_error() {
    let home = Home::new();
    std::fs::write(home.path("data"), "a file where the folder should be").unwrap();
    let run = home.run(PEOPLE, "Kp/Vp\nVa/Ka\n");
    assert_has(&run.out, "(Va/Ka)");
    assert_eq!((run.status, run.err.lines().count()), (1, 2), "{}", run.err);

    home.out(PEOPLE, "Kp/Vp\nsave rescued.txt\nVa/Ka\n");
    assert_eq!(home.json("replay rescued.txt")["moves"], json!(["Kp/Vp", "Va/Ka"]));
}

#[test]
fn a_record_cannot_start_a_program() {
    let home = Home::new();
    std::fs::write(home.path("sent.txt"), "Game: marry\nMajors: ugi:touch started\n").unwrap();
    let run = home.run("resume sent.txt", "");
    assert_eq!(run.status, 1);
    assert_has(&run.err, "a file may not start programs");
    home.out("resume sent.txt --seat majors=random", "");
    assert!(!home.path("started").exists());
}
