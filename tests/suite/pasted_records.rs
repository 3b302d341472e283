//! Records as people paste and type them: each is read as it was meant, or refused with the cause.

use game_core::Rng;
use game_table::{Event, Table};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const HEAD: &str = "Game: lines-of-action\n";
const MOVES: &str = "1. b1-b3 h2-f2\n2. c1xa3 h4-f4\n";
/// The head of a record as the table saves it.
const SAVED: &str = "Game: lines-of-action\nFormat: 1\nSeed: 1\nBlack: human\nWhite: bot\n";
const POSITION: &str = "1bbbbbb1/w6w/w6w/w6w/w6w/wb5w/w6w/2bbbbb1 white 0";

#[track_caller]
fn read(record: &str) -> Table {
    Table::from_record(record).unwrap_or_else(|error| panic!("{error}\n{record}"))
}

fn gist(table: &Table) -> (Vec<&str>, String, Vec<(&str, String)>) {
    let moves = table.events().iter().filter_map(Event::move_text).collect();
    (moves, table.game().position_text(), table.game().options())
}

/// It is the clean game, now and after a save.
#[track_caller]
fn assert_clean(record: &str) {
    let (table, clean) = (read(record), read(&format!("{HEAD}{MOVES}")));
    assert_eq!(gist(&table), gist(&clean), "{record}");
    assert_eq!(read(&table.record()).record(), table.record());
}

#[track_caller]
fn assert_refused(record: &str, message: &str) {
    let Err(refusal) = Table::from_record(record) else { panic!("this was read:\n{record}") };
    assert!(refusal.to_string().contains(message), "{refusal}\n{record}");
}

#[test]
fn the_stored_cases_give_their_results() {
    #[derive(serde::Deserialize)]
    struct Case {
        text: String,
        expect: String,
        words: Vec<String>,
    }
    for line in include_str!("../records/pasted.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        match (Table::from_record(&case.text), case.expect.as_str()) {
            (Ok(_), "same" | "either") => assert_clean(&case.text),
            (Err(refusal), "refused" | "either") => {
                let message = refusal.to_string().to_lowercase();
                assert!(case.words.iter().any(|word| message.contains(word)), "{message}");
            }
            (result, _) => panic!("{line}: {:?}", result.err()),
        }
    }
}

#[test]
fn moves_are_read_through_what_is_pasted_around_them() {
    for moves in [
        "1. b1—b3 h2−f2 2. c1×a3 h4‑f4",
        "１． ｂ１－ｂ３，ｈ２－ｆ２ ２） c1xa3 h4-f4",
        "1. b1\u{200b}-b3 h2-\u{ad}f2 \u{200e}2. \u{2066}c1xa3\u{2069} \u{200f} h4-f4",
        "1. b1-b3!! h2-f2 ?! 2. c1xa3⁉ h4-f4.",
        "(1) b1-b3; h2-f2; 2: c1xa3 2.) h4-f4 *",
        "1.b1-b3 1...h2-f2 2)c1xa3 2. … h4-f4",
        "{first} b1-b3{a # sign}h2-f2 {two\nNote: lines, c1-c3\n} c1xa3 h4-f4 # a { sign",
        "b1-b3 h2-f2 c1xa3#good\n#2 was better\nh4-f4",
        "```text\nb1-b3 h2-f2 c1xa3 h4-f4\n```",
    ] {
        assert_clean(&format!("{HEAD}{moves}\n"));
    }
    assert_clean(&format!(
        "Ｇａｍｅ： Lines–of–Action\u{200e}\nOptions: both–united=mover\n{MOVES}"
    ));
    assert_eq!(read("Game: cups\nOptions: cups＝５\nSeed: ７\u{200e}").seed(), 7);
}

#[test]
fn comments_and_marks_of_praise_are_kept() {
    let table = read(&format!("```\n{HEAD}Seed: 1\n{{a}} b1-b3!? {{b\nc}} h2-f2.\n```"));
    assert!(table.record().starts_with(HEAD));
    assert!(
        table.record().ends_with("\n# a\n1. b1-b3   # !?\n# b\n# c\n1... h2-f2\n"),
        "{}",
        table.record()
    );
}

