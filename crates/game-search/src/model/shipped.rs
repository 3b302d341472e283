//! The model that a game ships, and the options under which `bot` plays with it.

use super::{Model, ModelError, lock};
use game_core::{Game, Options};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

/// By the game's name. `None` if it has none that suits it.
static SHIPPED: Mutex<BTreeMap<&'static str, Option<Arc<Model>>>> = Mutex::new(BTreeMap::new());
/// The files of shipped models that are not built in, by the game's name.
static SUPPLIED: Mutex<BTreeMap<&'static str, Vec<u8>>> = Mutex::new(BTreeMap::new());

impl Model {
    /// The model that the game ships, if it suits this position's options.
    pub(crate) fn shipped<G: Game>(game: &G) -> Option<Arc<Self>> {
        Self::of_game::<G>().filter(|model| model.carries_over_to(game))
    }

    /// Whether the game ships a model that does not suit this position's options.
    pub(crate) fn is_shipped_in_vain<G: Game>(game: &G) -> bool {
        match Self::of_game::<G>() {
            Some(model) => !model.carries_over_to(game),
            // Where it is yet to be fetched, it is taken to know the default options.
            None => {
                let defaults = G::Options::default().values();
                let is_new = |option: &_| !defaults.contains(option) && !suits::<G>(option);
                G::INFO.has_model && game.options().values().iter().any(is_new)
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
    pub fn read_shipped<G: Game>() -> Result<Self, ModelError> {
        let model = match lock(&SUPPLIED).get(G::INFO.name) {
            Some(file) => Self::from_bytes(file)?,
            None => Self::from_bytes(G::INFO.model)?,
        };
        let mut options = G::Options::default();
        for (name, value) in &model.options {
            // The check reports an option that was not taken.
            let _ = options.set(name, value);
        }
        model.check(&G::start(options)).map(|()| model)
    }

    fn of_game<G: Game>() -> Option<Arc<Self>> {
        let read = || Self::read_shipped::<G>().ok().map(Arc::new);
        lock(&SHIPPED).entry(G::INFO.name).or_insert_with(read).clone()
    }

    fn carries_over_to<G: Game>(&self, game: &G) -> bool {
        let others = self.other_options(game);
        others.is_empty()
            || others.into_iter().all(|other| suits::<G>(&(other.name, other.now)))
                && self.has_shape_for(game)
    }
}

/// Whether the game says that its model suits this value of an option.
fn suits<G: Game>((name, value): &(&str, String)) -> bool {
    let covers = |listed: &&str| listed == name || listed.split_once('=') == Some((name, value));
    G::INFO.model_suits.iter().any(covers)
}
