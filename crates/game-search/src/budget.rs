//! What one decision may spend, and the threads that spend it.

use crate::settings::Level;
use crate::{Settings, Stop};
use game_core::Rng;
use std::thread;
use std::time::{Duration, Instant};

const DEFAULT_MEMORY_MIB: usize = 256;
const HARD_TIME: Duration = Duration::from_millis(1500);
/// Levels that count nodes are also cut off after this long, which only a very slow game reaches.
const BACKSTOP: Duration = Duration::from_secs(5);
/// Alpha-beta recurses, with a position in each frame.
const STACK_BYTES: usize = 8 << 20;

/// What a search counts as a node.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Position,
    Simulation,
}

/// The limits of one decision. Its clock starts when it is made.
#[derive(Clone)]
pub(crate) struct Budget {
    started: Instant,
    time: Option<Duration>,
    pub(crate) nodes: u64,
    pub(crate) threads: usize,
    pub(crate) bytes: usize,
    stop: Stop,
}

impl Budget {
    /// A level supplies the limits that the settings leave out. With neither a level nor a limit,
    /// the level is the default one.
    pub(crate) fn new(settings: &Settings, unit: Unit, stop: &Stop) -> Self {
        let unlimited = settings.time.is_none() && settings.nodes.is_none();
        let level = settings.level.or(unlimited.then(Level::default));
        let nodes = settings.nodes.or(match (level, unit) {
            (Some(Level::Easy), Unit::Position) => Some(300),
            (Some(Level::Easy), Unit::Simulation) => Some(30),
            (Some(Level::Medium), Unit::Position) => Some(4000),
            (Some(Level::Medium), Unit::Simulation) => Some(1000),
            (Some(Level::Hard) | None, _) => None,
        });
        let time = level.map(|level| if level == Level::Hard { HARD_TIME } else { BACKSTOP });
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        Self {
            started: Instant::now(),
            time: settings.time.or(time),
            nodes: nodes.unwrap_or(u64::MAX),
            threads: settings.threads.or(nodes.map(|_| 1)).unwrap_or_else(cores),
            bytes: settings.memory_mib.unwrap_or(DEFAULT_MEMORY_MIB).saturating_mul(1 << 20),
            stop: stop.clone(),
        }
    }

    /// This fraction of the time and of the nodes.
    pub(crate) fn part(&self, fraction: f64) -> Self {
        let fraction = fraction.clamp(0.0, 1.0);
        Self {
            time: self.time.map(|time| time.mul_f64(fraction)),
            nodes: ((self.nodes as f64 * fraction) as u64).max(1),
            ..self.clone()
        }
    }

    /// At most this many nodes, on one thread.
    pub(crate) fn at_most(&self, nodes: u64) -> Self {
        Self { nodes: self.nodes.min(nodes), threads: 1, ..self.clone() }
    }

    /// The nodes that each thread may spend.
    pub(crate) fn nodes_per_thread(&self) -> u64 {
        (self.nodes / self.threads as u64).max(1)
    }

    /// Whether the search must answer now.
    #[inline]
    pub(crate) fn time_is_up(&self) -> bool {
        self.stop.is_raised() || self.time.is_some_and(|time| self.started.elapsed() >= time)
    }

    /// Runs `work` on each thread, with the thread's number and its own random numbers. Number 0
    /// runs on the caller's thread, and its result comes first.
    pub(crate) fn on_each_thread<T: Send>(
        &self,
        rng: &mut Rng,
        work: impl Fn(usize, Rng) -> T + Sync,
    ) -> Vec<T> {
        let seed = rng.next_u64();
        let work = &|number: usize| work(number, Rng::derive(seed, &[number as u64]));
        thread::scope(|scope| {
            // If the system refuses a thread, the search does without it.
            let spawn = |number| {
                let builder = thread::Builder::new().stack_size(STACK_BYTES);
                builder.spawn_scoped(scope, move || work(number)).ok()
            };
            let others: Vec<_> = (1..self.threads).filter_map(spawn).collect();
            let mut results = vec![work(0)];
            for other in others {
                results.push(other.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause)));
            }
            results
        })
    }
}
