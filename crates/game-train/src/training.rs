//! One run: stages of learning, each with a measurement, and last matches that decide what is kept and
//! whether it is of use.

use crate::checkpoint::{read_checkpoint, read_model, write, write_checkpoint};
use crate::runner::{Plan, Runner};
use crate::{Progress, TrainError, Verdict};
use game_core::Rng;
use game_registry::AnyGame;
use game_search::Stop;
use game_search::learning::Model;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const MOST_STAGES: u32 = 10;
const SHORTEST_STAGE: Duration = Duration::from_secs(3);
/// The share of a stage that goes to its measurement, and of a run to each of its last matches.
const MEASURING: f32 = 0.08;
const DECIDING: f32 = 0.08;
/// However short the run, such a match has this many games.
const FEWEST_DECIDING_GAMES: u64 = 12;

/// A run of the trainer, which may have been begun earlier.
pub struct Training {
    plan: Plan,
    out: PathBuf,
    time: Duration,
    /// The model that `out` holds.
    last: Option<Arc<Model>>,
}

/// How a run that was not stopped ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    /// Which model the file holds now.
    pub kept: Kept,
    /// How that one did against the bot without a model.
    pub worth: Verdict,
}

/// Which model a run leaves in its file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kept {
    /// The new one, since there was none before.
    First,
    /// The new one, which did so well against the last.
    New(Verdict),
    /// The last one, against which the new one did only so well.
    Last(Verdict),
}

impl Training {
    /// A run of this length, whose model goes to `out`. It goes on from its checkpoint if there is
    /// one, or else from the model in `out`, or else from nothing.
    pub fn open(start: AnyGame, out: &Path, time: Duration, seed: u64) -> Result<Self, TrainError> {
        let last = read_model(out, &start)?;
        let checkpoint = out.with_added_extension("checkpoint");
        let (progress, model) = match (read_checkpoint(&checkpoint, &start)?, &last) {
            (Some(saved), _) => saved,
            (None, Some(last)) => (Progress::default(), last.clone()),
            (None, None) => {
                let model =
                    Model::untrained(&start, &mut Rng::new(seed)).map_err(TrainError::Game)?;
                (Progress::default(), model)
            }
        };
        // A folder that cannot be written should show now, and not in ten minutes.
        write_checkpoint(&checkpoint, &progress, &model)?;
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let plan = Plan { start, seed, threads, checkpoint, progress, model };
        Ok(Self { plan, out: out.to_owned(), time, last: last.map(Arc::new) })
    }

    /// How far the run had come when it was opened.
    pub fn progress(&self) -> &Progress {
        &self.plan.progress
    }

    /// Whether `out` holds a model already.
    pub fn has_last_model(&self) -> bool {
        self.last.is_some()
    }

    /// The same run on this many threads, and not one for each core.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.plan.threads = threads.max(1);
        self
    }

    /// Trains until the time is spent or `stop` is raised. `report` is called many times a second.
    /// `None` if it was stopped, and can be resumed.
    pub fn run(
        &self,
        stop: &Stop,
        report: &mut dyn FnMut(&Progress),
    ) -> Result<Option<Ending>, TrainError> {
        let deciding = self.time.mul_f32(DECIDING);
        let learning = self.time - deciding * if self.last.is_some() { 2 } else { 1 };
        let mut runner = Runner::new(&self.plan, learning, stop, report);
        let stages = (learning.div_duration_f32(SHORTEST_STAGE) as u32).clamp(1, MOST_STAGES);
        let measuring = (learning / stages).mul_f32(MEASURING);
        for end in (1..=stages).map(|number| learning * number / stages) {
            if end - measuring / 2 < self.plan.progress.elapsed {
                continue;
            }
            runner.learn_until(end - measuring)?;
            let Some(verdict) = runner.challenge(&runner.model(), None, measuring, 0) else {
                return Ok(None);
            };
            runner.note_stage(verdict.tally)?;
        }
        let new = runner.model();
        let (kept, model) = match &self.last {
            None => (Kept::First, &new),
            Some(last) => match runner.challenge(&new, Some(last), deciding, FEWEST_DECIDING_GAMES)
            {
                None => return Ok(None),
                Some(verdict) if verdict.is_ahead() => (Kept::New(verdict), &new),
                Some(verdict) => (Kept::Last(verdict), last),
            },
        };
        let Some(worth) = runner.challenge(model, None, deciding, FEWEST_DECIDING_GAMES) else {
            return Ok(None);
        };
        if !matches!(kept, Kept::Last(_)) {
            write(&self.out, &new.to_bytes())?;
        }
        let path = self.plan.checkpoint.clone();
        std::fs::remove_file(&path).map_err(|cause| TrainError::Write { path, cause })?;
        Ok(Some(Ending { kept, worth }))
    }
}
