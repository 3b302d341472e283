use crate::error::plan_error;
use crate::sample::Sample;
use crate::{LabError, Study};
use game_table::extension::{self, Run, code_id, model_digests};
use std::io;
use std::path::Path;

/// The games of a run so far, in a file.
///
/// It serves one study, played by the same programs and models, since others may play otherwise.
#[derive(Debug)]
pub struct Journal {
    file: extension::Journal<Sample>,
    study: (u64, Vec<Option<u64>>),
}

/// What a run must share with the one that opened its journal.
fn identity(study: &Study) -> (u64, Vec<Option<u64>>) {
    (study.request_id(), model_digests(&study.players))
}

impl Journal {
    /// Opens the study's journal in `folder`, or begins one, for a run with the study's seed.
    ///
    /// # Errors
    /// If the file cannot be written, or another run is using it.
    pub fn open(folder: &Path, study: &Study) -> Result<Self, LabError> {
        Self::open_as(folder, study, true)
    }

    /// As [`Journal::open`], for a study whose seed was drawn and not chosen: if such a run was
    /// interrupted, the study takes over its seed.
    ///
    /// # Errors
    /// As [`Journal::open`].
    pub fn open_with_any_seed(folder: &Path, study: &mut Study) -> Result<Self, LabError> {
        Self::open_as(folder, study, false).inspect(|journal| study.seed = journal.file.seed())
    }

    fn open_as(folder: &Path, study: &Study, is_seed_chosen: bool) -> Result<Self, LabError> {
        let study = &study.as_played();
        let code = code_id(&study.players, study.library.as_deref());
        let run = Run { request: study.request_id(), code, seed: study.seed, is_seed_chosen };
        let file = extension::Journal::open(folder, run)
            .map_err(|error| LabError::Journal(run.path_in(folder), error))?;
        Ok(Self { file, study: identity(study) })
    }

    /// How many games it holds.
    pub fn games(&self) -> u64 {
        self.file.games()
    }

    /// How many games of this study were played by other programs or models. They do not count, and
    /// are kept until this journal is [discarded](Self::discard).
    pub fn outdated_games(&self) -> u64 {
        self.file.outdated_games()
    }

    /// Deletes the file, and those that it has outdated. Call this once the report is safe.
    ///
    /// # Errors
    /// If it cannot be deleted.
    pub fn discard(self) -> Result<(), LabError> {
        let path = self.file.path().to_owned();
        self.file.discard().map_err(|error| LabError::Journal(path, error))
    }

    pub(crate) fn samples(&self, study: &Study) -> Result<impl Iterator<Item = Sample>, LabError> {
        if identity(study) != self.study || study.seed != self.file.seed() {
            return Err(plan_error("the journal was opened for another study"));
        }
        self.file.entries().map_err(|error| self.error(error))
    }

    pub(crate) fn append(&mut self, sample: &Sample) -> Result<(), LabError> {
        self.file.append(sample).map_err(|error| self.error(error))
    }

    fn error(&self, error: io::Error) -> LabError {
        LabError::Journal(self.file.path().to_owned(), error)
    }
}
