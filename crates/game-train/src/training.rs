//! One run: stages of learning, each with a measurement, and a last match that decides what is kept.

use crate::checkpoint::{read_checkpoint, read_model, write, write_checkpoint};
use crate::learner::{Learner, Worker};
use crate::{Progress, Stage, Tally, TrainError, contest};
use game_core::Rng;
use game_registry::AnyGame;
use game_search::learning::Model;
use game_search::{Settings, Stop};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

const MOST_STAGES: u32 = 10;
const SHORTEST_STAGE: Duration = Duration::from_secs(3);
/// The share of a stage that goes to its measurement, and of a run to the match with the last model.
const MEASURING: f32 = 0.08;
const DECIDING: f32 = 0.08;
/// However short the run, that match has this many games.
const FEWEST_DECIDING_GAMES: u64 = 12;
/// Short, so that a measurement has many games.
const MOVE_TIME: Duration = Duration::from_micros(500);
/// A kill loses at most this much learning.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(2);
const BETWEEN_REPORTS: Duration = Duration::from_millis(50);

/// A run of the trainer, which may have been begun earlier.
pub struct Training {
    start: AnyGame,
    out: PathBuf,
    time: Duration,
    seed: u64,
    /// How many threads it uses: by default, one for each core.
    pub threads: usize,
    progress: Progress,
    model: Model,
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
        let (progress, model) = match (read_checkpoint(&checkpoint_of(out), &start)?, &last) {
            (Some(checkpoint), _) => checkpoint,
            (None, Some(last)) => (Progress::default(), last.clone()),
            (None, None) => {
                let model = start.untrained_model(&mut Rng::new(seed)).map_err(TrainError::Game)?;
                (Progress::default(), model)
            }
        };
        // A folder that cannot be written should show now, and not in ten minutes.
        write_checkpoint(&checkpoint_of(out), &progress, &model)?;
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let (out, last) = (out.to_owned(), last.map(Arc::new));
        Ok(Self { start, out, time, seed, threads, progress, model, last })
    }

    /// How far the run had come when it was opened.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Whether `out` holds a model already.
    pub fn has_last_model(&self) -> bool {
        self.last.is_some()
    }

    /// Where the run keeps what it needs to resume.
    pub fn checkpoint(&self) -> PathBuf {
        checkpoint_of(&self.out)
    }

    /// Trains until the time is spent or `stop` is raised. `report` is called many times a second.
    pub fn run(
        &self,
        stop: &Stop,
        report: &mut dyn FnMut(&Progress),
    ) -> Result<Ending, TrainError> {
        let learning = self.time.mul_f32(if self.last.is_some() { 1.0 - DECIDING } else { 1.0 });
        let mut sitting = Sitting::new(self, learning, stop, report);
        let stages = (learning.div_duration_f32(SHORTEST_STAGE) as u32).clamp(1, MOST_STAGES);
        let measuring = (learning / stages).mul_f32(MEASURING);
        for end in (1..=stages).map(|number| learning * number / stages) {
            if end - measuring / 2 < self.progress.elapsed {
                continue;
            }
            sitting.learn_until(end - measuring)?;
            let Some(tally) = sitting.challenge(None, measuring, 0) else {
                return Ok(Ending::Stopped);
            };
            sitting.note_stage(tally)?;
        }
        let ending = match &self.last {
            None => Ending::First,
            Some(last) => {
                match sitting.challenge(Some(last), self.time - learning, FEWEST_DECIDING_GAMES) {
                    None => return Ok(Ending::Stopped),
                    Some(tally) if tally.is_win() => Ending::Replaced(tally),
                    Some(tally) => Ending::Discarded(tally),
                }
            }
        };
        if !matches!(ending, Ending::Discarded(_)) {
            write(&self.out, &sitting.learner.model().to_bytes())?;
        }
        let path = self.checkpoint();
        std::fs::remove_file(&path).map_err(|cause| TrainError::Write { path, cause })?;
        Ok(ending)
    }
}

fn checkpoint_of(out: &Path) -> PathBuf {
    out.with_added_extension("checkpoint")
}