#[test]
fn quoted_mail_is_read_with_its_table_events_and_the_reply() {
    let quoted = format!(
        "On Monday, Ada wrote:\n> > {HEAD}>> b1-b3 h2-f2\n> > > black says Hello.\n\nc1xa3 h4-f4\n"
    );
    assert_clean(&quoted);
    assert_eq!(read(&quoted).events().len(), 5);
    assert_refused(&format!("{HEAD}> 1. b1-b3"), "quoted mail");
    assert_refused(&format!("2. c1xa3\n> {HEAD}> 1. b1-b3 h2-f2"), "line 1: the moves must");
}

#[test]
fn a_result_after_the_moves_is_checked() {
    let ended = format!("{HEAD}{MOVES}> black resigns\n");
    for result in ["0-1", "0–1", "White wins.", "*", "0-1 {well played}\n> white says Thanks."] {
        assert_clean(&format!("{ended}{result}"));
    }
    for result in ["1-0", "½-½", "1/2-1/2", "0.5-0.5", "Black wins", "Drawn."] {
        assert_refused(&format!("{ended}{result}"), "line 5: the result is given as");
        assert_refused(&format!("{HEAD}{MOVES}{result}"), "give an unfinished game");
    }
    assert_refused(&format!("{HEAD}b1-b3 * h2-f2"), "`h2-f2` comes after the result");
}

#[test]
fn a_sign_that_would_swallow_moves_is_refused() {
    for (moves, message) in [
        ("b1-b3 {oops h2-f2\nc1xa3", "line 2: the comment that `{` opens here is not closed"),
        ("b1-b3 {oops h2-f2\nc1xa3 {good}", "opens on line 2 is not closed"),
        ("b1-b3 {oops\n> white resigns\n}", "line 2: the comment"),
        ("{oops\nOptions: both-united=draw\n}", "line 2: the comment"),
        ("b1-b3 oops} h2-f2", "line 2: `oops}`"),
        ("b1-b3# h2-f2", "would hide the move `h2-f2`"),
        ("#1 b1-b3 h2-f2", "would hide the move `b1-b3`"),
        ("b1-b3 (c1-c3) h2-f2", "a comment goes after `#`"),
        ("b1-b3\nTurn 2: h2-f2", "moves take no label"),
        ("> black resigns b1-b3", "needs a line of its own"),
        ("Options: both-united=draw both-united=mover", "two values"),
    ] {
        assert_refused(&format!("{HEAD}{moves}\n"), message);
    }
}

#[test]
fn no_title_or_header_passes_over_a_move_an_option_or_a_position() {
    let (moves, options, position) = ("the moves must", "`Options: ", "`Position: ");
    let board = POSITION.split(' ').next().unwrap();
    // These are beyond doubt, and are refused when added to a saved record too.
    let plain = [
        ("Moves: b1-b3 h2-f2".to_owned(), moves),
        ("Moves:1.b1–b3! and so on".to_owned(), moves),
        ("Turn 1: b1-b3".to_owned(), moves),
        ("Round 1: b1-b3, h2-f2".to_owned(), moves),
        ("So far: 1) b1-b3 {quiet} h2-f2 *".to_owned(), moves),
        ("Option: both-united=draw".to_owned(), "`Options: both-united=draw`"),
        ("Optoins: both-unite = draw".to_owned(), options),
        ("Both united: Draw".to_owned(), options),
        ("both_united: drwa".to_owned(), options),
        ("Rules: both-united draw".to_owned(), options),
        ("Variant: draw".to_owned(), options),
        ("With: both-united=draw".to_owned(), options),
        (format!("Postion: {POSITION}"), position),
        (format!("FEN: {board}"), position),
        (format!("Setup: {POSITION}"), position),
    ];
    for (line, advice) in &plain {
        for record in [format!("{SAVED}{line}\n"), format!("{line}\n{SAVED}")] {
            assert_refused(&record, advice);
        }
    }
    let in_prose = [
        ("Note: we began b1-b3 h2-f2 and had tea".to_owned(), moves),
        ("Ada: b1-b3".to_owned(), moves),
        ("Black: b1-b3".to_owned(), moves),
        ("Moves: b1-b9".to_owned(), moves),
        ("Game #1: b1-b3".to_owned(), "line "),
        ("Note: played with both-united=draw, as ever".to_owned(), options),
        ("Variant: misère".to_owned(), options),
        ("FEN: 8/8 w".to_owned(), position),
        (format!("Note: we start from {POSITION} today"), position),
        (format!("Diagram: {board}"), position),
    ];
    for (line, advice) in plain.iter().chain(&in_prose) {
        for record in [format!("{HEAD}{line}\n"), format!("{line}\n{HEAD}")] {
            assert_refused(&record, advice);
        }
    }
    for (title, advice) in [
        ("{intro} 1. b1-b3".to_owned(), moves),
        ("{intro 1. b1-b3".to_owned(), moves),
        ("> black resigns".to_owned(), moves),
        ("--set both-united=draw".to_owned(), options),
        (format!("[FEN \"{POSITION}\"]"), position),
        (POSITION.to_owned(), position),
    ] {
        assert_refused(&format!("{title}\n{HEAD}"), advice);
    }
    assert_refused("c3:n c11:s\nGame: african-chess", moves);
    assert_refused("Game: cups\nTurn 1: stock-1 stock-1\n2. stock-1 stock-1", moves);
    assert_refused("Game: cups\nCups: 6", "`Options: cups=6`");
}

