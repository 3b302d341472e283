//! What one decision may spend, and the threads that spend it.

use crate::level::Level;
use crate::{Settings, Stop};
use game_core::Rng;
use std::time::Duration;
use std::{fmt, thread};
use web_time::Instant;

const DEFAULT_MEMORY_MIB: usize = 256;
/// So many nodes are no limit that a search is meant to reach, even as a part of one.
const UNLIMITED: u64 = 1 << 40;
const SIMULATIONS_PER_PLY: u64 = 1000;
/// What one thread searches in a fast game.
const NODES_PER_SECOND: f64 = 4e6;
const NODES_BETWEEN_CLOCKS: u64 = 64;
/// Alpha-beta recurses, with a position in each frame.
const STACK_BYTES: usize = 8 << 20;

/// What a search counts as a node.
#[derive(Clone, Copy)]
pub(crate) enum Unit {
    Position,
    Simulation,
}

/// A search that the clock cut off before it had spent half of its nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// The positions or simulations that it got to.
    pub nodes: u64,
    /// Those that its settings asked for.
    pub wanted: u64,
    /// When it was cut off.
    pub time: Duration,
}

impl fmt::Display for Shortfall {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { nodes, wanted, time } = self;
        write!(formatter, "was cut off at {time:.1?}, after {nodes} of its {wanted} nodes")
    }
}

/// The limits of one decision. Its clock starts when it is made.
#[derive(Clone)]
pub(crate) struct Budget {
    pub(crate) started: Instant,
    pub(crate) time: Option<Duration>,
    pub(crate) nodes: u64,
    pub(crate) depth: u32,
    /// By how much, either way, alpha-beta misjudges a position. The lower levels do.
    pub(crate) noise: i32,
    pub(crate) threads: usize,
    pub(crate) bytes: usize,
    pub(crate) stop: Stop,
    pub(crate) shared_stop: Option<Stop>,
}

impl Budget {
    /// A level supplies the limits that the settings leave out. With neither a level nor a limit,
    /// the level is the default one.
    pub(crate) fn new(settings: &Settings, unit: Unit, stop: &Stop) -> Self {
        let unlimited = (settings.time, settings.nodes, settings.depth) == (None, None, None);
        let level = settings.level.or(unlimited.then_some(Level::MEDIUM));
        let simulations = settings.simulations.filter(|_| matches!(unit, Unit::Simulation));
        let nodes = simulations.or(settings.nodes).or(match (level, unit, settings.depth) {
            (_, Unit::Simulation, Some(depth)) => Some(SIMULATIONS_PER_PLY * u64::from(depth)),
            (_, Unit::Position, _) => level.and_then(Level::positions),
            (_, Unit::Simulation, _) => level.and_then(Level::simulations),
        });
        let time = level.map(Level::time);
        let repeatable = nodes.is_some() || (settings.depth.is_some() && settings.time.is_none());
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        Self {
            started: Instant::now(),
            time: settings.time.or(time),
            nodes: nodes.unwrap_or(u64::MAX),
            depth: settings.depth.unwrap_or(u32::MAX),
            noise: level.map_or(0, Level::noise),
            threads: settings.threads.or(repeatable.then_some(1)).unwrap_or_else(cores),
            bytes: settings.memory_mib.unwrap_or(DEFAULT_MEMORY_MIB).saturating_mul(1 << 20),
            stop: stop.clone(),
            shared_stop: None,
        }
    }

    /// The same budget for threads of which any one may [stop](Self::stop_all_threads) the rest.
    pub(crate) fn with_shared_stop(&self) -> Self {
        Self { shared_stop: Some(Stop::new()), ..self.clone() }
    }

    pub(crate) fn stop_all_threads(&self) {
        self.shared_stop.iter().for_each(Stop::raise);
    }

    /// About how many positions a depth-first search will get to, erring high.
    pub(crate) fn likely_nodes(&self) -> u64 {
        let seconds = self.time.map_or(f64::INFINITY, |time| time.as_secs_f64());
        // Threads mostly visit the same positions, and one of them has to clear the whole table.
        let by_time = (seconds * NODES_PER_SECOND * self.threads.isqrt() as f64) as u64;
        self.nodes.min(by_time).min(16u64.saturating_pow(self.depth))
    }

    /// One thread's count against this budget.
    pub(crate) fn counter(&self) -> NodeCounter<'_> {
        NodeCounter { budget: self, nodes: 0, limit: self.nodes_per_thread(), spent: false }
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

    /// What became of a search that has just ended after so many nodes, if it fell far short.
    pub(crate) fn shortfall(&self, nodes: u64) -> Option<Shortfall> {
        let time = self.time.filter(|&time| self.started.elapsed() >= time)?;
        let is_short = self.nodes < UNLIMITED && nodes < self.nodes / 2;
        is_short.then_some(Shortfall { nodes, wanted: self.nodes, time })
    }

    /// The nodes that each thread may spend.
    pub(crate) fn nodes_per_thread(&self) -> u64 {
        (self.nodes / self.threads as u64).max(1)
    }

    /// Whether the search must answer now.
    #[inline]
    pub(crate) fn time_is_up(&self) -> bool {
        self.stop.is_raised()
            || self.shared_stop.as_ref().is_some_and(Stop::is_raised)
            || self.time.is_some_and(|time| self.started.elapsed() >= time)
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
        if cfg!(target_family = "wasm") {
            // It has no threads.
            return vec![work(0)];
        }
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

/// Counts one thread's nodes, and looks at the clock now and then.
pub(crate) struct NodeCounter<'a> {
    budget: &'a Budget,
    nodes: u64,
    limit: u64,
    spent: bool,
}

impl NodeCounter<'_> {
    #[inline]
    pub(crate) fn tick(&mut self) {
        self.nodes += 1;
        if self.nodes > self.limit
            || (self.nodes.is_multiple_of(NODES_BETWEEN_CLOCKS) && self.budget.time_is_up())
        {
            self.spent = true;
        }
    }

    /// Takes work that is no node off the limit.
    #[inline]
    pub(crate) fn charge(&mut self, work: usize) {
        self.limit = self.limit.saturating_sub(work as u64);
    }

    /// Turns the limit of nodes on or off. The clock runs either way.
    pub(crate) fn limit_nodes(&mut self, limited: bool) {
        self.limit = if limited { self.budget.nodes_per_thread() } else { u64::MAX };
    }

    #[inline]
    pub(crate) fn is_spent(&self) -> bool {
        self.spent
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes
    }
}