/// The part of a run from one start of the program to its end.
struct Sitting<'a> {
    training: &'a Training,
    learner: Learner<'a>,
    workers: Vec<Worker>,
    /// The time of the whole run that is not kept for its last match.
    learning: Duration,
    began: Instant,
    progress: Progress,
    stop: &'a Stop,
    report: &'a mut dyn FnMut(&Progress),
}

impl<'a> Sitting<'a> {
    fn new(
        training: &'a Training,
        learning: Duration,
        stop: &'a Stop,
        report: &'a mut dyn FnMut(&Progress),
    ) -> Self {
        let Training { start, seed, threads, progress, model, .. } = training;
        let worker = |number| {
            Worker::new(start.seats().len(), Rng::derive(*seed, &[progress.games, number as u64]))
        };
        Self {
            training,
            learner: Learner::new(start, model.clone(), progress.games),
            workers: (0..*threads).map(worker).collect(),
            learning,
            began: Instant::now(),
            progress: progress.clone(),
            stop,
            report,
        }
    }

    fn learn_until(&mut self, end: Duration) -> Result<(), TrainError> {
        let Self { training, learner, workers, learning, began, progress, stop, report } = self;
        let elapsed = || training.progress.elapsed + began.elapsed();
        let (done, pause) = (|| elapsed().div_duration_f32(*learning), Stop::new());
        std::thread::scope(|scope| {
            let threads: Vec<_> = workers
                .iter_mut()
                .map(|it| scope.spawn(|| learner.work(it, done, &pause)))
                .collect();
            let (mut saved, mut result) = (Instant::now(), Ok(()));
            // A thread ends early only if the game panics, which the scope then passes on.
            let all_work = || threads.iter().all(|thread| !thread.is_finished());
            while elapsed() < end && !stop.is_raised() && result.is_ok() && all_work() {
                std::thread::sleep(BETWEEN_REPORTS.min(end.saturating_sub(elapsed())));
                (progress.elapsed, progress.games) = (elapsed(), learner.games());
                report(progress);
                if saved.elapsed() >= BETWEEN_CHECKPOINTS {
                    result = write_checkpoint(&training.checkpoint(), progress, &learner.model());
                    saved = Instant::now();
                }
            }
            pause.raise();
            result
        })?;
        self.save()
    }

    /// The present model against another, or against the bot without one.
    fn challenge(
        &mut self,
        rival: Option<&Arc<Model>>,
        time: Duration,
        fewest: u64,
    ) -> Option<Tally> {
        let Training { start, threads, seed, .. } = self.training;
        let plain = Settings::default().without_model().with_threads(1);
        let (settings, began) = (plain.with_time(MOVE_TIME), Instant::now());
        let bot = |model: Option<&Arc<Model>>| match model {
            Some(model) => start.bot_with_model(settings, Arc::clone(model)),
            None => start.bot(settings),
        };
        let model = Arc::new(self.learner.model());
        let goes_on = |games| games < fewest || began.elapsed() < time;
        let seed = Rng::derive(*seed, &[self.progress.games]).next_u64();
        let (challenger, rival, stop) = (|| bot(Some(&model)), || bot(rival), self.stop);
        std::thread::scope(|scope| {
            let games = scope
                .spawn(|| contest(start, [&challenger, &rival], *threads, seed, goes_on, stop));
            while !games.is_finished() {
                std::thread::sleep(BETWEEN_REPORTS);
                self.progress.elapsed = self.training.progress.elapsed + self.began.elapsed();
                (self.report)(&self.progress);
            }
            games.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
        })
    }

    fn note_stage(&mut self, tally: Tally) -> Result<(), TrainError> {
        let Progress { elapsed, games, .. } = self.progress;
        self.progress.stages.push(Stage { elapsed, games, tally });
        (self.report)(&self.progress);
        self.save()
    }

    fn save(&self) -> Result<(), TrainError> {
        write_checkpoint(&self.training.checkpoint(), &self.progress, &self.learner.model())
    }
}
