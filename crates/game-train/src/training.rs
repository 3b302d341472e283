//! One run: stages of learning, each with a measurement, and a last match that decides what is kept.

use crate::checkpoint::{read_checkpoint, read_model, write, write_checkpoint};
use crate::runner::{Plan, Runner};
use crate::{Progress, Tally, TrainError};
use game_core::Rng;
use game_registry::AnyGame;
use game_search::Stop;
use game_search::learning::Model;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

const MOST_STAGES: u32 = 10;
const SHORTEST_STAGE: Duration = Duration::from_secs(3);
/// The share of a stage that goes to its measurement, and of a run to the match with the last model.
const MEASURING: f32 = 0.08;
const DECIDING: f32 = 0.08;
/// However short the run, that match has this many games.
const FEWEST_DECIDING_GAMES: u64 = 12;

/// A run of the trainer, which may have been begun earlier.
pub struct Training {
    plan: Plan,
    out: PathBuf,
    time: Duration,
    /// The model that `out` holds.
    last: Option<Arc<Model>>,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    /// It was stopped, and can be resumed.
    Stopped,
    /// The model was written, where there was none before.
    First,
    /// The model beat the last one so, and took its place.
    Replaced(Tally),
    /// The model did only so well against the last one, which stays.
    Discarded(Tally),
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
                let model = start.untrained_model(&mut Rng::new(seed)).map_err(TrainError::Game)?;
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
    pub fn run(
        &self,
        stop: &Stop,
        report: &mut dyn FnMut(&Progress),
    ) -> Result<Ending, TrainError> {
        let learning = self.time.mul_f32(if self.last.is_some() { 1.0 - DECIDING } else { 1.0 });
        let mut runner = Runner::new(&self.plan, learning, stop, report);
        let stages = (learning.div_duration_f32(SHORTEST_STAGE) as u32).clamp(1, MOST_STAGES);
        let measuring = (learning / stages).mul_f32(MEASURING);
        for end in (1..=stages).map(|number| learning * number / stages) {
            if end - measuring / 2 < self.plan.progress.elapsed {
                continue;
            }
            runner.learn_until(end - measuring)?;
            let Some(tally) = runner.challenge(None, measuring, 0) else {
                return Ok(Ending::Stopped);
            };
            runner.note_stage(tally)?;
        }
        let ending = match &self.last {
            None => Ending::First,
            Some(last) => {
                match runner.challenge(Some(last), self.time - learning, FEWEST_DECIDING_GAMES) {
                    None => return Ok(Ending::Stopped),
                    Some(tally) if tally.is_win() => Ending::Replaced(tally),
                    Some(tally) => Ending::Discarded(tally),
                }
            }
        };
        if !matches!(ending, Ending::Discarded(_)) {
            write(&self.out, &runner.model().to_bytes())?;
        }
        let path = self.plan.checkpoint.clone();
        std::fs::remove_file(&path).map_err(|cause| TrainError::Write { path, cause })?;
        Ok(ending)
    }
}
