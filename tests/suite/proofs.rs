//! The two solvers, in the stock games.

use game_core::Rng;
use game_registry::AnyGame;
use game_search::{Settings, Solution, Stop, Verdict, solve, solve_by_proof_numbers};

fn proved(game: &AnyGame, nodes: u64) -> Solution {
    solve_by_proof_numbers(game, &Settings::default().with_nodes(nodes), &Stop::new()).unwrap()
}

#[test]
fn the_two_solvers_agree_near_the_end_of_every_open_game() {
    let mut agreed = 0;
    for kind in game_registry::games().into_iter().filter(|it| !it.info().hidden_information) {
        let start = kind.set_up(&[("draw-after", "6")], None).unwrap_or_else(|_| kind.start());
        for seed in 0..4 {
            let rng = &mut Rng::new(seed);
            let played: Vec<AnyGame> = std::iter::successors(Some(start.clone()), |game| {
                game.after(&game.random_next(rng)?).ok()
            })
            .take(3000)
            .collect();
            for game in played.iter().rev().take(6).filter(|game| !game.awaited().is_empty()) {
                let by_depth = solve(
                    game,
                    &Settings::default().with_nodes(20_000).with_depth(12),
                    &Stop::new(),
                )
                .unwrap();
                let by_numbers = proved(game, 20_000);
                assert!(by_numbers.plies.is_none_or(|plies| plies > by_depth.searched), "{game:?}");
                if by_depth.verdict != Verdict::Unknown && by_numbers.verdict != Verdict::Unknown {
                    assert_eq!(by_depth.verdict, by_numbers.verdict, "{game:?}");
                    agreed += 1;
                }
            }
        }
    }
    assert!(agreed > 150, "{agreed}");
}

#[test]
fn a_long_win_is_proved_and_not_called_the_shortest() {
    let position = "8/8/3wb3/1w2www1/2wbb3/8/w7/3b4 black";
    let game = game_registry::find("lines-of-action")
        .unwrap()
        .set_up::<&str>(&[], Some(position))
        .unwrap();
    let solution = solve(&game, &Settings::default().with_nodes(60_000_000), &Stop::new()).unwrap();
    assert_eq!((solution.verdict, solution.shortest), (Verdict::Win, false));
    assert!(solution.plies >= Some(21));
    let end = solution.line.iter().fold(game, |game, mv| game.after(mv).unwrap());
    assert_eq!(end.outcome().unwrap().winners(), solution.seat.into());
}

#[test]
fn the_small_games_have_their_known_values() {
    const ROW: &str = "24,14,12,45,23,35,13,25,15,34 -/-";
    for (name, options, position, verdict) in [
        ("hold-that-line", &[][..], None, Verdict::Win),
        ("hold-that-line", &[("size", "3")], None, Verdict::Win),
        ("joust", &[("size", "5")], None, Verdict::Loss),
        ("joust", &[("size", "6")], None, Verdict::Loss),
        ("upstage", &[("streak", "1")], None, Verdict::Loss),
        ("upstage", &[("streak", "1"), ("halves", "zigzag")], None, Verdict::Win),
        ("arrows", &[], Some(ROW), Verdict::Draw),
        ("arrows", &[("directions", "dealt")], Some(ROW), Verdict::Win),
        ("arrows", &[], Some("12,13,14,15,23,25,24,35,34,45 -/-"), Verdict::Win),
    ] {
        let game = game_registry::find(name).unwrap().set_up(options, position).unwrap();
        assert_eq!(proved(&game, 100_000_000).verdict, verdict, "{name} {options:?}");
    }
}
