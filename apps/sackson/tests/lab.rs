//! `sackson lab`, as a user runs it. The statistics are tested in `game-lab`.

use std::fs;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::time::Duration;

fn lab(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sackson"));
    command.arg("lab").args(arguments.split(' ')).current_dir(folder).env("SACKSON_DATA", folder);
    command
}

fn text(output: Output) -> (Option<i32>, String, String) {
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code(), out, err)
}

#[test]
fn it_prints_a_table_and_writes_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = lab(folder.path(), "marry --vary piles --games 6 --player bot:nodes=20");
    let (status, table, _) = text(command.output().unwrap());
    assert_eq!(status, Some(0));
    assert!(table.contains("piles=top") && table.contains("Majors win"), "{table}");
    assert!(fs::read_to_string(folder.path().join("marry-lab.html")).unwrap().contains("<svg"));
}

#[test]
fn a_killed_run_resumes_and_gives_the_same_figures() {
    let folder = tempfile::tempdir().unwrap();
    let command = || {
        lab(
            folder.path(),
            "cups --vary cups=4,5 --games 50 --player bot:nodes=100 --seed 7 --json --csv a.csv",
        )
    };
    let journals = || fs::read_dir(folder.path().join("lab")).into_iter().flatten().flatten();
    let has_games = || {
        journals().any(|entry| {
            fs::read_to_string(entry.path()).is_ok_and(|text| text.lines().count() > 3)
        })
    };

    let mut child = command().stdout(Stdio::null()).spawn().unwrap();
    while !has_games() {
        assert!(child.try_wait().unwrap().is_none(), "it ended before it could be killed");
        std::thread::sleep(Duration::from_millis(1));
    }
    child.kill().unwrap();
    child.wait().unwrap();

    let (_, resumed, note) = text(command().output().unwrap());
    assert!(note.starts_with("Resuming: "), "{note}");
    assert_eq!(journals().count(), 0);
    assert_eq!(
        text(command().args(["--jobs", "1"]).output().unwrap()),
        (Some(0), resumed, String::new())
    );
    assert!(fs::read_to_string(folder.path().join("a.csv")).unwrap().contains("\ncups=5,length,"));
}

#[test]
fn bad_calls_are_refused_before_any_game() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, status, cause) in [
        ("marry --vary jump", 1, "there is no option `jump`"),
        ("marry --vary jumps=", 1, "jumps cannot be ``"),
        ("marry --vary jumps --vary jumps", 1, "jumps is varied twice"),
        ("marry --player human", 1, "needs computer players"),
        ("marry --out nowhere/a.html", 1, "its folder does not exist"),
        ("marry --games 0", 2, "--games"),
    ] {
        let (code, _, message) = text(lab(folder.path(), arguments).output().unwrap());
        assert!(code == Some(status) && message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