#[test]
fn prose_raises_no_alarm_in_any_game() {
    let headers = "Event: A pass too far\nDate: 2024-01-05\nPlayed: 1/2/2024, 7:30\nSite: Room B2\nRoom: c5\n\
        Round: 3\nRound 2: Sid against Wald\nBoard: 4\nStatus: pass\nPlayers: Ada and Bo\nMoves: 42\nMove time: 5s\n\
        Rules: as in the diary\nVariant: Standard\nOpinion: a well-fought draw\nCups: 12 March\nStart: 7pm\n\
        Link: https://example.org/a/b?game=12\nTimeControl: 40/7200+30\nTurn order: Ada first\nScore: 1-0\n";
    let titles = "Pass the cups, 12 March\n1968. A good year\n~~~~~~\nGame #3 — who’s next?\n# 1. b1-b3 stock-1\n";
    for kind in game_registry::games() {
        let table = read(&format!("{titles}Game: {}\n{headers}", kind.info().name));
        let saved = table.record();
        assert!(saved.starts_with(titles) && saved.contains(headers), "{saved}");
        assert_eq!(read(&saved).record(), saved);
    }
    for note in [
        "Opening: 1. b1-b3 h2-f2",
        "Note: c1xa3 decided it",
        "Note: both-united=mover",
        "Note: see # c1-c3",
    ] {
        assert_clean(&format!("{HEAD}{note}\n{MOVES}"));
    }
}

#[test]
fn a_saved_record_keeps_prose_that_mentions_moves_options_and_positions() {
    let record = format!(
        "Why c1-c3 loses to a2-c2\n{SAVED}Better: d1-d3\nLine: b1-b3 h2-f2\nNote: try both-united=draw next\n\
         Variant: our own\nDiagram: {POSITION}\n\n{MOVES}> black says {{b1–b3!?}} — 1-0 ``` 👩\u{200d}🔬\n"
    );
    assert_eq!(read(&record).record(), record);
}

#[test]
fn titles_headers_and_comments_have_limits_above_real_use() {
    let around = |above: &str, below: &str| format!("{above}Game: cups\n{below}");
    read(&around(&"A title\n".repeat(500), &"Note: a header\n".repeat(500)));
    read(&around("", &"#\n".repeat(10_000)));
    for (record, message) in [
        (around(&"a\n".repeat(500_000), ""), "line 1001: a record can have at most 1,000 lines"),
        (around(&"#\n".repeat(2000), ""), "line 1001: "),
        (around("", &"Note: a\n".repeat(2000)), "line 1002: "),
        (around(&format!("{}\n", "word ".repeat(20_000)), ""), "50,000 characters"),
        (around("", &format!("Options: {}", "cups=4 ".repeat(20_000))), "50,000 characters"),
        (
            around("", &"#\n".repeat(500_000)),
            "line 10002: a record can have at most 10,000 comments",
        ),
        (around("", &"{}".repeat(500_000)), "10,000 comments"),
        (around("", &"! ".repeat(500_000)), "10,000 comments"),
        (around("", &"1. ".repeat(500_000)), "10,000 move numbers"),
        (around("", &"{a}".repeat(500_000)), "10,000 comments"),
        (around("", &format!("stock-1\n{}", "#\n".repeat(9000)).repeat(2)), "4 more for each move"),
    ] {
        let refusal = Table::from_record(record).map(drop).unwrap_err().to_string();
        assert!(refusal.contains(message), "{refusal}");
    }
    let round = "c3:n! {a} # b\nc11:s! {a} # b\nc4:s! {a} # b\nc10:n! {a} # b\n";
    let long = read(&format!("Game: african-chess\nOptions: draw-after=0\n{}", round.repeat(5000)));
    assert_eq!(read(&long.record()).events()[19_999].comments(), ["!", "a", "b"]);
}

