use crate::error::plan_error;
use crate::sample::Sample;
use crate::{LabError, Study};
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

/// Far above the longest game's record.
const LONGEST_LINE: u64 = 32 << 20;

/// The games of a run so far, in a file: the seed, and then a line for each game.
///
/// It serves one study, played by the same programs and models, since others may play otherwise.
#[derive(Debug)]
pub struct Journal {
    path: PathBuf,
    file: File,
    study: (u64, Vec<Option<u64>>),
    seed: u64,
    games: u64,
    /// The journals of the same study with other programs or models.
    outdated: Vec<PathBuf>,
}

/// What a run must share with the one that opened its journal.
fn identity(study: &Study) -> (u64, Vec<Option<u64>>) {
    (study.request_id(), study.model_digests())
}

/// The whole lines of a file, from where it stands.
fn lines(file: &File) -> impl Iterator<Item = String> {
    let mut reader = BufReader::new(file);
    std::iter::from_fn(move || {
        let mut line = String::new();
        reader.by_ref().take(LONGEST_LINE).read_line(&mut line).ok()?;
        line.ends_with('\n').then_some(line)
    })
}

fn is_in_use(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

impl Journal {
    /// Opens the study's journal in `folder`, or begins one, for a run with the study's seed.
    ///
    /// # Errors
    /// If the file cannot be written, or another run is using it.
    pub fn open(folder: &Path, study: &Study) -> Result<Self, LabError> {
        Self::open_as(folder, study, &study.seed.to_string())
    }

    /// As [`Journal::open`], for a study whose seed was drawn and not chosen: if such a run was
    /// interrupted, the study takes over its seed.
    ///
    /// # Errors
    /// As [`Journal::open`].
    pub fn open_with_any_seed(folder: &Path, study: &mut Study) -> Result<Self, LabError> {
        Self::open_as(folder, study, "any").inspect(|journal| study.seed = journal.seed)
    }

    fn open_as(folder: &Path, study: &Study, seed_name: &str) -> Result<Self, LabError> {
        let study = &study.as_played();
        let stem = format!("{:016x}-{seed_name}-", study.request_id());
        let path = folder.join(format!("{stem}{:016x}.jsonl", study.code_id()));
        let open = || {
            fs::create_dir_all(folder)?;
            // Not for appending: Windows cannot cut such a file short.
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            // Where files cannot be locked at all, it is better to go on without.
            if let Err(TryLockError::WouldBlock) = file.try_lock() {
                return Err(io::Error::other("another run of this study is using it"));
            }
            let is_alike =
                |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(&stem);
            let alike = fs::read_dir(folder)?.flatten().filter(is_alike).map(|entry| entry.path());
            let outdated = alike.filter(|other| *other != path && !is_in_use(other)).collect();
            let (path, seed) = (path.clone(), study.seed);
            let mut journal = Self { path, file, study: identity(study), seed, games: 0, outdated };
            journal.recover().map(|()| journal)
        };
        open().map_err(|error| LabError::Journal(path.clone(), error))
    }

    /// Reads the seed, counts the games, and cuts off a line that an interruption left half written.
    fn recover(&mut self) -> io::Result<()> {
        let mut lines = lines(&self.file);
        let Some((seed, mut whole_bytes)) =
            lines.next().and_then(|line| Some((line.trim().parse().ok()?, line.len())))
        else {
            self.file.set_len(0)?;
            (&self.file).rewind()?;
            return writeln!(&self.file, "{}", self.seed);
        };
        self.seed = seed;
        for line in lines.take_while(|line| serde_json::from_str::<Sample>(line).is_ok()) {
            whole_bytes += line.len();
            self.games += 1;
        }
        self.file.set_len(whole_bytes as u64)
    }

    /// How many games it holds.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many games of this study were played by other programs or models. They do not count, and
    /// are kept until this journal is [discarded](Self::discard).
    pub fn outdated_games(&self) -> u64 {
        let files = self.outdated.iter().filter_map(|path| File::open(path).ok());
        files.map(|file| lines(&file).skip(1).count() as u64).sum()
    }

    /// Deletes the file, and those that it has outdated. Call this once the report is safe.
    ///
    /// # Errors
    /// If it cannot be deleted.
    pub fn discard(self) -> Result<(), LabError> {
        for path in self.outdated.iter().filter(|path| !is_in_use(path)) {
            // One that stays does no harm.
            let _ = fs::remove_file(path);
        }
        fs::remove_file(&self.path).map_err(|error| self.error(error))
    }

    pub(crate) fn samples(&self, study: &Study) -> Result<impl Iterator<Item = Sample>, LabError> {
        if identity(study) != self.study || study.seed != self.seed {
            return Err(plan_error("the journal was opened for another study"));
        }
        (&self.file).rewind().map_err(|error| self.error(error))?;
        Ok(lines(&self.file).skip(1).map_while(|line| serde_json::from_str(&line).ok()))
    }

    pub(crate) fn append(&mut self, sample: &Sample) -> Result<(), LabError> {
        let line = serde_json::to_string(sample).map_err(io::Error::from);
        let written = line.and_then(|line| {
            self.file.seek(SeekFrom::End(0))?;
            self.file.write_all((line + "\n").as_bytes())
        });
        written.map(|()| self.games += 1).map_err(|error| self.error(error))
    }

    fn error(&self, error: io::Error) -> LabError {
        LabError::Journal(self.path.clone(), error)
    }
}
