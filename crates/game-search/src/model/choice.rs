//! The model that `model=` names. A file is known by its contents, since another may take its name.

use super::error::Cause;
use super::{Model, ModelError, lock, read_file};
use game_registry::AnyGame;
use std::collections::{BTreeSet, VecDeque};
use std::path::Path;
use std::sync::{Arc, Mutex};

/// Settings are `Copy`, so the names of files are kept for good. These limits bound that memory.
const MOST_FILES: usize = 1024;
const LONGEST_NAME: usize = 4096;
/// Four times the players of the largest study.
const MOST_KEPT: usize = 64;

static NAMES: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
/// The latest first.
static KEPT: Mutex<VecDeque<Kept>> = Mutex::new(VecDeque::new());

struct Kept {
    digest: u64,
    model: Arc<Model>,
    /// The game and the options for which it has passed its check.
    checked: Option<(&'static str, Vec<(&'static str, String)>)>,
}

/// The value of `model=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ModelChoice {
    None,
    /// With no digest, it is whatever the file holds at each decision.
    File {
        name: &'static str,
        digest: Option<u64>,
    },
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
        let mut names = lock(&NAMES);
        if let Some(&name) = names.get(text) {
            return Ok(Self::File { name, digest: None });
        }
        if names.len() >= MOST_FILES {
            return Err(format!("one run can name at most {MOST_FILES} model files"));
        }
        let name = text.to_owned().leak();
        names.insert(name);
        Ok(Self::File { name, digest: None })
    }

    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::File { name, .. } => name,
        }
    }

    pub(crate) fn pinned(self) -> Result<Self, ModelError> {
        let Self::File { name, digest: None } = self else { return Ok(self) };
        Ok(Self::File { name, digest: Some(find(&mut lock(&KEPT), name, None)?.digest) })
    }

    pub(crate) fn load(self, game: &AnyGame) -> Result<Option<Arc<Model>>, ModelError> {
        let Self::File { name, digest } = self else { return Ok(None) };
        let (mut all, wanted) = (lock(&KEPT), Some((game.info().name, game.options())));
        let kept = find(&mut all, name, digest)?;
        if kept.checked != wanted {
            kept.model.check(game)?;
            kept.checked = wanted;
        }
        Ok(Some(Arc::clone(&kept.model)))
    }
}

/// The model with the `pinned` digest, or else the one that the file holds now.
fn find<'k>(
    all: &'k mut VecDeque<Kept>,
    name: &str,
    pinned: Option<u64>,
) -> Result<&'k mut Kept, ModelError> {
    if let Some(index) = all.iter().position(|kept| Some(kept.digest) == pinned) {
        return Ok(&mut all[index]);
    }
    let bytes = read_file(Path::new(name))?;
    let digest = digest_of(&bytes);
    if pinned.is_some_and(|pinned| pinned != digest) {
        return Err(Cause::Replaced.into());
    }
    let known = all.iter().position(|kept| kept.digest == digest);
    let kept = match known.and_then(|index| all.remove(index)) {
        Some(kept) => kept,
        None => Kept { digest, model: Arc::new(Model::from_bytes(&bytes)?), checked: None },
    };
    all.push_front(kept);
    all.truncate(MOST_KEPT);
    Ok(&mut all[0])
}

/// The halves are summed apart: a sound file ends in its CRC, so all of them have one CRC.
fn digest_of(bytes: &[u8]) -> u64 {
    let (first, second) = bytes.split_at(bytes.len() / 2);
    u64::from(crc32fast::hash(first)) << 32 | u64::from(crc32fast::hash(second))
}
