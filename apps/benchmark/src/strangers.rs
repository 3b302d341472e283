//! The bot's levels against each game's rule-of-thumb players.

use crate::contest::{Pairing, Rival};
use crate::report::{Figure, Target};
use crate::rows::Row;
use crate::thumb::{self, Thumb};
use anyhow::{Context, Result};
use game_table::{Contest, Player};

const GAMES: u64 = 60;

fn row(name: String, target: Target, thumb: Thumb, ours: &str) -> Row {
    let pairing = Pairing {
        game: thumb.game,
        ours: ours.to_owned(),
        rival: Rival::Given(thumb.player()),
        games: GAMES,
        opening: 0,
    };
    Row { name, target, measure: Box::new(move |games| pairing.play(games)) }
}

pub(crate) fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for (level, ours) in [("bot", "bot"), ("easy", "bot:easy")] {
        for thumb in thumb::ALL {
            let Ok(kind) = game_registry::find(thumb.game) else { continue };
            let par = 1.0 / kind.start().side_count() as f64;
            let target = match level {
                "easy" if thumb.style != "thumb" => continue,
                "easy" => Target::Beatable,
                _ if thumb.game == "so-long-sucker" => Target::Share(0.2),
                _ => Target::Above(par.min(0.5)),
            };
            let style =
                if thumb.style == "thumb" { String::new() } else { format!("/{}", thumb.style) };
            rows.push(row(format!("thumb/{level}/{}{style}", thumb.game), target, thumb, ours));
        }
    }
    rows.push(Row {
        name: "thumb/liar".to_owned(),
        target: Target::Gain(0.075),
        measure: Box::new(|games| gain_of_lying(games.unwrap_or(240))),
    });
    rows
}

/// What one player among three bots gains by accepting every deal and keeping none.
fn gain_of_lying(games: u64) -> Result<Figure> {
    let [liar, honest] = ["liar", "thumb"].map(|style| {
        let thumb = thumb::ALL
            .into_iter()
            .find(|it| (it.game, it.style) == ("so-long-sucker", style))
            .context("no such player")?;
        let players = [thumb.player()].into_iter().chain(vec![Player::default(); 3]).collect();
        let mut contest = Contest::new(game_registry::find(thumb.game)?.start(), players)?;
        contest.games = games;
        Ok::<_, anyhow::Error>(contest.run(|_, _, _| {}).score(0))
    });
    let (liar, honest) = (liar?, honest?);
    let reach = 1.96 * ((liar * (1.0 - liar) + honest * (1.0 - honest)) / games as f64).sqrt();
    let [liar, honest, reach] = [liar, honest, reach].map(|share| 100.0 * share);
    Ok(Figure::exact(
        (liar - honest) / 100.0,
        format!("{liar:.1}% against {honest:.1}% in {games} games each, ±{reach:.0}"),
    ))
}
