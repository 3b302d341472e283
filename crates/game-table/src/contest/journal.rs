//! The games of a run so far, from which it can be resumed.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

/// Far above the longest game's record.
const LONGEST_LINE: u64 = 32 << 20;

/// A file with the seed, and then a line for each game.
///
/// It serves one request, played by the same programs and models, since others may play otherwise.
#[derive(Debug)]
pub struct Journal<T> {
    path: PathBuf,
    file: File,
    seed: u64,
    games: u64,
    /// The journals of the same request with other programs or models.
    outdated: Vec<PathBuf>,
    entry: PhantomData<T>,
}

/// What a run must share with the one that opened its journal.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// Of all that was asked for, but for the seed.
    pub request: u64,
    /// Of all that plays.
    pub code: u64,
    /// Its seed.
    pub seed: u64,
    /// If not, it was drawn, and the run takes over that of an interrupted one.
    pub is_seed_chosen: bool,
}

impl Run {
    fn stem(&self) -> String {
        let seed = if self.is_seed_chosen { self.seed.to_string() } else { "any".to_owned() };
        format!("{:016x}-{seed}-", self.request)
    }

    /// Where its journal is.
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        folder.join(format!("{}{:016x}.jsonl", self.stem(), self.code))
    }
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

impl<T: Serialize + DeserializeOwned> Journal<T> {
    /// Opens the run's journal in `folder`, or begins one.
    ///
    /// # Errors
    /// If the file cannot be written, or another run is using it.
    pub fn open(folder: &Path, run: Run) -> io::Result<Self> {
        let (path, stem) = (run.path_in(folder), run.stem());
        fs::create_dir_all(folder)?;
        // Not for appending: Windows cannot cut such a file short.
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        // Where files cannot be locked at all, it is better to go on without.
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(io::Error::other("another run of the same games is using it"));
        }
        let is_alike =
            |entry: &fs::DirEntry| entry.file_name().to_string_lossy().starts_with(&stem);
        let alike = fs::read_dir(folder)?.flatten().filter(is_alike).map(|entry| entry.path());
        let outdated = alike.filter(|other| *other != path && !is_in_use(other)).collect();
        let mut journal =
            Self { path, file, seed: run.seed, games: 0, outdated, entry: PhantomData };
        journal.recover().map(|()| journal)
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
        for line in lines.take_while(|line| serde_json::from_str::<T>(line).is_ok()) {
            whole_bytes += line.len();
            self.games += 1;
        }
        self.file.set_len(whole_bytes as u64)
    }

    /// Its file.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The seed that its games were played with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// How many games it holds.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// How many games of this request were played by other programs or models. They do not count,
    /// and are kept until this journal is [discarded](Self::discard).
    pub fn outdated_games(&self) -> u64 {
        let files = self.outdated.iter().filter_map(|path| File::open(path).ok());
        files.map(|file| lines(&file).skip(1).count() as u64).sum()
    }

    /// Deletes the file, and those that it has outdated. Call this once the result is safe.
    ///
    /// # Errors
    /// If it cannot be deleted.
    pub fn discard(self) -> io::Result<()> {
        for path in self.outdated.iter().filter(|path| !is_in_use(path)) {
            // One that stays does no harm.
            let _ = fs::remove_file(path);
        }
        fs::remove_file(&self.path)
    }

    /// Its games, in order.
    ///
    /// # Errors
    /// If the file cannot be read.
    pub fn entries(&self) -> io::Result<impl Iterator<Item = T>> {
        (&self.file).rewind()?;
        Ok(lines(&self.file).skip(1).map_while(|line| serde_json::from_str(&line).ok()))
    }

    /// Adds a game.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn append(&mut self, entry: &T) -> io::Result<()> {
        let line = serde_json::to_string(entry)? + "\n";
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(line.as_bytes()).map(|()| self.games += 1)
    }
}
