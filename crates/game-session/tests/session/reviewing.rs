//! Review, threats and analysis. These assert only what is forced, since bots change.

use super::*;
use game_core::{Rng, Seat};
use game_session::{CoachRequest, ForcedKind, MoveVerdict, ReviewedMove};
use proptest::prelude::*;

const LOST_TOUCHSTONE: &str = "Game: african-chess
1. e2+d2:e f12+e11+e12+e13+f11+f13+g11+g12t+g13:s@1
2. d3+c3:e f4+f5:s
3. f1:n f3:se";

fn reviewed(record: &str) -> Vec<ReviewedMove> {
    game_session::review(&Table::from_record(record).unwrap(), &Stop::new(), |_| {})
}

fn coach_of(record: &str) -> Coach {
    Coach::review(Table::from_record(record).unwrap(), None).unwrap()
}

fn moves_of(coach: &Coach) -> String {
    coach.annotated_game().unwrap().record().split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn a_move_that_loses_at_once_is_a_blunder_and_the_better_one_does_not() {
    let moves = reviewed(LOST_TOUCHSTONE);
    let ReviewedMove { number, verdict, forced: Some(forced), best: Some(best), .. } = &moves[4]
    else {
        panic!("{moves:?}")
    };
    assert_eq!((number.as_str(), *verdict), ("3.", Some(MoveVerdict::Blunder)));
    assert_eq!(
        (forced.kind, &forced.line[..]),
        (ForcedKind::AllowsLoss, &["f3:se".to_owned()][..])
    );
    let better = Table::from_record(LOST_TOUCHSTONE.replace("f1:n f3:se", best)).unwrap();
    assert!(!better.game().can_be_won_at_once());
    assert_eq!((moves[5].verdict, &moves[5].chances[..]), (None, &[0.0, 1.0][..]));
}

#[test]
fn a_missed_win_is_named_with_its_line() {
    let moves = reviewed("Game: three-musketeers\nPosition: 1M3/g4/M4/5/M4 guards\na4-b4 b5xb4");
    assert_eq!(moves[0].verdict, Some(MoveVerdict::Blunder));
    assert!(
        moves[0].words.contains("misses a forced win with one move, beginning a4-a5"),
        "{moves:?}"
    );
    let moves = reviewed("Game: indian-chess\nPosition: r1,r11,i12 r12 south\nr1-r2");
    let forced = moves[0].forced.as_ref().unwrap();
    assert_eq!(
        (forced.kind, forced.plies, moves[0].best.as_deref()),
        (ForcedKind::MissesWin, 1, Some("i12-m12"))
    );
}

#[test]
fn no_move_is_blamed_in_a_game_that_was_lost_anyway() {
    let moves = reviewed("Game: cups\nPosition: 2,0,0,0,0,8 2,0,0,0,0,68 south\nstock-1 stock-1");
    assert!(moves.iter().all(|it| it.verdict.is_none() && it.chances == [0.0, 1.0]), "{moves:?}");
}

#[test]
fn no_verdict_stands_that_the_solver_refutes() {
    let african = "5b7/13/3b3B5/5b1b5/13/9b3/8bb3/7w5/7(wb)5/7b1b3/4b8/8W4/9w3 w 0";
    for (game, position, mv, verdict) in [
        (
            "three-musketeers",
            "ggg2/g1gMg/MM1gg/2g2/1gggg musketeers",
            "d4xd3",
            Some(MoveVerdict::Doubtful),
        ),
        ("three-musketeers", "ggg1g/g1M2/gg2M/g1g1g/g3M guards", "b3-b4", None),
        ("three-musketeers", "ggg1M/1g2g/gMg2/3gM/1g2g musketeers", "b3xa3", None),
        ("african-chess", african, "h5+h6:s", None),
    ] {
        let moves = reviewed(&format!("Game: {game}\nPosition: {position}\n{mv}"));
        assert_eq!((moves[0].verdict, &moves[0].chances[..]), (verdict, &[0.0, 1.0][..]));
        assert!(verdict.is_none() || moves[0].better.is_none(), "{moves:?}");
    }
}

#[test]
fn one_record_gives_one_review() {
    for record in ["Game: cups\nstock-1 stock-4", "Game: landgrab\nsell-a1 red-up"] {
        let [one, other] = [0; 2].map(|_| serde_json::to_string(&reviewed(record)).unwrap());
        assert_eq!(one, other);
    }
}

#[test]
fn a_review_that_has_too_little_to_go_by_does_not_say_that_it_finds_no_fault() {
    let (table, stop) = (Table::from_record("Game: cups\nstock-1").unwrap(), Stop::new());
    stop.raise();
    let stopped = game_session::review(&table, &stop, |_| {});
    // So far behind, the bot sees no way to win, but the end is too far off to prove.
    let hopeless = reviewed("Game: cups\nPosition: 20,0,0,0,0,0 20,0,0,0,0,40 south\nstock-1");
    for moves in [stopped, hopeless] {
        assert!(moves[0].unjudged && moves[0].verdict.is_none(), "{moves:?}");
        let words = ReviewedMove::without_verdicts(&moves);
        assert_eq!(words, "The review has too little to judge this game by.");
    }
}

#[test]
fn a_game_that_has_ended_lists_its_secret_moves() {
    let texts = |end: &str| {
        let coach =
            coach_of(&format!("Game: landgrab\nOptions: players=2\nsell-a1 green-up\n{end}"));
        coach.coaching().review.unwrap().moves.pop().unwrap().text
    };
    assert_eq!([texts(""), texts("> red resigns")], ["green-?", "green-up"]);
}

#[test]
fn every_game_is_reviewed_with_chances_for_each_seat() {
    for kind in game_registry::games() {
        let mut table = Table::seating(game_table::dealt(&kind.start()), [], 1).unwrap();
        table.open_randomly(1, &mut Rng::new(1));
        let moves = game_session::review(&table, &Stop::new(), |_| {});
        assert_eq!(moves.len(), table.ply());
        for ReviewedMove { chances, .. } in moves {
            assert_eq!(chances.len(), table.players().len(), "{}", kind.info().name);
            assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)), "{chances:?}");
        }
    }
}

