//! The model that a game ships, and the options under which `bot` plays with it.

use super::{Model, ModelError, lock};
use game_core::OptionSpec;
use game_registry::{AnyGame, GameKind};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// By the game's name. `None` if it has none that suits it.
static SHIPPED: Mutex<BTreeMap<&'static str, Option<Arc<Model>>>> = Mutex::new(BTreeMap::new());
/// The files of shipped models that are not built in, by the game's name.
static SUPPLIED: Mutex<BTreeMap<&'static str, Vec<u8>>> = Mutex::new(BTreeMap::new());

impl Model {
    /// The model that the game ships, if it suits this position's options.
    pub(crate) fn shipped(game: &AnyGame) -> Option<Arc<Self>> {
        Self::of_game(game.kind()).filter(|model| model.carries_over_to(game))
    }

    /// Whether the game ships a model that does not suit this position's options.
    pub(crate) fn is_shipped_in_vain(game: &AnyGame) -> bool {
        match Self::of_game(game.kind()) {
            Some(model) => !model.carries_over_to(game),
            // Where it is yet to be fetched, it is taken to know the default options.
            None => {
                let is_new = |(option, spec): (&(&str, String), OptionSpec)| {
                    option.1 != spec.default && !suits(game, option)
                };
                game.info().has_model
                    && game.options().iter().zip(game.kind().options()).any(is_new)
            }
        }
    }

    /// Whether a bot has looked for this game's model, and found none.
    pub fn is_missed(game: &str) -> bool {
        lock(&SHIPPED).get(game).is_some_and(Option::is_none)
    }

    /// Takes the file of a game's model where that is not built in, as in WebAssembly.
    pub fn supply(game: &'static str, file: Vec<u8>) {
        lock(&SUPPLIED).insert(game, file);
        lock(&SHIPPED).remove(game);
    }

    /// Reads the model that the game ships, and checks it under its own options.
    pub fn read_shipped(kind: &GameKind) -> Result<Self, ModelError> {
        let model = match lock(&SUPPLIED).get(kind.info().name) {
            Some(file) => Self::from_bytes(file)?,
            None => Self::from_bytes(kind.info().model)?,
        };
        // The check reports an option that was not taken.
        let mut options = model.options.clone();
        options.retain(|option| kind.set_up(std::slice::from_ref(option), None).is_ok());
        let start = kind.set_up(&options, None).unwrap_or_else(|_| kind.start());
        model.check(&start).map(|()| model)
    }

    fn of_game(kind: &GameKind) -> Option<Arc<Self>> {
        let read = || Self::read_shipped(kind).ok().map(Arc::new);
        lock(&SHIPPED).entry(kind.info().name).or_insert_with(read).clone()
    }

    fn carries_over_to(&self, game: &AnyGame) -> bool {
        let others = self.other_options(game);
        others.is_empty()
            || others.into_iter().all(|other| suits(game, &(other.name, other.now)))
                && self.has_shape_for(game)
    }
}

/// Whether the game says that its model suits this value of an option.
fn suits(game: &AnyGame, (name, value): &(&str, String)) -> bool {
    let covers = |listed: &&str| listed == name || listed.split_once('=') == Some((name, value));
    game.info().model_suits.iter().any(covers)
}
