//! Games that have no code for learning, and ship no model.

use crate::contest::{Pairing, Rival};
use crate::report::Figure;
use anyhow::Result;
use game_search::Stop;
use game_train::Training;
use std::time::Duration;

#[allow(unreachable_pub, reason = "it is written as a crate of its own")]
mod scaffold {
    include!(concat!(env!("OUT_DIR"), "/scaffold.rs"));
}

#[allow(unreachable_pub, reason = "it is written as a crate of its own")]
mod kuhn_poker {
    include!(concat!(env!("OUT_DIR"), "/kuhn_poker.rs"));
}

const TRAINING: Duration = Duration::from_secs(10);

/// Trains a model, and plays `bot` with it against the same `bot` without.
pub(crate) fn after_training(game: &'static str, bot: &str, games: u64) -> Result<Figure> {
    let folder = tempfile::tempdir()?;
    let (start, file) = (game_registry::find(game)?.start(), folder.path().join("model"));
    Training::open(start, &file, TRAINING, 1)?.run(&Stop::new(), &mut |_| {})?;
    let ours = format!("{bot},model={}", file.display());
    let rival = Rival::Computer(format!("{bot},model=none"));
    let figure = Pairing { game, ours, rival, games, opening: 0 }.play(None)?;
    Ok(Figure { detail: figure.detail.replace(&*file.to_string_lossy(), "FILE"), ..figure })
}