#[test]
fn a_review_goes_to_the_blunder_and_offers_it_again_against_a_bot() {
    let mut coach = coach_of(&format!("White: human\nBlack: human\n{LOST_TOUCHSTONE}"));
    finish(&mut coach);
    let coaching = coach.coaching();
    assert_eq!(coaching.heading, "3. f1:n by white is a blunder");
    assert!(
        !coaching.better.is_empty()
            && coaching.danger.iter().any(|it| it.to.as_deref() == Some("g2"))
    );
    coach.handle(coaching.buttons[2].request.clone()).unwrap();
    assert!(coach.coaching().review.unwrap().in_variation && coach.edits() == 0);
    assert!(coach.annotated_game().unwrap().record().contains("Format: 1"));
    let retry = coach.handle(coaching.buttons[1].request.clone()).unwrap().unwrap();
    assert_eq!((retry.ply(), retry.people()), (4, Seat::FIRST.into()));
}

#[test]
fn a_line_is_followed_where_it_leaves_the_game_and_then_forgotten() {
    let mut coach = coach_of("Game: marry\nKp/Vp Va/Ka");
    tell(&mut coach, json!({"type": "follow", "node": 0, "moves": ["Kp/Vp", "Sp/Pa"]}));
    tell(&mut coach, json!({"type": "step", "to": "next"}));
    assert_eq!(coach.coaching().heading, "1... Sp/Pa");
    tell(&mut coach, json!({"type": "step", "to": "game"}));
    let review = coach.coaching().review.unwrap();
    assert_eq!((review.node, review.moves.len()), (2, 2));
}

#[test]
fn variations_and_notes_are_kept_and_the_game_stays_as_it_was() {
    let mut coach = coach_of("Game: marry\nKp/Vp Va/Ka\n> majors resigns");
    play(&mut coach, "Kp/Ps");
    tell(&mut coach, json!({"type": "go", "node": 0}));
    play(&mut coach, "Pa/Sa");
    tell(&mut coach, json!({"type": "note", "text": "Why\nnot?"}));
    let expected = "1. Kp/Vp\n(\n  1. Pa/Sa   # Why not?\n)\n1... Va/Ka\n(\n  1... Va/Ka\n  2. Kp/Ps\n)\n> majors resigns\n";
    assert_eq!(moves_of(&coach), expected);
    assert_eq!(moves_of(&coach_of(&coach.annotated_game().unwrap().record())), expected);
    tell(&mut coach, json!({"type": "delete"}));
    assert!(!moves_of(&coach).contains("Pa/Sa"));
    assert_eq!(coach.handle(game_session::CoachRequest::Delete).unwrap_err().code, Code::Illegal);
}

