use crate::{Home, PROGRAM, assert_has};
use serde_json::json;

#[test]
fn the_engine_answers_a_whole_dialogue() {
    let input = "ugi\nsetoption name draw-after value 2\nisready\nuginewgame\nposition startpos moves Kp/Vp\nquery p1turn\n\
                 query result\nposition startpos moves Kp/Vp Va/Ka\nquery gameover\nquery result\nposition startpos\ngo nodes 50\n";
    let home = Home::new();
    let out = home.out("engine marry", input);
    assert_has(&out, "option name jumps type combo default orthogonal var orthogonal var any");
    assert_has(&out, "ugiok readyok response false response none response true response draw");
    let best = out.lines().last().unwrap().strip_prefix("bestmove ").unwrap();
    home.out(&format!("show marry {best}"), "");
}

#[test]
fn every_kind_of_go_gets_one_answer() {
    let gos = [
        "go infinite\nisready\nstop",
        "go movetime 5",
        "go depth 2",
        "go p1time 100 p2time 100 p1inc 0 p2inc 0",
    ];
    let out = Home::new().out("engine cups", &(gos.join("\n") + "\n"));
    assert_eq!(out.lines().filter(|line| line.starts_with("bestmove stock-")).count(), 4, "{out}");
    assert!(out.starts_with("readyok"), "{out}");
}

#[test]
fn no_move_is_given_for_a_position_that_was_refused() {
    let out = Home::new()
        .out("engine marry", "position startpos moves Kp/Zz\ngo nodes 10\nnonsense\nisready\n");
    assert_has(&out, "info string error: `Kp/Zz`");
    assert_has(&out, "bestmove none info string error: unknown command `nonsense` readyok");
}

#[test]
fn our_engine_plays_as_our_player_under_the_tables_options() {
    let engine = format!("\"ugi:'{PROGRAM}' engine cups --player bot:nodes=500\"");
    let result =
        Home::new().json(&format!("match cups {engine} random --set cups=3 --games 2 --seed 1"));
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!([2, 0]), &json!([0, 0])));
}

#[cfg(unix)]
#[test]
fn an_engine_that_fails_forfeits_with_the_cause() {
    let home = Home::new();
    let greet =
        "read a; echo ugiok; read a; echo readyok; read a; read a; echo readyok; read a; read a";
    for (script, cause) in [
        (format!("{greet}; exit 3"), "exited before it said `bestmove`"),
        (format!("{greet}; echo bestmove Kp/Kp; read a"), "played the illegal move `Kp/Kp`"),
        (format!("{greet}; read a"), "did not say `bestmove` in time (--engine-time"),
    ] {
        std::fs::write(home.path("engine.sh"), script).unwrap();
        let run = home
            .run("match marry 'ugi:sh engine.sh' random --games 1 --engine-time 1ms --json", "");
        assert_has(&run.err, cause);
        assert_has(&run.out, r#""wins":[0,1]"#);
    }
    assert_has(
        &home.run("best marry --player ugi:./no-such-engine", "").err,
        "could not be started",
    );
}

#[cfg(unix)]
#[test]
fn an_engine_that_does_not_start_changes_nothing() {
    let home = Home::new();
    let record = "Game: cups\nSouth: human\nNorth: random\n\nstock-1\n";
    std::fs::write(home.path("keep.txt"), record).unwrap();
    let script = r"seq 50 >&2; printf '\033[2Jno weights\n' >&2; exit 3";
    std::fs::write(home.path("broken.sh"), script).unwrap();
    for (engine, cause) in [
        ("ugi:./typo", "`ugi:./typo`: the engine could not be started"),
        (r"ugi:C:\typo", r"`ugi:C:\typo`: the engine could not be started"),
        ("ugi:sh broken.sh", "exited before it said `ugiok`"),
        ("ugi:sh broken.sh", "49 50 [2Jno weights"),
    ] {
        for command in [
            format!("resume keep.txt --seat 'north={engine}'"),
            format!("play cups --seat 'south={engine}' --save keep.txt --force"),
            format!("match cups random '{engine}'"),
            format!("lab cups --player random --player '{engine}'"),
            format!("best cups --player '{engine}'"),
        ] {
            let run = home.run(&command, "");
            assert_eq!((run.status, run.out.as_str()), (1, ""), "{command}");
            assert_has(&run.err, cause);
            assert!(run.err.len() < 600 && !run.err.contains('\u{1b}'), "{}", run.err);
        }
    }
    assert_eq!(home.read("keep.txt"), record);
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn an_engine_has_the_engine_time_to_start() {
    let home = Home::new();
    // Longer than the grace.
    let script = "sleep 5.2; while read -r line; do case $line in
        ugi) echo ugiok;; isready) echo readyok;; go*) echo bestmove stock-1;; esac; done";
    std::fs::write(home.path("slow.sh"), script).unwrap();
    assert_has(&home.out("best cups --player 'ugi:sh slow.sh' --engine-time 1m", ""), "stock-1");
}

#[cfg(unix)]
#[test]
fn a_busy_engine_ends_with_the_table_and_forfeits_nothing() {
    use std::process::Command;
    for signal in ["TERM", "KILL"] {
        let home = Home::new();
        assert!(Command::new("mkfifo").arg(home.path("alive")).status().unwrap().success());
        // The engine's own child holds the pipe open for as long as it lives.
        let script = "while read -r line; do echo $line >>heard; case $line in
            ugi) echo ugiok;; isready) echo readyok;; quit) exit;;
            go*) (sleep 60; echo outlived) >alive;; esac; done";
        std::fs::write(home.path("busy.sh"), script).unwrap();
        let mut table = home.spawn("play cups --seat 'south=ugi:sh busy.sh' --save game.txt");
        let alive = std::fs::File::open(home.path("alive")).unwrap();
        let kill = format!("kill -s {signal} {}", table.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        table.wait().unwrap();
        assert_eq!(std::io::read_to_string(alive).unwrap(), "");
        assert!(!home.read("game.txt").contains("forfeits"));
        assert_has(&home.read("heard"), "ugi isready uginewgame isready position startpos go");
    }
}

#[test]
fn each_go_draws_its_own_random_numbers_and_a_seed_repeats_them_all() {
    let input = "uginewgame\ngo nodes 1\n".repeat(12);
    let moves = || {
        let out = Home::new().out("engine lines-of-action --player random --seed 1", &input);
        out.lines()
            .filter(|line| line.starts_with("bestmove"))
            .map(str::to_owned)
            .collect::<Vec<_>>()
    };
    assert!(moves().into_iter().collect::<std::collections::HashSet<_>>().len() > 6);
    assert_eq!(moves(), moves());
}

#[test]
fn every_query_gets_one_response() {
    let input =
        "query weather\nquery\nposition fen nonsense\nquery p1turn\nquery gameover\nquery result\n";
    let out = Home::new().out("engine marry", input);
    let responses: Vec<&str> =
        out.lines().filter_map(|line| line.strip_prefix("response ")).collect();
    assert_eq!(responses, ["none", "none", "false", "true", "none"]);
    assert_has(&out, "info string error: the last position was refused");
}

#[test]
fn the_engine_refuses_a_game_with_chance() {
    let run = Home::new().run("engine so-long-sucker --set players=2", "ugi\n");
    assert_eq!((run.status, run.out.as_str()), (1, ""));
    assert_has(&run.err, "no chance");
}
