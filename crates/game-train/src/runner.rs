//! The threads of a run, its checkpoints and its reports.

use crate::checkpoint::write_checkpoint;
use crate::learner::{Learner, Worker};
use crate::verdict::challenge;
use crate::{Progress, Stage, Tally, TrainError, Verdict};
use game_core::Rng;
use game_registry::AnyGame;
use game_search::learning::Model;
use game_search::{Settings, Stop};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Short, so that a measurement has many games.
const MOVE_TIME: Duration = Duration::from_micros(500);
/// A kill loses at most this much learning.
const BETWEEN_CHECKPOINTS: Duration = Duration::from_secs(2);
const BETWEEN_REPORTS: Duration = Duration::from_millis(50);

/// What a run starts from.
pub(crate) struct Plan {
    pub(crate) start: AnyGame,
    pub(crate) seed: u64,
    pub(crate) threads: usize,
    pub(crate) checkpoint: PathBuf,
    pub(crate) progress: Progress,
    pub(crate) model: Model,
}

/// Does the work of a run, from one start of the program to its end.
pub(crate) struct Runner<'a> {
    plan: &'a Plan,
    learner: Learner<'a>,
    workers: Vec<Worker>,
    /// The time of the whole run that is not kept for its last match.
    learning: Duration,
    began: Instant,
    progress: Progress,
    stop: &'a Stop,
    report: &'a mut dyn FnMut(&Progress),
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        plan: &'a Plan,
        learning: Duration,
        stop: &'a Stop,
        report: &'a mut dyn FnMut(&Progress),
    ) -> Self {
        let Plan { start, seed, threads, progress, model, .. } = plan;
        let worker = |number| {
            Worker::new(start.seats().len(), Rng::derive(*seed, &[progress.games, number as u64]))
        };
        Self {
            plan,
            learner: Learner::new(start, model.clone(), progress.games),
            workers: (0..*threads).map(worker).collect(),
            learning,
            began: Instant::now(),
            progress: progress.clone(),
            stop,
            report,
        }
    }

    pub(crate) fn learn_until(&mut self, end: Duration) -> Result<(), TrainError> {
        let Self { plan, learner, workers, learning, began, progress, stop, report } = self;
        let elapsed = || plan.progress.elapsed + began.elapsed();
        let pause = Stop::new();
        std::thread::scope(|scope| {
            let threads: Vec<_> = workers
                .iter_mut()
                .map(|it| scope.spawn(|| learner.work(it, *learning, elapsed, &pause)))
                .collect();
            let (mut saved, mut result) = (Instant::now(), Ok(()));
            // A thread ends early only if the game panics, which the scope then passes on.
            let all_work = || threads.iter().all(|thread| !thread.is_finished());
            while elapsed() < end && !stop.is_raised() && result.is_ok() && all_work() {
                std::thread::sleep(BETWEEN_REPORTS.min(end.saturating_sub(elapsed())));
                (progress.elapsed, progress.games) = (elapsed(), learner.games());
                report(progress);
                if saved.elapsed() >= BETWEEN_CHECKPOINTS {
                    result = write_checkpoint(&plan.checkpoint, progress, &learner.model());
                    saved = Instant::now();
                }
            }
            pause.raise();
            result
        })?;
        self.save()
    }

    pub(crate) fn model(&self) -> Arc<Model> {
        Arc::new(self.learner.model())
    }

    /// A model against another, or against the bot without one.
    pub(crate) fn challenge(
        &mut self,
        model: &Arc<Model>,
        rival: Option<&Arc<Model>>,
        time: Duration,
        fewest: u64,
    ) -> Option<Verdict> {
        let Plan { start, threads, seed, .. } = self.plan;
        let plain = Settings::default().without_model().without_deals().with_time(MOVE_TIME);
        let bots = [Some(model), rival].map(|model| match model {
            Some(model) => plain.clone().with_model(Arc::clone(model)),
            None => plain.clone(),
        });
        let (began, stop) = (Instant::now(), self.stop);
        let goes_on = |games| games < fewest || began.elapsed() < time;
        let seed = Rng::derive(*seed, &[self.progress.games]).next_u64();
        std::thread::scope(|scope| {
            let games = scope.spawn(|| challenge(start, bots, (*threads, seed), goes_on, stop));
            while !games.is_finished() {
                std::thread::sleep(BETWEEN_REPORTS);
                self.progress.elapsed = self.plan.progress.elapsed + self.began.elapsed();
                (self.report)(&self.progress);
            }
            games.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
        })
    }

    pub(crate) fn note_stage(&mut self, tally: Tally) -> Result<(), TrainError> {
        let Progress { elapsed, games, .. } = self.progress;
        self.progress.stages.push(Stage { elapsed, games, tally });
        (self.report)(&self.progress);
        self.save()
    }

    fn save(&self) -> Result<(), TrainError> {
        write_checkpoint(&self.plan.checkpoint, &self.progress, &self.learner.model())
    }
}
