//! The review's verdicts, against what a longer run of the solver proves.

use crate::report::{Figure, Target};
use crate::rows::Row;
use anyhow::{Context, Result};
use game_core::{Rng, Seat};
use game_registry::AnyGame;
use game_search::{Settings, Stop, Verdict};
use game_table::{Action, Computers, Table};
use rayon::prelude::*;
use std::cell::OnceCell;
use std::rc::Rc;

const POSITIONS: u64 = 200;
/// Five times what the review gives each position at first.
const NODES: u64 = 4_000_000;
const GAMES: [&str; 10] = [
    "arrows",
    "cups",
    "hold-that-line",
    "issys-checkers",
    "joust",
    "lines-of-action",
    "marry",
    "rows-and-columns",
    "suit-yourself",
    "three-musketeers",
];

/// One move in a position that is settled before it and after it.
struct Case {
    throws_away: bool,
    is_blamed: bool,
}

pub(crate) fn rows() -> Vec<Row> {
    let cases: Rc<OnceCell<Vec<Case>>> = Rc::default();
    let row = |name: &str, target, figure: fn(&[Case]) -> Figure| {
        let cases = Rc::clone(&cases);
        let measure = move |count: Option<u64>| {
            if cases.get().is_none() {
                let judged = (0..count.unwrap_or(POSITIONS))
                    .into_par_iter()
                    .map(judge)
                    .collect::<Result<_>>()?;
                cases.get_or_init(|| judged);
            }
            cases.get().map(|cases| figure(cases)).context("nothing was judged")
        };
        Row { name: format!("teacher/{name}"), target, measure: Box::new(measure) }
    };
    fn count(cases: &[Case], throws_away: bool) -> (usize, usize) {
        let cases = cases.iter().filter(|it| it.throws_away == throws_away);
        (cases.clone().filter(|it| it.is_blamed).count(), cases.count())
    }
    vec![
        row("found", Target::Share(0.9), |cases| {
            let (found, all) = count(cases, true);
            Figure::exact(
                found as f64 / all as f64,
                format!("{found} of {all} moves that throw away a win or a draw"),
            )
        }),
        row("refuted", Target::None, |cases| {
            let (blamed, all) = count(cases, false);
            Figure::exact(blamed as f64, format!("of {all} moves that keep the result"))
        }),
    ]
}

/// 1 for a seat's proven win, 0 for a draw, and -1 for a loss.
fn value(game: &AnyGame, seat: Seat) -> Option<i8> {
    if let Some(outcome) = game.outcome() {
        return Some((outcome.score(seat, 2) - 0.5).total_cmp(&0.0) as i8);
    }
    let settings = Settings::default().with_nodes(NODES).with_memory(32);
    let solution = game_search::solve(game, &settings, &Stop::new()).ok()?;
    let sign = if solution.seat == seat { 1 } else { -1 };
    match solution.verdict {
        Verdict::Win => Some(sign),
        Verdict::Loss => Some(-sign),
        Verdict::Draw => Some(0),
        Verdict::Unknown => None,
    }
}

/// The earliest position of a game between weak bots that is settled, and not lost for the mover.
fn settled_position(name: &str, rng: &mut Rng) -> Result<Option<(AnyGame, Seat, i8)>> {
    let player = "bot:level=3".parse::<game_table::Player>()?;
    let mut table = Table::seating(
        game_registry::find(name)?.start(),
        [player.clone(), player],
        rng.next_u64(),
    )?;
    Computers::new().play_on(&mut table, 400, &Stop::new());
    let (mut game, mut positions) = (table.start().clone(), Vec::new());
    for mv in table.events().iter().filter_map(|event| event.as_move()) {
        positions.push(game.clone());
        game.play(mv)?;
    }
    let settled = positions.into_iter().rev().map_while(|game| {
        let seat = game.awaited().first()?;
        value(&game, seat).map(|value| (game, seat, value))
    });
    Ok(settled.filter(|(game, _, value)| *value >= 0 && game.legal_moves().len() > 1).last())
}

/// Every other case is of a move that throws the result away.
fn judge(number: u64) -> Result<Case> {
    let (name, throws_away, rng) =
        (GAMES[number as usize / 2 % GAMES.len()], number.is_multiple_of(2), &mut Rng::new(number));
    loop {
        let Some((game, seat, before)) = settled_position(name, rng)? else { continue };
        let mut moves = game.legal_moves();
        rng.shuffle(&mut moves);
        let fits = |mv: &_| {
            game.after(mv)
                .ok()
                .and_then(|next| value(&next, seat))
                .is_some_and(|after| (after < before) == throws_away)
        };
        let Some(mv) = moves.into_iter().take(8).find(fits) else { continue };
        let mut table = Table::seating(game, [], 0)?;
        table.act(Action::Move(mv))?;
        let reviewed = game_session::review(&table, &Stop::new(), |_| {})
            .pop()
            .context("no move was reviewed")?;
        // That verdict says itself that the win is kept.
        let is_blamed = reviewed.verdict.is_some() && !reviewed.words.contains("It still wins");
        return Ok(Case { throws_away, is_blamed });
    }
}
