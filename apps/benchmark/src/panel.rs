//! The bot against a panel of rivals that it never trained on. A game's row is its worst result.

use crate::contest::{Pairing, Rival};
use crate::peers::Release;
use crate::report::{Figure, Target};
use crate::rows::{Row, stock_games, timed};
use crate::thumb;
use anyhow::{Context, Result};
use game_registry::GameKind;
use game_table::Opening;

const MILLISECONDS: u64 = 4;
const GAMES: u64 = 24;

pub(crate) fn rows() -> Vec<Row> {
    let row = |kind: &'static GameKind| Row {
        name: format!("panel/{}", kind.info().name),
        target: Target::Floor,
        measure: Box::new(move |games| worst_result(kind, games.unwrap_or(GAMES))),
    };
    stock_games().map(row).collect()
}

fn panel(name: &str) -> Result<Vec<(&'static str, Rival)>> {
    let mut rivals = vec![
        ("random", Rival::Computer("random".to_owned())),
        ("mcts", Rival::Computer(timed("mcts", MILLISECONDS))),
    ];
    if Release::V0_2.has_game(name)? {
        rivals.push(("0.2", Rival::Given(Release::V0_2.player(&timed("bot", MILLISECONDS))?)));
    }
    let thumbs = thumb::ALL.into_iter().filter(|thumb| thumb.game == name);
    rivals.extend(thumbs.map(|thumb| (thumb.style, Rival::Given(thumb.player()))));
    Ok(rivals)
}

/// Its `at_least` is below 0 if `bot` does clearly worse than plain `mcts` against some rival.
fn worst_result(kind: &'static GameKind, games: u64) -> Result<Figure> {
    let (game, start) = (kind.info().name, kind.start());
    let opening = Opening::new(&start, false).suitable_plies().min(2);
    let (mut results, mut clearance) = (Vec::new(), f64::MAX);
    for (name, rival) in panel(game)? {
        let play = |ours| {
            Pairing { game, ours: timed(ours, MILLISECONDS), rival: rival.clone(), games, opening }
                .play(None)
        };
        let bot = play("bot")?.value;
        // Against itself `mcts` gets its share, and no score is clearly above one that is nearly whole.
        let mcts = match name {
            "mcts" => Some(1.0 / start.side_count().max(2) as f64),
            _ if bot >= 0.9 => None,
            _ => Some(play("mcts")?.value),
        };
        let mean = f64::midpoint(bot, mcts.unwrap_or(bot));
        let noise = 1.96 * (2.0 * mean * (1.0 - mean) / games as f64).sqrt();
        clearance = clearance.min(bot - mcts.unwrap_or(0.0) + noise);
        let beside = mcts
            .filter(|_| name != "mcts")
            .map_or(String::new(), |mcts| format!(" [{:.0}]", 100.0 * mcts));
        results.push((bot, format!("{name} {:.0}{beside}", 100.0 * bot)));
    }
    let value = results.iter().map(|it| it.0).reduce(f64::min).context("the panel is empty")?;
    let detail = results.into_iter().map(|it| it.1).collect::<Vec<_>>().join(", ");
    Ok(Figure { value, at_least: clearance, at_most: value, detail })
}