#[test]
fn a_pick_for_an_earlier_board_is_stale() {
    let mut coach = coach_of("Game: marry");
    let ply = coach.state().ply;
    coach.pick(Request::typed_move(ply, "Kp/Vp")).unwrap();
    tell(&mut coach, json!({"type": "go", "node": 0}));
    tell(&mut coach, json!({"type": "move-for", "seat": 0}));
    assert_eq!(coach.pick(Request::typed_move(ply, "Pa/Sa")).unwrap_err().code, Code::Stale);
}

#[test]
fn a_threat_is_told_and_others_hear_of_the_help() {
    let mut party = Party::of_people("lines-of-action", "7b/8/4b3/8/2w2w2/2w5/8/4b3 black 0");
    let Ok(Reply::Threats(search)) = party.ask("Ada", json!({"type": "threats"})) else { panic!() };
    let threat = search.run(&Stop::new());
    assert!(threat.words.starts_with("White threatens to win at once."), "{threat:?}");
    assert_eq!(threat.transfers[0].to.as_deref(), Some("d4"));
    assert!(party.story("Bo").concat().contains("takes a hint"));
    assert_eq!(party.refusal("Bo", json!({"type": "threats"})), Code::Illegal);
    let mut party = Party::of_people("indian-chess", "r3,m3,r9,r8 r2,r4,c,r12 south");
    let Ok(Reply::Threats(search)) = party.ask("Ada", json!({"type": "threats"})) else { panic!() };
    assert!(search.run(&Stop::new()).words.starts_with("North threatens a capture."));
    let mut poker = Party::of_people("kuhn-poker", "");
    poker.settle();
    assert_eq!(poker.refusal("Ada", json!({"type": "threats"})), Code::Illegal);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_done_the_record_reads_back_as_the_same_tree(seed: u64) {
        let mut rng = Rng::new(seed);
        let game = rng.choose(&["marry", "solitaire-dice", "so-long-sucker", "landgrab", "kuhn-poker"]).unwrap();
        let mut table = Table::seating(game_registry::find(game).unwrap().start(), [], 1).unwrap();
        table.open_randomly(rng.below(7), &mut rng);
        let mut coach = Coach::review(table, None).unwrap();
        for _ in 0..40 {
            let position = coach.session().table().game();
            let text = position.random_next(&mut rng).map(|mv| position.move_text(&mv).unwrap());
            let (text, node) = (text.unwrap_or_default(), coach.coaching().review.unwrap().node);
            let request = match rng.below(9) {
                0 => json!({"type": "go", "node": rng.below(30)}),
                1 => json!({"type": "step", "to": rng.choose(&["first", "previous", "next", "last", "game"])}),
                2 => json!({"type": "note", "text": "a ) {note} # 1. x"}),
                3 => json!({"type": "delete"}),
                4 => json!({"type": "follow", "node": node, "moves": [text]}),
                _ => json!({"type": "play", "text": text}),
            };
            let _ = coach.handle(serde_json::from_value(request).unwrap());
        }
        tell(&mut coach, json!({"type": "step", "to": "first"}));
        let again = coach_of(&coach.annotated_game().unwrap().record());
        let listed = |coach: &Coach| {
            let moves = coach.coaching().review.unwrap().moves;
            moves.into_iter().map(|it| (it.number, it.text, it.note)).collect::<Vec<_>>()
        };
        prop_assert_eq!(listed(&again), listed(&coach));
    }
}

fn press(coach: &mut Coach, label: &str) {
    let button = coach.coaching().buttons.into_iter().find(|it| it.label == label);
    coach.handle(button.unwrap_or_else(|| panic!("no {label}")).request).unwrap();
}

#[test]
fn a_mistake_is_tried_again_until_a_move_holds() {
    // Of blue's first lines, a1-d1 and b2-c2 win, and a1-b1 and a1-c1 lose.
    let mut coach = coach_of("Game: hold-that-line\na1-b1");
    finish(&mut coach);
    let before = moves_of(&coach);
    press(&mut coach, "Find a better move");
    assert!(coach.coaching().better.is_empty() && coach.next_work().is_none());
    for (text, holds) in [("a1-b1", false), ("a1-c1", false), ("b2-c2", true)] {
        coach.handle(CoachRequest::Play { text: text.to_owned() }).unwrap();
        finish(&mut coach);
        assert_eq!(coach.coaching().is_good, Some(holds), "{text}");
        press(&mut coach, if holds { "Summary" } else { "Try another" });
    }
    assert!(
        coach.coaching().words.starts_with("Blue: 1 blunder in 1 move,"),
        "{}",
        coach.coaching().words
    );
    assert_eq!(moves_of(&coach), before);
    assert!(coach.handle(CoachRequest::Practise { node: 0 }).is_err());
}
