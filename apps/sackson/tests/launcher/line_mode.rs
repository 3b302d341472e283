use crate::{Home, assert_has, next_prompt, type_line};
use serde_json::json;

const TWO_PEOPLE: &str = "--seat white=human --seat black=human";

#[test]
fn a_person_who_follows_the_hints_finishes_every_game() {
    assert!(game_registry::games().len() >= 6);
    for kind in game_registry::games() {
        let home = Home::new();
        let bots: String = kind.start().seats()[1..]
            .iter()
            .map(|seat| format!(" --seat {}=random", seat.name))
            .collect();
        let mut child =
            home.spawn(&format!("play {} --seed 1 --save game.txt{bots}", kind.info().name));
        while let Some(text) = next_prompt(&mut child) {
            let hinted = text.split_once("Try ").and_then(|(_, advice)| advice.split_once(": "));
            type_line(
                &mut child,
                hinted
                    .map_or(if text.contains("not your turn") { "" } else { "hint" }, |(mv, _)| mv),
            );
        }
        assert!(child.wait().unwrap().success());
        assert!(home.json("replay game.txt")["outcome"].is_object(), "{}", kind.info().name);
    }
}

#[test]
fn a_space_starts_guided_picks() {
    let home = Home::new();
    let out = home.out(
        &format!("play african-chess {TWO_PEOPLE} --save game.txt"),
        "G3\nf3\nh3\nback\ng2 sow\nn\ng4\n",
    );
    assert_has(&out, "White sows three pieces north from g3");
    assert_eq!(home.json("replay game.txt")["moves"], json!(["g3+f3+g2t:n@1"]));
}

#[test]
fn a_long_list_of_moves_is_printed_only_on_request() {
    let home = Home::new();
    let brief = home.out("play african-chess", "moves\nmoves c1:\n");
    assert_has(&brief, "25429 moves");
    assert_has(&brief, "c1:e c1:n c1:ne c1:nw c1:w");
    assert!(brief.lines().count() < 50);
    assert!(home.out("play african-chess", "moves all\n").lines().count() > 5000);
}

#[test]
fn bad_lines_are_refused_and_play_goes_on() {
    let home = Home::new();
    let input = format!("c1:s\nwhat\n\x1b[2J\n{}\nundo\nc3:n\n", "x".repeat(10_000));
    let run = home.run(&format!("play african-chess {TWO_PEOPLE} --save game.txt"), &input);
    assert_eq!((run.status, run.err.lines().count()), (0, 5), "{}", run.err);
    assert!(!run.err.contains('\x1b') && !run.out.contains('\x1b'));
    assert_eq!(home.json("replay game.txt")["moves"], json!(["c3:n"]));
}

#[test]
fn undo_takes_back_the_reply_too_and_resigning_is_recorded() {
    let home = Home::new();
    assert_has(
        &home.out("play marry --seat minors=random --save game.txt", "Kp/Vp\nundo\nresign\n"),
        "Took back 2 moves",
    );
    let replayed = home.json("replay game.txt");
    assert_eq!(
        (&replayed["moves"], &replayed["outcome"]["reason"]),
        (&json!([]), &json!("resigned"))
    );
}

#[test]
fn a_prisoner_can_be_used_between_the_bots_turns_but_a_bots_cannot() {
    let home = Home::new();
    let arguments = "play so-long-sucker --position 'rb/ggr/bb/yy - g:play g' --seat green=random --seat red=human --save game.txt \
                     --seat blue=random --seat yellow=random";
    let run = home.run(arguments, "g-kills-r\nblue yellow\nquit\n");
    assert_has(&run.out, "You may act out of turn");
    assert_has(&run.err, "that move is for green to make");
    assert_eq!(home.json("replay game.txt")["moves"][0], "r-gives-b-to-y");
}

#[test]
fn a_person_is_asked_about_a_rescue_before_the_bots_are() {
    let home = Home::new();
    let out = home.out("play so-long-sucker --position 'rb/-/br/yy - g:rescue:- yg' --seat blue=random --seat green=random --save game.txt", "blue\ngreen\n");
    assert_has(&out, "Rescue green with a prisoner, or refuse?");
    assert_eq!(home.json("replay game.txt")["moves"][0], "r-gives-b-to-g");
}

#[test]
fn deals_are_struck_by_menu_and_survive_a_resume() {
    let home = Home::new();
    let people = "--seat red=human --seat green=human --seat blue=human --seat yellow=human";
    let start = format!("play so-long-sucker --position 'rrb/gg/bb/yy - r:play r' {people}");
    home.out(&start, "say trust me\noffer\ngreen\n1\naccept\n");
    let out = home.out("resume", "r-gives-b-to-b\ndeals\n");
    assert_has(&out, "Red: “trust me”");
    assert_has(&out, "Betrayal! Red breaks the promise to side with green against blue.");
    assert_has(&out, "broken Red promised");
}

#[test]
fn save_takes_a_tilde_for_the_home_folder() {
    let home = Home::new();
    std::fs::create_dir(home.path("my games")).unwrap();
    home.out(
        "play marry --seat minors=human --seat majors=human",
        "Kp/Vp\nsave ~/g.txt\nsave \"~/my games/g.txt\"\n",
    );
    assert_has(&home.read("g.txt"), "1. Kp/Vp");
    assert_eq!(home.read("my games/g.txt"), home.read("g.txt"));
}

#[test]
fn redo_earlier_boards_and_warnings_are_there_too() {
    let home = Home::new();
    let out =
        home.out("play marry --seat minors=random --save game.txt", "Kp/Vp\nundo\nredo\nboard 1\n");
    assert_has(&out, "That was after move 1 of 2. Majors jump Kp");
    assert_eq!(home.json("replay game.txt")["moves"][0], "Kp/Vp");

    let threatened =
        "play african-chess --position 'B12/13/13/13/13/13/13/13/13/13/2w10/b12/W12 w'";
    assert_has(&home.out(threatened, "c3:e\n"), "This lets black win at once.");
    assert!(!home.out(threatened, "warnings off\nc3:e\n").contains("This lets"));
}

#[test]
fn the_prompt_shows_the_clock_and_the_record_keeps_it() {
    let home = Home::new();
    let out = home.out("play cups --clock 90+120 --seat north=random --save game.txt", "stock-1\n");
    assert_has(&out, "south [1:30:00]>");
    assert_has(&home.read("game.txt"), "Clock: 90+120, 55");
    assert_has(&home.out("resume game.txt", ""), "south [1:3");
    assert_has(&home.run("play cups --clock 3d", "").err, "sackson serve");
}
