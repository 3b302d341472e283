//! Which model a bot plays with. Each is read once in a run of the program.

use super::{Model, ModelError, read_file};
use game_core::{Game, Options};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Settings are `Copy`, so the names of files are kept for good. These limits bound that memory.
const MOST_FILES: usize = 1024;
const LONGEST_NAME: usize = 4096;

/// Every file that settings have named, and its model once that has been read.
static FILES: Mutex<BTreeMap<&'static str, Option<Checked>>> = Mutex::new(BTreeMap::new());
/// By the game's name. `None` if it has none that suits it.
static SHIPPED: Mutex<BTreeMap<&'static str, Option<Arc<Model>>>> = Mutex::new(BTreeMap::new());
/// The files of shipped models that are not built in, by the game's name.
static SUPPLIED: Mutex<BTreeMap<&'static str, Vec<u8>>> = Mutex::new(BTreeMap::new());

/// A model that has passed its check, which it does for only one game and one set of options.
struct Checked {
    model: Arc<Model>,
    game: &'static str,
    options: Vec<(&'static str, String)>,
}

/// The value of `model=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModelChoice {
    None,
    File(&'static str),
}

impl ModelChoice {
    /// This reads no file, since the text may be a stranger's.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("none") {
            return Ok(Self::None);
        }
        if text.is_empty() || text.len() > LONGEST_NAME || text.contains(char::is_control) {
            return Err("model takes the name of a file that `sackson train` made, or none".into());
        }
        let mut files = lock(&FILES);
        if let Some((&name, _)) = files.get_key_value(text) {
            return Ok(Self::File(name));
        }
        if files.len() >= MOST_FILES {
            return Err(format!("one run can name at most {MOST_FILES} model files"));
        }
        let name = text.to_owned().leak();
        files.insert(name, None);
        Ok(Self::File(name))
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::File(name) => name,
        }
    }

    pub(crate) fn load<G: Game>(self, game: &G) -> Result<Option<Arc<Model>>, ModelError> {
        let Self::File(name) = self else { return Ok(None) };
        let options = game.options().values();
        let mut files = lock(&FILES);
        let slot = files.entry(name).or_default();
        let model = match slot {
            Some(known) if known.game == G::INFO.name && known.options == options => {
                return Ok(Some(Arc::clone(&known.model)));
            }
            Some(known) => Arc::clone(&known.model),
            None => Arc::new(Model::from_bytes(&read_file(Path::new(name))?)?),
        };
        model.check(game)?;
        *slot = Some(Checked { model: Arc::clone(&model), game: G::INFO.name, options });
        Ok(Some(model))
    }
}

impl Model {
    /// The model that the game ships, if it was trained under this position's options.
    pub(crate) fn shipped<G: Game>(game: &G) -> Option<Arc<Self>> {
        let read = || Self::read_shipped::<G>().ok().map(Arc::new);
        let model = lock(&SHIPPED).entry(G::INFO.name).or_insert_with(read).clone()?;
        model.other_option(game).is_none().then_some(model)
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
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
