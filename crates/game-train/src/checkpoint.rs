//! What a run keeps on disk.

use crate::{Tally, TrainError};
use game_registry::AnyGame;
use game_search::ModelError;
use game_search::learning::{FileKind, Model, read_file};
use game_table::{Overwrite, write_atomically};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

const CHECKPOINT: FileKind = FileKind("checkpoint");

/// How far a run has come.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    /// The time spent, before any resuming too.
    pub elapsed: Duration,
    /// The games of self-play.
    pub games: u64,
    /// The measurements so far.
    pub stages: Vec<Stage>,
}

/// A model's strength at one time.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Stage {
    /// The time spent by then.
    pub elapsed: Duration,
    /// The games of self-play by then.
    pub games: u64,
    /// How it did against the bot without a model, at equal time.
    pub tally: Tally,
}

pub(crate) fn write_checkpoint(
    path: &Path,
    progress: &Progress,
    model: &Model,
) -> Result<(), TrainError> {
    write(path, &CHECKPOINT.encode(&(progress, model)))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), TrainError> {
    write_atomically(path, bytes, Overwrite::Replace)
        .map_err(|cause| TrainError::Write { path: path.to_owned(), cause })
}

pub(crate) fn read_checkpoint(
    path: &Path,
    game: &AnyGame,
) -> Result<Option<(Progress, Model)>, TrainError> {
    read_if_present(path, |bytes| {
        let (progress, model): (Progress, Model) = CHECKPOINT.decode(bytes)?;
        model.check(game).map(|()| (progress, model))
    })
}

pub(crate) fn read_model(path: &Path, game: &AnyGame) -> Result<Option<Model>, TrainError> {
    read_if_present(path, |bytes| {
        let model = Model::from_bytes(bytes)?;
        model.check(game).map(|()| model)
    })
}

/// An empty file, as `mktemp` makes, holds nothing to lose.
fn read_if_present<T>(
    path: &Path,
    decode: impl Fn(&[u8]) -> Result<T, ModelError>,
) -> Result<Option<T>, TrainError> {
    if !path.exists() {
        return Ok(None);
    }
    read_file(path)
        .and_then(|bytes| (!bytes.is_empty()).then(|| decode(&bytes)).transpose())
        .map_err(|cause| TrainError::InTheWay { path: path.to_owned(), cause })
}
