//! The bot's levels against each game's rule-of-thumb players.

use crate::contest::{Pairing, Rival};
use crate::report::Target;
use crate::rows::Row;
use crate::thumb::{self, Thumb};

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
    rows
}
