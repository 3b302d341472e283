//! The rules of Upstage.

use game_core::{Game, GameExt, Hints, Rng, Seat};
use game_testkit::{after, refusal};
use upstage::Upstage;

#[test]
fn keeps_the_laws() {
    game_testkit::check::<Upstage>();
}

#[test]
fn the_last_depth_has_the_solutions_of_the_eight_queens() {
    let game: Upstage = after("streak=1", "");
    let counts = [32, 768, 9_096, 75_648, 247_032, 484_992, 229_824, 92 * 576];
    assert_eq!([1, 2, 3, 4, 5, 6, 7, 8].map(|depth| game.perft(depth)), counts);
}

#[test]
fn the_halves_decide_who_wins_a_round_of_best_play() {
    for (halves, winner) in [("fold", Seat::SECOND), ("zigzag", Seat::FIRST)] {
        let (mut game, rng): (Upstage, _) =
            (after(&format!("streak=1 halves={halves}"), ""), &mut Rng::new(1));
        let mut moves = Vec::new();
        while let Some(seat) = game.waiting_for().and_then(|turn| turn.first().seat()) {
            moves.push(Upstage::hints().deliberate(&game, seat, rng).unwrap());
            game.apply(moves[moves.len() - 1]);
        }
        assert_eq!(game.outcome().unwrap().winners(), winner.into());
        assert!(halves == "fold" || moves[0].file() == moves[0].rank());
    }
}

#[test]
fn refusals_name_the_rule() {
    let game: Upstage = after("", "a1");
    assert_eq!(refusal(&game, "b3"), "b3 is not in your half");
    assert_eq!(refusal(&game, "g7"), "g7 is in line with the man on a1");
}
