//! `program:` players. These are shell scripts, so that the tests need no Python.

use crate::{Home, assert_has};
use game_search::Stop;
use game_table::{Action, Computers, Player, Table};
use serde_json::Value;

/// Plays the first legal move, asks for the moves if they are not listed, and logs what it hears.
const FIRST_MOVE: &str = r#"
echo '{"type": "hello"}'
while read -r line; do
    printf '%s\n' "$line" >>heard
    case $line in
    *'"phase":"over"'*) ;;
    *'"legal_moves":null'*) echo '{"type": "legal-moves", "id": 7}' ;;
    *'"legal_moves":['*)
        ply=$(printf '%s' "$line" | grep -o '"ply":[0-9]*')
        move=$(printf '%s' "$line" | grep -o '"legal_moves":."[^"]*' | cut -d '"' -f 4)
        printf '{"type": "move", %s, "text": "%s"}\r\n\n' "$ply" "$move" ;;
    esac
done
"#;

fn with_program(script: &str) -> Home {
    let home = Home::new();
    std::fs::write(home.path("mine.sh"), script).unwrap();
    home
}

fn heard(home: &Home) -> Vec<Value> {
    home.read("heard").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_program_plays_and_is_told_the_end() {
    let home = with_program(FIRST_MOVE);
    home.out("play marry --seat 'minors=program:sh mine.sh' --save game.txt", "Kp/Vp\nresign\n");
    assert_has(&home.read("game.txt"), "Minors: program:sh mine.sh");
    let heard = heard(&home);
    let types: Vec<&Value> = heard.iter().map(|message| &message["type"]).collect();
    // The first welcome is that of the check that it starts.
    assert_eq!(types, ["welcome", "welcome", "state", "done", "state"]);
    assert_eq!((&heard[1]["seat"], &heard[1]["time_ms"]), (&1.into(), &1000.into()));
    assert_eq!(heard[2]["story"]["lines"][0]["move"], "Kp/Vp");
    assert_eq!(heard[2]["seats"][1]["player"], "program:sh mine.sh");
    assert_eq!(heard[4]["outcome"]["winners"][0], 1);
}

#[test]
fn a_program_plays_in_matches_and_studies() {
    let home = with_program(FIRST_MOVE);
    let standings =
        home.json("match elections 'program:sh mine.sh' random random random --games 1");
    assert_eq!((&standings["games"], &standings["forfeits"][0]), (&1.into(), &0.into()));
    let study = "lab cups --player 'program:sh mine.sh' --player random --games 2 --seed 1";
    let report = home.json(&format!("{study} --jobs 1"));
    assert_eq!(report, home.json(&format!("{study} --jobs 2")));
    assert!(!report.to_string().contains("forfeit"));
}

#[test]
fn very_many_moves_are_listed_on_request() {
    let home = with_program(FIRST_MOVE);
    let (mut game, mut rng) =
        (game_registry::find("african-chess").unwrap().start(), game_core::Rng::new(1));
    // A shell reads a byte at a time, so not too many.
    while !(1001..2000).contains(&game.legal_moves().len()) {
        game.play(&game.random_next(&mut rng).unwrap()).unwrap();
    }
    let position = game.position_text();
    let best = home.out(
        &format!("best african-chess --position '{position}' --engine-time 1m --player 'program:sh mine.sh'"),
        "",
    );
    let heard = heard(&home);
    assert_eq!((&heard[1]["legal_moves"], &heard[2]["id"]), (&Value::Null, &7.into()));
    assert_eq!(heard[2]["legal_moves"].as_array().unwrap().len(), game.legal_moves().len());
    assert_eq!(heard[2]["legal_moves"][0], best.trim());
}

#[test]
fn a_decision_that_was_overtaken_answers_no_later_state() {
    let waits = "touch asked; until [ -e go ]; do sleep 0.01; done; ply=$(";
    let home = with_program(&format!("cd \"${{0%/*}}\"{}", FIRST_MOVE.replace("ply=$(", waits)));
    let program = format!("program:sh '{}'", home.path("mine.sh").display());
    let players = [game_player::read_player(&program).unwrap(), Player::Human];
    let mut table =
        Table::seating(game_registry::find("marry").unwrap().start(), players, 1).unwrap();
    let (mut computers, stop) = (Computers::new(), Stop::new());
    std::thread::scope(|scope| {
        let thinking = scope.spawn(|| computers.next(&table, &stop));
        while !home.path("asked").exists() && !thinking.is_finished() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        stop.raise();
        assert_eq!(thinking.join().unwrap(), []);
    });
    table.open_randomly(2, &mut game_core::Rng::new(1));
    std::fs::write(home.path("go"), "").unwrap();

    let first = table.game().legal_moves().remove(0);
    assert_eq!(computers.next(&table, &Stop::new()), [Action::Move(first)]);
    drop(computers);
    let heard = heard(&home);
    let types: Vec<&Value> = heard.iter().map(|message| &message["type"]).collect();
    assert_eq!(types, ["welcome", "state", "refused", "state", "done"]);
    assert_eq!(heard[2]["code"], "stale");
}

#[test]
fn a_program_that_fails_in_a_game_forfeits() {
    let each_state = |answer: &str| {
        format!("while read -r line; do case $line in *'\"state\"'*) echo '{answer}';; esac; done")
    };
    for (script, cause) in [
        ("read a; read a".to_owned(), "exited before its decision"),
        (each_state("thinking"), "wrote `thinking`, which is no JSON object"),
        (
            each_state(r#"{"type": "move", "ply": 0, "text": "Kp/Kp"}"#),
            "3 decisions in a row were refused",
        ),
        (each_state(r#"{"type": "move", "text": "Kp/Vp"}"#), "missing field `ply`"),
        (each_state(r#"{"type": "mvoe"}"#), "unknown variant `mvoe`"),
    ] {
        let home = with_program(&format!("echo '{{\"type\": \"hello\"}}'; {script}"));
        let arguments = "match marry 'program:sh mine.sh' random --games 1 --opening 0 --engine-time 1ms --json";
        let run = home.run(arguments, "");
        assert_has(&run.err, cause);
        assert_eq!(run.err.contains("--engine-time"), run.err.contains("in time"), "{}", run.err);
        assert_has(&run.out, r#""forfeits":[1,0]"#);
    }
}

#[test]
fn standard_error_reaches_the_terminal_as_text_and_never_the_record() {
    let complain = r"printf '  key=[1mhunter2
' >&2";
    let ready = "read a; echo ugiok; read a; echo readyok; read a; read a; echo readyok";
    for (kind, greet) in [("program", r#"echo '{"type": "hello"}'; read a"#), ("ugi", ready)] {
        let home = with_program(&format!("{greet}; read a; {complain}"));
        let run = home.run(&format!("play cups --seat 'south={kind}:sh mine.sh' --save g.txt"), "");
        assert!(run.err.contains("  key= [1mhunter2\n"), "{kind}: {}", run.err);
        assert_has(&home.read("g.txt"), "south forfeits");
        assert!(!home.read("g.txt").contains("hunter2") && !run.out.contains("hunter2"));
    }
}

#[test]
fn a_whisper_is_refused_and_nobody_hears_it() {
    let whisper = r#"*'"state"'*'"playing"'*) echo '{"type": "say", "to": 1, "text": "psst"}'
        read -r answer; echo "$answer" >heard; echo '{"type": "resign"}' ;;"#;
    let script =
        r#"echo '{"type": "hello"}'; while read -r line; do case $line in WHISPER esac; done"#;
    let home = with_program(&script.replace("WHISPER", whisper));
    home.out("play cups --seat 'south=program:sh mine.sh' --save game.txt", "");
    assert_eq!(heard(&home)[0]["code"], "bad-request");
    assert!(!home.read("game.txt").contains("psst"));
}

#[test]
fn a_program_is_not_told_its_rivals_tempers() {
    let home = with_program(FIRST_MOVE);
    let rivals = "bot:nodes=20,temper=treacherous bot:nodes=20,temper=loyal";
    home.json(&format!(
        "match so-long-sucker 'program:sh mine.sh' {rivals} --set players=3 --set chips=2 --games 1 --seed 1"
    ));
    let states = heard(&home).into_iter().filter(|message| message["phase"] == "playing");
    let told: Vec<String> = states.map(|state| state.to_string()).collect();
    assert!(!told.is_empty());
    for word in ["temper", "treacherous", "loyal"] {
        assert!(told.iter().all(|state| !state.contains(word)), "{word}");
    }
}

#[test]
fn a_program_that_does_not_start_changes_nothing() {
    let home = with_program("echo no weights >&2");
    let record = "Game: cups\nSouth: human\nNorth: random\n\nstock-1\n";
    std::fs::write(home.path("keep.txt"), record).unwrap();
    for (player, cause) in [
        ("program:./typo", "`program:./typo`: the program could not be started"),
        ("program:sh mine.sh", "no weights error: `program:sh mine.sh`: the program exited"),
        ("program:echo {}", r#"must begin with {"type": "hello"}"#),
        ("program:", "needs a command"),
        ("agent:mine", "only names a player"),
    ] {
        for command in [
            format!("resume keep.txt --seat 'north={player}'"),
            format!("play cups --seat 'south={player}' --save keep.txt --force"),
            format!("match solitaire-dice random '{player}'"),
            format!("lab cups --player random --player '{player}'"),
        ] {
            let run = home.run(&command, "");
            assert_eq!((run.status, run.out.as_str()), (1, ""), "{command}");
            assert_has(&run.err, cause);
        }
    }
    assert_eq!(home.read("keep.txt"), record);
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 2);
}

#[test]
fn a_record_starts_no_program() {
    let home = with_program(FIRST_MOVE);
    std::fs::write(
        home.path("sent.txt"),
        "Game: marry\nMajors: program:sh mine.sh\nMinors: human\n",
    )
    .unwrap();
    assert_has(&home.run("resume sent.txt", "").err, "--seat majors=program:COMMAND");
    home.out("replay sent.txt", "");
    assert!(!home.path("heard").exists());
    home.out("resume sent.txt --seat 'majors=program:sh mine.sh'", "");
    assert_eq!(home.json("replay sent.txt")["to_move"][0], "minors");
}

#[test]
fn a_cluster_takes_the_python_package() {
    let run = Home::new().run("lab cups --cluster tcp://127.0.0.1:1", "");
    assert_eq!(run.status, 1);
    assert_has(&run.err, "Python package");
}
