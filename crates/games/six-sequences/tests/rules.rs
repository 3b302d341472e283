//! The rules of Six Sequences.

use game_core::{Game, GameExt, Hints, Rng, Seat};
use game_testkit::{after, refusal};
use six_sequences::{Move, SixSequences};

/// Both seats' runs, laid so as to leave 21 cells empty.
fn packed(moves: &str) -> SixSequences {
    let runs = ["a1-a5", "a2-a6", "a3-e3", "b3-f3", "a1-d4", "a2-d5"];
    let lays = ["blue", "red"].map(|seat| runs.map(|run| format!("{seat}-{run}")).join(" "));
    after("", &format!("{} {moves}", lays.join(" ")))
}

fn ways_to_lay(game: &SixSequences, runs: u32) -> usize {
    let moves = game.legal_moves_of(Seat::FIRST);
    if runs == 1 {
        moves.len()
    } else {
        moves.iter().map(|&mv| ways_to_lay(&game.after(mv), runs - 1)).sum()
    }
}

#[test]
fn keeps_the_laws() {
    game_testkit::check::<SixSequences>();
}

#[test]
fn the_first_runs_can_be_laid_in_the_expected_ways() {
    assert_eq!([1, 2, 3].map(|runs| ways_to_lay(&after("", ""), runs)), [64, 2_204, 39_856]);
}

#[test]
fn the_winner_scores_its_empty_cells() {
    let right = packed("claim run-a1-a5 run-a2-a6 run-a3-e3 run-b3-f3 run-a1-d4 run-a2-d5");
    assert_eq!(right.outcome().unwrap().points(), Some(&[21, 0][..]));
    assert_eq!(packed("claim run-f1-f5").outcome().unwrap().points(), Some(&[0, 21][..]));
}

#[test]
fn refusals_name_the_rule() {
    let laying: SixSequences = after("", "blue-a1-a5 blue-b6-f2");
    assert_eq!(refusal(&laying, "blue-b5-f1"), "that leaves no room for your later runs");
    assert_eq!(refusal(&laying, "blue-a1-e1"), "34567 would put 3 on a1, which holds 1");
    assert_eq!(refusal(&laying, "blue-b1-e1"), "34567 fills 5 cells in a straight line");
    assert_eq!(refusal(&packed("ask-f1 ask-f1"), "ask-f1"), "you have asked about f1 before");
    assert_eq!(
        refusal(&packed("ask-f1 ask-f1 claim"), "run-f1-f5"),
        "you were told that f1 is empty"
    );
}

#[test]
fn the_deducer_claims_rightly_within_about_twenty_questions() {
    let mut questions = 0;
    for seed in 0..4 {
        let (mut game, mut rng, hints) =
            (SixSequences::start(()), Rng::new(seed), SixSequences::hints());
        while let Some(seat) = game.waiting_for().and_then(|turn| turn.seats().first()) {
            let careful =
                if seat == Seat::FIRST { hints.deliberate(&game, seat, &mut rng) } else { None };
            let mv = careful.or_else(|| hints.policy(&game, seat, &mut rng)).unwrap();
            questions += u32::from(seat == Seat::FIRST && matches!(mv, Move::Ask(_)));
            game.play(mv).unwrap();
        }
        assert_eq!(game.outcome().unwrap().reason().code, "right-claim");
    }
    assert!(questions <= 4 * 20, "{questions} questions in four games");
}
