use crate::bots::any;
use crate::toys::{Dice, Guess, Haystack, Maze, minimax};
use game_core::{Game, GameExt};
use game_search::{Solution, SolveError, Stop, Verdict, solve};

fn solved<G: Game>(game: &G, limits: &str) -> Result<Solution, SolveError> {
    solve(&any(game), &format!("bot:{limits}").parse().unwrap(), &Stop::new())
}

pub(crate) fn check_against_minimax<G: Game>(game: &G, limits: &str) -> Verdict {
    let solution = solved(game, limits).unwrap();
    let value = minimax(game, solution.seat);
    let verdict = [Verdict::Loss, Verdict::Draw, Verdict::Win][(value.signum() + 1) as usize];
    let plies = (value != 0).then(|| 1000 - value.unsigned_abs());
    assert_eq!((solution.verdict, solution.plies), (verdict, plies), "{}", game.position_text());
    let mut played = game.clone();
    for (done, mv) in (1..).zip(&solution.line) {
        played.play(mv.downcast::<G>().unwrap()).unwrap();
        assert_eq!(minimax(&played, solution.seat), value + done * value.signum());
    }
    assert!(played.outcome().is_some(), "the line stops short: {}", game.position_text());
    verdict
}

#[test]
fn results_lengths_and_lines_are_those_of_minimax() {
    let mut verdicts = Vec::new();
    for seed in 0..100 {
        verdicts.push(check_against_minimax(&Maze::<false>::new(seed), "nodes=100000"));
        check_against_minimax(&Maze::<true>::new(seed), "nodes=300000,threads=3");
    }
    for verdict in [Verdict::Win, Verdict::Loss, Verdict::Draw] {
        assert!(verdicts.contains(&verdict));
    }
}

#[test]
fn a_search_that_is_cut_off_claims_only_what_is_true() {
    let mut unknown = 0;
    for (seed, nodes) in (0..100).flat_map(|seed| [5, 50, 300].map(|nodes| (seed, nodes))) {
        let game = Maze::<true>::new(seed);
        let solution = solved(&game, &format!("nodes={nodes}")).unwrap();
        let value = minimax(&game, solution.seat);
        assert!(value == 0 || solution.searched < 1000 - value.unsigned_abs());
        match solution.verdict {
            Verdict::Win | Verdict::Loss => {
                let least = Some(1000 - value.unsigned_abs());
                assert_eq!(value > 0, solution.verdict == Verdict::Win);
                assert!(value != 0 && solution.plies >= least);
                assert!(!solution.shortest || solution.plies == least);
            }
            Verdict::Draw => assert_eq!(value, 0),
            _ => unknown += 1,
        }
    }
    assert!((1..300).contains(&unknown));
}

#[test]
fn an_endless_game_is_not_called_a_draw() {
    let solution = solved(&Haystack::default(), "depth=2,threads=1").unwrap();
    assert_eq!((solution.verdict, solution.searched), (Verdict::Unknown, 2));
}

#[test]
fn luck_proves_nothing() {
    let mut game = Dice::default();
    assert_eq!(solved(&game, "depth=5").unwrap().verdict, Verdict::Unknown);
    game.play(1).unwrap();
    assert_eq!(solved(&game, "depth=5").unwrap_err(), SolveError::ChanceToMove);
    game.play(1).unwrap();
    assert_eq!(solved(&game, "depth=5").unwrap_err(), SolveError::GameOver);
    assert_eq!(solved(&Guess::default(), "depth=5").unwrap_err(), SolveError::HiddenInformation);
}
