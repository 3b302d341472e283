//! Self-play and learning, on every thread at once. Each works out gradients from the latest
//! weights that it has seen, and only the step itself is taken under a lock.

use crate::habits::Habits;
use crate::replay::Replay;
use game_core::Rng;
use game_network::{Adam, Weights};
use game_registry::AnyGame;
use game_search::Stop;
use game_search::learning::{Model, Practice, has_habits, self_play};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const BATCH: usize = 512;
/// The options of rivals' choices that go with each batch. More would overfit them.
const HABIT_BATCH: usize = 50;
/// The share of its playing time in which a model that has habits meets real rivals.
const SPARRING_SHARE: f32 = 0.4;
/// The learning rate falls in a straight line from this to nothing.
const FIRST_RATE: f32 = 0.002;
/// A run that is longer than this gains from smaller steps: four times the length halves the rate.
const SHORT_RUN: Duration = Duration::from_secs(100);
/// A thread plays for this long before it learns, and takes up the latest weights.
const PLAYING: Duration = Duration::from_millis(10);
/// It learns for at most this share of the time that it played, and from each example at most this often.
const LEARNING_SHARE: f32 = 0.6;
const MOST_USES: usize = 8;
/// Past this share of the run, a game that suits alpha-beta is played with this many nodes a move.
const SEARCH_FROM: f32 = 0.2;
const SEARCH_NODES: u64 = 200;

pub(crate) struct Learner<'a> {
    start: &'a AnyGame,
    /// What the model was when the learner began.
    first: Model,
    state: Mutex<(Arc<Weights>, Adam)>,
    games: AtomicU64,
}

/// What one thread keeps.
pub(crate) struct Worker {
    replay: Replay,
    habits: Habits,
    /// The time that sparring is owed, in seconds.
    sparring_due: f32,
    rng: Rng,
    /// How many more examples may be drawn.
    uses_left: usize,
}

impl Worker {
    pub(crate) fn new(seat_count: usize, rng: Rng) -> Self {
        Self {
            replay: Replay::new(seat_count),
            habits: Habits::default(),
            sparring_due: 0.0,
            rng,
            uses_left: 0,
        }
    }
}

impl<'a> Learner<'a> {
    pub(crate) fn new(start: &'a AnyGame, model: Model, games: u64) -> Self {
        let weights = Weights::of(model.network());
        let adam = Adam::new(&weights);
        let state = Mutex::new((Arc::new(weights), adam));
        Self { start, first: model, state, games: games.into() }
    }

    /// The model as it is now.
    pub(crate) fn model(&self) -> Model {
        self.first.with_network(self.weights().quantize())
    }

    pub(crate) fn games(&self) -> u64 {
        self.games.load(Ordering::Relaxed)
    }

    /// Plays and learns until `stop` is raised, in a run of this `length`.
    pub(crate) fn work(
        &self,
        worker: &mut Worker,
        length: Duration,
        elapsed: impl Fn() -> Duration,
        stop: &Stop,
    ) {
        let done = || elapsed().div_duration_f32(length);
        let first_rate = FIRST_RATE * SHORT_RUN.div_duration_f32(length).min(1.0).sqrt();
        let mut gradient = self.weights().zeroed();
        while !stop.is_raised() {
            let (model, began) = (self.model(), Instant::now());
            let nodes = if done() < SEARCH_FROM { 0 } else { SEARCH_NODES };
            let practice = Practice { nodes, spars: worker.sparring_due > 0.0 };
            while let Some(mut episode) =
                self_play(self.start, &model, practice, &mut worker.rng, stop)
            {
                worker.habits.add(std::mem::take(&mut episode.rival_choices));
                let fresh = MOST_USES * worker.replay.add(episode);
                worker.uses_left = (worker.uses_left + fresh).min(fresh + 100 * BATCH);
                self.games.fetch_add(1, Ordering::Relaxed);
                if began.elapsed() >= PLAYING || stop.is_raised() {
                    break;
                }
            }
            let owed = SPARRING_SHARE - f32::from(practice.spars);
            worker.sparring_due += owed * began.elapsed().as_secs_f32();
            let until = Instant::now() + began.elapsed().mul_f32(LEARNING_SHARE);
            while worker.uses_left >= BATCH && Instant::now() < until && !stop.is_raised() {
                worker.uses_left -= BATCH;
                self.learn_batch(worker, &mut gradient, first_rate * (1.0 - done()).max(0.0));
            }
        }
    }

    fn learn_batch(&self, worker: &mut Worker, gradient: &mut Weights, rate: f32) {
        let seen = self.weights();
        let habits = has_habits(self.start.info(), self.start.seats().len());
        let values = seen.output_count() - usize::from(habits);
        (0..BATCH).for_each(|_| worker.replay.learn_one(values, &seen, gradient, &mut worker.rng));
        worker.habits.learn(HABIT_BATCH, &seen, gradient, &mut worker.rng);
        // Or else the step would have to copy them.
        drop(seen);
        let (weights, adam) = &mut *self.lock();
        adam.step(Arc::make_mut(weights), gradient, rate);
    }

    fn weights(&self) -> Arc<Weights> {
        Arc::clone(&self.lock().0)
    }

    fn lock(&self) -> MutexGuard<'_, (Arc<Weights>, Adam)> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verdict::challenge;
    use cups as _;
    use game_search::Settings;

    /// It counts games and not time, so it is the same on every machine.
    #[test]
    fn a_few_hundred_games_teach_a_model_to_beat_its_first_self() {
        let start = game_registry::find("cups").unwrap().start();
        let first = Model::untrained(&start, &mut Rng::new(1)).unwrap();
        let (learner, stop) = (Learner::new(&start, first.clone(), 0), Stop::new());
        let (mut worker, mut gradient) = (Worker::new(2, Rng::new(2)), learner.weights().zeroed());
        for _ in 0..400 {
            let episode =
                self_play(&start, &learner.model(), Practice::default(), &mut worker.rng, &stop)
                    .unwrap();
            worker.replay.add(episode);
            learner.learn_batch(&mut worker, &mut gradient, FIRST_RATE);
        }
        let bot = |model: Model| Settings::default().with_depth(1).with_model(model.into());
        let bots = [learner.model(), first].map(bot);
        let verdict = challenge(&start, bots, (1, 3), |games| games < 40, &stop);
        assert!(verdict.unwrap().tally.score > 0.8, "{verdict:?}");
    }
}
