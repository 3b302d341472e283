//! Self-play and learning, on every thread at once. Each works out gradients from the latest
//! weights that it has seen, and only the step itself is taken under a lock.

use crate::replay::Replay;
use game_core::Rng;
use game_network::{Adam, Weights};
use game_registry::AnyGame;
use game_search::Stop;
use game_search::learning::Model;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

const BATCH: usize = 512;
/// The learning rate falls in a straight line from this to nothing.
const FIRST_RATE: f32 = 0.002;
/// A thread plays for this long before it learns, and takes up the latest weights.
const PLAYING: Duration = Duration::from_millis(10);
/// It learns for at most this share of the time that it played, and from each example at most this often.
const LEARNING_SHARE: f32 = 0.6;
const MOST_USES: usize = 8;
/// Past this share of the run, a game that suits alpha-beta is played with this many nodes a move.
const SEARCH_FROM: f32 = 0.3;
const SEARCH_NODES: u64 = 0;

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
    rng: Rng,
    /// How many more examples may be drawn.
    uses_left: usize,
}

impl Worker {
    pub(crate) fn new(seat_count: usize, rng: Rng) -> Self {
        Self { replay: Replay::new(seat_count), rng, uses_left: 0 }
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

    /// Plays and learns until `stop` is raised. `done` gives the share of the run that has passed.
    pub(crate) fn work(&self, worker: &mut Worker, done: impl Fn() -> f32, stop: &Stop) {
        let mut gradient = self.weights().zeroed();
        while !stop.is_raised() {
            let (model, began) = (self.model(), Instant::now());
            let nodes = if done() < game_search::tune!("FROM", SEARCH_FROM) {
                0
            } else {
                game_search::tune!("NODES", SEARCH_NODES) as u64
            };
            while let Some(episode) = self.start.self_play(&model, nodes, &mut worker.rng, stop) {
                let fresh = MOST_USES * worker.replay.add(episode);
                worker.uses_left = (worker.uses_left + fresh).min(fresh + 100 * BATCH);
                self.games.fetch_add(1, Ordering::Relaxed);
                if began.elapsed() >= PLAYING || stop.is_raised() {
                    break;
                }
            }
            let until = Instant::now()
                + began.elapsed().mul_f32(game_search::tune!("SHARE", LEARNING_SHARE));
            while worker.uses_left >= BATCH && Instant::now() < until && !stop.is_raised() {
                worker.uses_left -= BATCH;
                self.learn_batch(
                    worker,
                    &mut gradient,
                    game_search::tune!("LR", FIRST_RATE) * (1.0 - done()).max(0.0),
                );
            }
        }
    }

    fn learn_batch(&self, worker: &mut Worker, gradient: &mut Weights, rate: f32) {
        let seen = self.weights();
        (0..BATCH).for_each(|_| worker.replay.learn_one(&seen, gradient, &mut worker.rng));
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
