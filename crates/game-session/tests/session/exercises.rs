//! Lessons, puzzles and the boards of the rules pages.

use super::*;
use game_search::{Settings, Verdict};
use game_session::{Puzzle, RulesBoard};

fn stock_games() -> impl Iterator<Item = &'static game_registry::GameKind> {
    game_registry::games().into_iter().filter(|kind| kind.info().name != "kuhn-poker")
}

/// Has the answer shown and played until the exercise is solved.
fn give_up(coach: &mut Coach) {
    while coach.state().menu.is_some() {
        coach.handle(coach.coaching().buttons[0].request.clone()).unwrap();
    }
}

#[test]
fn every_game_has_lessons_and_every_open_game_for_two_has_puzzles_of_several_lengths() {
    for kind in stock_games() {
        let mut coaches = vec![Coach::lessons(kind).unwrap()];
        if kind.start().seats().len() == 2 && !kind.info().hidden_information {
            let puzzles = Puzzle::of_game(kind);
            let lengths = puzzles.chunk_by(|one, next| one.plies == next.plies).count();
            assert!(puzzles.len() >= 30 && lengths >= 3, "{}", kind.info().name);
        }
        coaches.extend(Coach::puzzles(kind));
        for mut coach in coaches {
            for index in 0..coach.coaching().exercises.len() {
                tell(&mut coach, json!({"type": "select", "index": index}));
                give_up(&mut coach);
            }
            assert!(coach.coaching().exercises.iter().all(|it| it.solved), "{}", kind.info().name);
        }
    }
}

#[test]
fn every_board_of_a_rules_page_can_be_drawn() {
    for kind in stock_games() {
        let fences = kind.info().rules.lines().filter_map(|line| line.strip_prefix("```"));
        for fence in fences.filter(|fence| !fence.is_empty()) {
            assert!(RulesBoard::read(kind, fence).is_some(), "{}: {fence}", kind.info().name);
        }
        assert!(!kind.info().rules.contains("--set"), "{}", kind.info().name);
    }
}

#[test]
fn a_wrong_move_gets_its_own_answer_and_is_taken_back() {
    let mut coach = Coach::lessons(game_registry::find("african-chess").unwrap()).unwrap();
    tell(&mut coach, json!({"type": "select", "index": 2}));
    play(&mut coach, "k7+j7+k6:e");
    assert!(
        coach.coaching().words.contains("The edge cut the sowing") && coach.state().menu.is_none()
    );
    tell(&mut coach, json!({"type": "retry"}));
    play(&mut coach, "k7+k6:e");
    assert!(coach.coaching().exercises[2].solved);
}

#[test]
fn no_other_first_move_of_a_puzzle_is_quickly_seen_to_win() {
    for kind in stock_games() {
        for puzzle in Puzzle::of_game(kind) {
            let options = Vec::from_iter(puzzle.options.clone());
            let game = kind.set_up(&options, Some(&puzzle.position)).unwrap();
            let seat = game.awaited().first().unwrap();
            let wins = |mv: &game_registry::AnyMove| {
                let mut after = game.clone();
                after.play(mv).unwrap();
                if let Some(outcome) = after.outcome() {
                    return outcome.winners().contains(seat);
                }
                let solution = game_search::solve(
                    &after,
                    &Settings::default().with_nodes(20_000),
                    &Stop::new(),
                );
                let (verdict, mover) = solution.map(|it| (it.verdict, it.seat)).unwrap();
                verdict == if mover == seat { Verdict::Win } else { Verdict::Loss }
            };
            let others = game.legal_moves().into_iter().filter(wins);
            let mut others = others.map(|mv| game.move_text(&mv).unwrap());
            assert_eq!(others.find(|it| *it != puzzle.line[0]), None, "{}", puzzle.position);
        }
    }
}

#[test]
fn a_puzzle_takes_any_winning_continuation_and_no_other_first_move() {
    let kind = game_registry::find("marry").unwrap();
    let mut coach = Coach::puzzles(kind).unwrap();
    let mut others_taken = 0;
    for (index, puzzle) in
        Puzzle::of_game(kind).iter().enumerate().filter(|(_, it)| it.plies == 3).take(5)
    {
        tell(&mut coach, json!({"type": "select", "index": index}));
        let tried = |coach: &Coach, but: &str, wins: bool| {
            let game = coach.session().table().game();
            let attempts = game.legal_moves().into_iter().map(|mv| game.attempt(&mv).unwrap());
            let other = attempts.into_iter().find(|it| it.text != but && it.wins == wins)?;
            let mut coach = coach.clone();
            play(&mut coach, &other.text);
            finish(&mut coach);
            coach.coaching().is_good
        };
        assert_eq!(tried(&coach, &puzzle.line[0], false), Some(false));
        play(&mut coach, &puzzle.line[0]);
        if let Some(is_good) = tried(&coach, &puzzle.line[2], true) {
            assert!(is_good);
            others_taken += 1;
        }
    }
    assert!(others_taken > 0);
}

#[test]
fn mining_repeats_with_its_seed_and_refuses_what_cannot_be_proved() {
    let mine = |game| {
        Puzzle::mine(&game_registry::find(game).unwrap().start(), (4, 7), &Stop::new(), |_| {})
    };
    let puzzles = mine("marry").unwrap();
    assert!(puzzles.len() == 4 && puzzles[0].plies < puzzles[3].plies, "{puzzles:?}");
    assert_eq!(mine("marry").unwrap(), puzzles);
    assert!(mine("elections").is_err() && mine("solitaire-dice").is_err());
}
