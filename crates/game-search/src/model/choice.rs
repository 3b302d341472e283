//! The model that `model=` names. A file is known by its contents, since another may take its name.

use super::{Model, ModelError, lock, read_file};
use game_registry::AnyGame;
use std::path::Path;
use std::sync::{Arc, Mutex};

const LONGEST_NAME: usize = 4096;

/// The value of `model=`.
#[derive(Clone, Debug)]
pub(crate) enum ModelChoice {
    None,
    /// Whatever the file holds at each decision.
    File(String),
    /// What the file held when it was read.
    Pinned(Arc<Pinned>),
    /// One that is still being trained, and is trusted to suit the game.
    Unsaved(Arc<Model>),
}

/// A game's name, and its options.
type Setup = (&'static str, Vec<(&'static str, String)>);

#[derive(Debug)]
pub(crate) struct Pinned {
    name: String,
    digest: u64,
    model: Arc<Model>,
    /// The last for which it has passed its check.
    checked: Mutex<Option<Setup>>,
}

impl ModelChoice {
    /// This reads no file, since the text may be a stranger's.
    pub(crate) fn parse(text: &str) -> Result<Self, String> {
        if text.is_empty() || text.len() > LONGEST_NAME || text.contains(char::is_control) {
            return Err("model takes the name of a file that `sackson train` made, or none".into());
        }
        Ok(if text.eq_ignore_ascii_case("none") { Self::None } else { Self::File(text.to_owned()) })
    }

    pub(crate) fn file(&self) -> Option<&str> {
        match self {
            Self::File(name) => Some(name),
            Self::Pinned(pinned) => Some(&pinned.name),
            Self::None | Self::Unsaved(_) => None,
        }
    }

    pub(crate) fn word(&self) -> &str {
        self.file().unwrap_or(if matches!(self, Self::None) { "none" } else { "unsaved" })
    }

    pub(crate) fn digest(&self) -> Option<u64> {
        if let Self::Pinned(pinned) = self { Some(pinned.digest) } else { None }
    }

    pub(crate) fn pinned(self) -> Result<Self, ModelError> {
        let Self::File(name) = self else { return Ok(self) };
        let bytes = read_file(Path::new(&name))?;
        let (digest, model) = (digest_of(&bytes), Model::from_bytes(&bytes)?.into());
        Ok(Self::Pinned(Pinned { name, digest, model, checked: Mutex::default() }.into()))
    }

    pub(crate) fn load(&self, game: &AnyGame) -> Result<Option<Arc<Model>>, ModelError> {
        match self {
            Self::None => Ok(None),
            Self::File(_) => self.clone().pinned()?.load(game),
            Self::Unsaved(model) => Ok(Some(Arc::clone(model))),
            Self::Pinned(pinned) => {
                let (mut checked, wanted) =
                    (lock(&pinned.checked), Some((game.info().name, game.options())));
                if *checked != wanted {
                    pinned.model.check(game)?;
                    *checked = wanted;
                }
                Ok(Some(Arc::clone(&pinned.model)))
            }
        }
    }
}

impl PartialEq for ModelChoice {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Unsaved(own), Self::Unsaved(other)) => Arc::ptr_eq(own, other),
            _ => (self.word(), self.digest()) == (other.word(), other.digest()),
        }
    }
}

impl Eq for ModelChoice {}

/// The halves are summed apart: a sound file ends in its CRC, so all of them have one CRC.
fn digest_of(bytes: &[u8]) -> u64 {
    let (first, second) = bytes.split_at(bytes.len() / 2);
    u64::from(crc32fast::hash(first)) << 32 | u64::from(crc32fast::hash(second))
}
