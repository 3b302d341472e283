//! A game through serde. Its stored form is text, so that it may change its fields freely, and so
//! that one reader serves all games.

use crate::erased::Erased;
use crate::setup::options_from;
use crate::{AnyGame, GameKind};
use game_core::Game;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

/// The tag of a stored game, which [`register_game!`](crate::register_game) makes for each.
#[typetag::deserialize(tag = "game")]
pub trait Registered {
    /// The game that it names.
    fn kind(&self) -> &'static GameKind;
}

#[derive(Serialize, Deserialize)]
struct Snapshot {
    #[serde(default)]
    options: BTreeMap<String, String>,
    position: String,
}

#[derive(Serialize)]
struct Written {
    game: &'static str,
    #[serde(flatten)]
    snapshot: Snapshot,
}

#[derive(Deserialize)]
struct Read {
    #[serde(flatten)]
    snapshot: Snapshot,
    #[serde(flatten)]
    game: Box<dyn Registered>,
}

impl Snapshot {
    fn of(game: &dyn Erased) -> Self {
        let options = game.options().into_iter().map(|(name, value)| (name.to_owned(), value));
        Self { options: options.collect(), position: game.position_text() }
    }

    fn settings(&self) -> Vec<(&str, &str)> {
        self.options.iter().map(|(name, value)| (name.as_str(), value.as_str())).collect()
    }
}

impl Serialize for AnyGame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Written { game: self.info().name, snapshot: Snapshot::of(self.erased()) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for AnyGame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Read { snapshot, game } = Read::deserialize(deserializer)?;
        game.kind().set_up(&snapshot.settings(), Some(&snapshot.position)).map_err(Error::custom)
    }
}

/// Writes a game as its options and position text.
pub fn serialize<G: Game, S: Serializer>(game: &G, serializer: S) -> Result<S::Ok, S::Error> {
    Snapshot::of(game).serialize(serializer)
}

/// Reads a game through its validating constructor.
pub fn deserialize<'de, G: Game, D: Deserializer<'de>>(deserializer: D) -> Result<G, D::Error> {
    let snapshot = Snapshot::deserialize(deserializer)?;
    let options = options_from(&snapshot.settings()).map_err(Error::custom)?;
    let game = G::parse_position(snapshot.position.trim(), options);
    game.map_err(|cause| Error::custom(crate::SetupError::from(cause)))
}