#[test]
fn a_typed_move_is_tidied_as_a_records_is() {
    let table = read(HEAD);
    let meant = table.read_move("b1-b3");
    for typed in ["b1–b3", "B1—B3!?", "\u{200e}b1\u{200b}-b3", "ｂ１－ｂ３"] {
        assert_eq!(table.read_move(typed), meant);
        assert_eq!(table.read_move_for(table.awaited(), typed), meant);
    }
    assert_eq!(table.read_move("b1–b4!"), table.read_move("b1-b4"));
}

fn random_game(game: prop::sample::Index, seed: u64) -> Table {
    let mut table = Table::seating(game.get(&game_registry::games()).start(), [], seed).unwrap();
    table.open_randomly(8, &mut Rng::new(seed));
    table
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_reads_the_same_however_it_is_dressed(
        game: prop::sample::Index,
        seed: u64,
        dress in prop::collection::vec((
            "(|[1-9]\\. ?|[1-9]\\) ?|[1-9]\\.\\.\\.|\u{200e})",
            "[-–—−]",
            "(|!|\\?|!\\?|\u{200b})( |, |\n| \\{[a-z #]{0,6}\\} | # [a-z{]{0,6}\n)",
        ), 8),
        quote in "(|> |>> )",
    ) {
        let table = random_game(game, seed);
        let mut record = format!("```\nGame: {}\n", table.game().info().name);
        for (text, (number, dash, after)) in gist(&table).0.into_iter().zip(dress) {
            record += &format!("{number}{}{after}", text.replace('-', &dash));
        }
        let record: String = (record + "\n*\n```").lines().map(|line| format!("{quote}{line}\n")).collect();
        let again = read(&record);
        prop_assert_eq!(gist(&again), gist(&table));
    }

    #[test]
    fn moves_behind_any_label_are_never_lost(
        game: prop::sample::Index,
        seed: u64,
        label in "(|[A-Z][a-z]{2,6}( [1-9])?: ?|\\{[a-z]{3}\\} |[A-Z][a-z]{3} [a-z]{3} |- |> )",
        count in 2..=8usize,
        is_above: bool,
    ) {
        let table = random_game(game, seed);
        let moves = gist(&table).0;
        let (first, rest) = moves.split_at(count.min(moves.len()));
        let mut lines = [format!("Game: {}", table.game().info().name), format!("{label}{}", first.join(" "))];
        lines.rotate_left(usize::from(is_above));
        if let Ok(again) = Table::from_record(format!("{}\n{}", lines.join("\n"), rest.join(" "))) {
            prop_assert_eq!(gist(&again), gist(&table));
        }
    }

    #[test]
    fn whatever_is_read_can_be_saved_and_read_again(
        lines in prop::collection::vec("(Note: |Turn 1:|Black: |> black says |> |#|)(b1-b3|h2-f2|both-united|draw|[ =:{}#!*.)1é｛＃–\u{200b}]|```){0,5}", 0..5),
        at in 0..5usize,
    ) {
        let mut lines = lines;
        lines.insert(at.min(lines.len()), HEAD.to_owned());
        if let Ok(table) = Table::from_record(lines.join("\n")) {
            let again = read(&table.record());
            prop_assert_eq!(gist(&again), gist(&table));
            prop_assert_eq!(again.events().len(), table.events().len());
        }
    }
}
