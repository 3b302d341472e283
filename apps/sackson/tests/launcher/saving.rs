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

#[test]
fn resume_does_not_replay_games_that_have_a_result() {
    let home = Home::new();
    home.out(PEOPLE, "Kp/Vp\n");
    // Replaying this one would bring a notice that it is damaged.
    let finished = "Game: cups\nResult: north (fuller-pot)\n\nnonsense\n";
    std::fs::write(home.path("data/games/z.txt"), finished).unwrap();
    let run = home.run("resume", "");
    assert_has(&run.out, "(Kp/Vp)");
    assert_eq!(run.err, "");

    std::fs::write(home.path("data/games/z.txt"), "Game: cups\nResult: *\n\nstock-2\n").unwrap();
    assert_has(&home.out("resume", ""), "(stock-2)");
}

#[test]
fn drafts_of_killed_runs_are_cleared_and_nothing_else_is() {
    let home = Home::new();
    std::fs::create_dir_all(home.path("data/games")).unwrap();
    let now = std::time::SystemTime::now();
    let yesterday = now - std::time::Duration::from_secs(24 * 60 * 60);
    let files = [
        (".sackson-killed.draft", now, false),
        (".sackson-in0use.draft", yesterday, true),
        (".sackson-backup", yesterday, true),
        ("data/games/.sackson-Ab3dEf", yesterday, false),
        ("data/games/.sackson-Gh4jKl", now, true),
    ];
    for (name, time, _) in files {
        std::fs::write(home.path(name), "half a game").unwrap();
        std::fs::File::options()
            .write(true)
            .open(home.path(name))
            .unwrap()
            .set_modified(time)
            .unwrap();
    }
    let in_use = std::fs::File::open(home.path(files[1].0)).unwrap();
    in_use.lock().unwrap();
    home.out("play cups --save game.txt", "");
    for (name, _, stays) in files {
        assert_eq!(home.path(name).exists(), stays, "{name}");
    }
}

const SMALL_LAB: &str = "lab cups --games 2 --player random --seed 1";

#[test]
fn the_lab_does_not_write_two_reports_to_one_file() {
    let home = Home::new();
    std::fs::create_dir(home.path("sub")).unwrap();
    for other in ["./x", "sub/../x", home.path("x").to_str().unwrap()] {
        let run = home.run(&format!("{SMALL_LAB} --out x --csv '{other}'"), "");
        assert_has(&run.err, "name the same file");
        assert!(run.status == 1 && !home.path("x").exists());
    }
}

#[cfg(unix)]
#[test]
fn a_report_that_cannot_be_written_whole_leaves_the_earlier_one() {
    let home = Home::new();
    std::fs::write(home.path("report.html"), "earlier").unwrap();
    // A limit on the size of files fails a write as a full disk does.
    let script =
        format!("trap '' XFSZ; ulimit -f 12; exec \"$0\" {SMALL_LAB} --out report.html --force");
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", &script, crate::PROGRAM]).current_dir(home.path(""));
    let output = shell.env("SACKSON_DATA", home.path("data")).output().unwrap();
    assert_has(&String::from_utf8_lossy(&output.stderr), "cannot write report.html");
    assert_eq!(home.read("report.html"), "earlier");
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 2);
    assert_has(&home.out(&format!("{SMALL_LAB} --csv /dev/stdout"), ""), "wins:south");
}

#[test]
fn a_note_outlasts_an_undo_and_comes_back_with_its_move_in_another_run() {
    let home = Home::new();
    let record = "Game: cups\nFormat: 2\nSouth: human\nNorth: human\n\n1. stock-1 stock-2 {my note} (stock-3 stock-1)\n";
    std::fs::write(home.path("u.txt"), record).unwrap();
    home.out("resume u.txt", "undo\nquit\n");
    assert_eq!(home.json("replay u.txt")["moves"].as_array().unwrap().len(), 1);
    assert_has(&home.out("resume u.txt", "stock-2\nquit\n"), "North takes back a move.");
    assert_has(&home.read("u.txt"), "1... stock-2 # my note ( 1... stock-3 2. stock-1 )");
}

#[test]
fn a_note_that_another_program_writes_during_play_stays_in_the_games_file() {
    let home = Home::new();
    std::fs::write(home.path("g.txt"), "Game: marry\nMajors: human\nMinors: human\nKp/Vp\n")
        .unwrap();
    let mut child = home.spawn("resume g.txt");
    next_prompt(&mut child).unwrap();
    std::fs::write(home.path("g.txt"), home.read("g.txt") + "# meanwhile\n").unwrap();
    type_line(&mut child, "Va/Ka\nKp/Ps\nquit");
    assert!(child.wait_with_output().unwrap().stderr.is_empty());
    assert_has(&home.read("g.txt"), "1. Kp/Vp # meanwhile 1... Va/Ka 2. Kp/Ps");
}

#[test]
fn a_record_to_send_has_no_secret_and_replaces_no_file() {
    let home = Home::new();
    let play = "play marry --seat minors=bot:temper=loyal --save own.txt";
    assert_has(&home.run(play, "share out.txt\nshare own.txt\n").err, "own.txt exists already");
    let has_secrets = |file| ["Seed", "loyal"].map(|secret| home.read(file).contains(secret));
    assert_eq!(["own.txt", "out.txt"].map(has_secrets), [[true; 2], [false; 2]]);
    assert_has(&home.run("play merlins-solitaire", "share cards.txt\n").err, "only at the end");
    assert!(!home.path("cards.txt").exists());
}

#[test]
fn a_record_names_a_bot_that_has_no_model_for_its_options() {
    let home = Home::new();
    home.out("play landgrab --set players=2 --save g.txt", "");
    assert_has(&home.read("g.txt"), "Green: bot:model=none");
}
