//! The solver, on a published problem and on the puzzles that ship.

use crate::report::{Figure, Target};
use crate::rows::Row;
use anyhow::{Result, ensure};
use game_registry::AnyGame;
use game_search::{Settings, Stop, Verdict, solve, solve_by_proof_numbers};
use game_session::Puzzle;
use rayon::prelude::*;
use std::time::{Duration, Instant};

/// Lines of Action: a win in 21 plies.
const PROBLEM: &str = "8/8/3wb3/1w2www1/2wbb3/8/w7/3b4 black";
/// For all the other first moves of a puzzle together: about half a second.
const NODES_FOR_OTHERS: u64 = 10_000_000;

pub(crate) fn rows() -> [Row; 2] {
    [
        Row {
            name: "proofs/problem".to_owned(),
            target: Target::Seconds(5.0),
            measure: Box::new(|_| problem()),
        },
        Row {
            name: "proofs/puzzles".to_owned(),
            target: Target::None,
            measure: Box::new(|_| puzzles()),
        },
    ]
}

fn problem() -> Result<Figure> {
    let game = game_registry::find("lines-of-action")?.set_up::<&str>(&[], Some(PROBLEM))?;
    let (settings, started) =
        (Settings::default().with_threads(1).with_time(Duration::from_secs(60)), Instant::now());
    let solution = solve(&game, &settings, &Stop::new())?;
    ensure!(solution.verdict == Verdict::Win, "no win was proved in a minute");
    let detail = format!(
        "a win in {} plies, from {} positions",
        solution.plies.unwrap_or(0),
        solution.nodes
    );
    Ok(Figure::exact(started.elapsed().as_secs_f64(), detail))
}

/// Whether proof numbers find that the answer wins, and no other move.
fn is_sound(game: &AnyGame, answer: &str) -> bool {
    let (moves, asker) = (game.legal_moves(), game.awaited());
    moves.iter().all(|mv| {
        let (is_answer, Ok(next)) =
            (game.move_text(mv).is_ok_and(|text| text == answer), game.after(mv))
        else {
            return false;
        };
        let nodes =
            if is_answer { 20 * NODES_FOR_OTHERS } else { NODES_FOR_OTHERS / moves.len() as u64 };
        let proof =
            solve_by_proof_numbers(&next, &Settings::default().with_nodes(nodes), &Stop::new());
        let wins = match next.outcome() {
            Some(outcome) => !(outcome.winners() & asker).is_empty(),
            None => proof.is_ok_and(|it| {
                it.verdict == if asker.contains(it.seat) { Verdict::Win } else { Verdict::Loss }
            }),
        };
        wins == is_answer
    })
}

fn puzzles() -> Result<Figure> {
    let mut all = Vec::new();
    for kind in game_registry::games() {
        for Puzzle { options, position, line, .. } in Puzzle::of_game(kind) {
            all.push((kind.set_up(&Vec::from_iter(options), Some(&position))?, line[0].clone()));
        }
    }
    let unsound = all.par_iter().filter(|(game, answer)| !is_sound(game, answer));
    let unsound: Vec<String> = unsound
        .map(|(game, _)| format!("; {} `{}`", game.info().name, game.position_text()))
        .collect();
    Ok(Figure::exact(
        unsound.len() as f64,
        format!("unsound, of {}{}", all.len(), unsound.concat()),
    ))
}
