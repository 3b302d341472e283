//! The rows that the models answer for, all at one time control.

use crate::contest::{Pairing, Rival};
use crate::peers::Release;
use crate::report::{Figure, Target};
use crate::rows::{OPENING_PLIES, Row, share, timed};
use crate::untouched;
use anyhow::Result;
use std::cell::OnceCell;
use std::rc::Rc;
use std::time::Duration;

const MILLISECONDS: u64 = 20;

/// Each game, its target against plain `mcts` in all other seats, the games, and the random plies.
const AGAINST_MCTS: [(&str, f64, u64, usize); 6] = [
    ("so-long-sucker", 0.35, 400, 0),
    ("indian-chess", 0.7, 40, OPENING_PLIES),
    ("rows-and-columns", 0.7, 100, OPENING_PLIES),
    ("three-musketeers", 0.7, 100, OPENING_PLIES),
    ("landgrab", 0.45, 60, 0),
    ("elections", 0.35, 100, 0),
];

/// Each game of release 0.1 that has two seats, and the games to play against its `bot`.
const AGAINST_RELEASE: [(&str, u64); 5] = [
    ("african-chess", 100),
    ("cups", 100),
    ("focus", 60),
    ("lines-of-action", 120),
    ("marry", 120),
];
const CLEAR_GAIN: f64 = 0.65;

pub(crate) fn rows() -> Vec<Row> {
    let pairing = |game, rival, games, opening| Pairing {
        game,
        ours: timed("bot", MILLISECONDS),
        rival,
        games,
        opening,
    };
    let mut rows = Vec::new();
    for (game, target, games, opening) in AGAINST_MCTS {
        let rival = Rival::Computer(timed("mcts", MILLISECONDS));
        rows.push(share(
            format!("learned/mcts/{game}"),
            target,
            pairing(game, rival, games, opening),
        ));
    }
    let release = Rival::Release(Release::V0_1, Duration::from_millis(MILLISECONDS));
    rows.extend(release_rows(
        AGAINST_RELEASE.map(|(game, games)| pairing(game, release.clone(), games, OPENING_PLIES)),
    ));
    let dice = pairing("solitaire-dice", Rival::Nobody, 400, 0);
    rows.push(Row {
        name: "learned/alone/solitaire-dice".to_owned(),
        target: Target::Count(300.0),
        measure: Box::new(move |games| dice.mean_points(games)),
    });
    let merlin = pairing("merlins-solitaire", Rival::Nobody, 150, 0);
    rows.push(share("learned/alone/merlins-solitaire".to_owned(), 0.35, merlin));
    for (game, games) in [("scaffold", 100), ("kuhn-poker", 1000)] {
        rows.push(Row {
            name: format!("learned/untouched/{game}"),
            target: Target::NoWorse,
            measure: Box::new(move |asked| {
                untouched::after_training(game, &timed("bot", MILLISECONDS), asked.unwrap_or(games))
            }),
        });
    }
    rows
}

/// A row for each game, and one that counts the clear gains among the same matches.
fn release_rows(pairings: [Pairing; 5]) -> Vec<Row> {
    let matches = pairings.map(|pairing| Rc::new((pairing, OnceCell::new())));
    let mut rows = Vec::new();
    for played in matches.clone() {
        let name = format!("learned/0.1/{}", played.0.game);
        rows.push(Row {
            name,
            target: Target::Share(0.5),
            measure: Box::new(move |games| play_once(&played, games)),
        });
    }
    let count = move |games| {
        let figures = matches.iter().map(|played| play_once(played, games));
        let gains =
            figures.collect::<Result<Vec<_>>>()?.iter().filter(|it| it.value >= CLEAR_GAIN).count();
        Ok(Figure::exact(gains as f64, "of the five, those with 65% or more".to_owned()))
    };
    rows.push(Row {
        name: "learned/0.1/gains".to_owned(),
        target: Target::Count(3.0),
        measure: Box::new(count),
    });
    rows
}

fn play_once(
    (pairing, figure): &(Pairing, OnceCell<Figure>),
    games: Option<u64>,
) -> Result<Figure> {
    match figure.get() {
        Some(known) => Ok(known.clone()),
        None => pairing.play(games).map(|played| figure.get_or_init(|| played).clone()),
    }
}
