//! Many games that step together.

use crate::{Env, StepError};
use game_core::{Rng, Seat};

/// Games of one kind. One that ends is begun again in the same step.
#[derive(Clone)]
pub struct Batch {
    envs: Vec<Env>,
    observation_size: usize,
}

/// A row for each game of a batch, one after the other.
pub struct Steps {
    /// What the seat to act sees.
    pub observations: Vec<u8>,
    /// 1 for each of its legal actions.
    pub masks: Vec<u8>,
    /// The seat to act.
    pub seats: Vec<u8>,
    /// Each seat's reward for the game that has just ended, or else 0.
    pub rewards: Vec<f32>,
    /// Likewise its points, in a game that has any.
    pub points: Vec<i32>,
    /// 1 if a game has just ended.
    pub terminated: Vec<u8>,
    /// 1 if a game has just been cut off.
    pub truncated: Vec<u8>,
    /// For each of those games only: the seat that would have acted next, or before a move of
    /// chance the one that acted last.
    pub final_seats: Vec<u8>,
    /// What that seat saw.
    pub final_observations: Vec<u8>,
}

impl Batch {
    /// So many copies of an environment, [reset](Self::reset) with this seed.
    pub fn new(env: &Env, size: usize, seed: u64) -> Result<Self, StepError> {
        let observation_size = env.observation_size();
        let mut batch = Self { envs: vec![env.clone(); size], observation_size };
        batch.reset(Some(seed)).map(|_| batch)
    }

    /// Its games.
    pub fn envs(&self) -> &[Env] {
        &self.envs
    }

    /// The same, to be replayed.
    pub fn envs_mut(&mut self) -> &mut [Env] {
        &mut self.envs
    }

    /// Begins every game again. With a seed, each gets its own random numbers from that.
    pub fn reset(&mut self, seed: Option<u64>) -> Result<Steps, StepError> {
        self.each(|index, env, _| env.reset(seed.map(|seed| Rng::derive(seed, &[index as u64]))))
    }

    /// Takes an action in each game. If one is not legal, no game changes.
    pub fn step(&mut self, actions: &[i64]) -> Result<Steps, StepError> {
        if actions.len() != self.envs.len() {
            return Err(StepError::Count { games: self.envs.len(), actions: actions.len() });
        }
        for (index, (env, &action)) in self.envs.iter().zip(actions).enumerate() {
            env.check(action).map_err(|cause| StepError::InBatch(index, cause.into()))?;
        }
        self.each(|index, env, steps| {
            let actor = env.seat().ok_or(StepError::Over)?;
            env.step(actions[index])?;
            if env.seat().is_some() {
                return Ok(());
            }
            steps.note_end(index, env, actor);
            env.reset(None)
        })
    }

    /// Changes each game, and fills its rows.
    fn each(
        &mut self,
        mut change: impl FnMut(usize, &mut Env, &mut Steps) -> Result<(), StepError>,
    ) -> Result<Steps, StepError> {
        let (size, features) = (self.envs.len(), self.observation_size);
        let shape = |env: &Env| (env.action_names().len(), env.game().seats().len());
        let (actions, seats) = self.envs.first().map(shape).unwrap_or_default();
        let mut steps = Steps {
            observations: vec![0; size * features],
            masks: vec![0; size * actions],
            seats: vec![0; size],
            rewards: vec![0.0; size * seats],
            points: vec![0; size * seats],
            terminated: vec![0; size],
            truncated: vec![0; size],
            final_seats: Vec::new(),
            final_observations: Vec::new(),
        };
        for (index, env) in self.envs.iter_mut().enumerate() {
            change(index, env, &mut steps)?;
            let seat = env.seat().ok_or(StepError::Over)?;
            env.observe(seat, &mut steps.observations[index * features..][..features]);
            env.legal_actions().for_each(|action| steps.masks[index * actions + action] = 1);
            steps.seats[index] = seat.index() as u8;
        }
        Ok(steps)
    }
}

impl Steps {
    fn note_cut(&mut self, index: usize, env: &Env, actor: Seat) {
        let (seat, first) = (env.seat_due().unwrap_or(actor), self.final_observations.len());
        self.truncated[index] = 1;
        self.final_seats.push(seat.index() as u8);
        self.final_observations.resize(first + env.observation_size(), 0);
        env.observe(seat, &mut self.final_observations[first..]);
    }

    fn note_end(&mut self, index: usize, env: &Env, actor: Seat) {
        let Some(outcome) = env.game().outcome() else { return self.note_cut(index, env, actor) };
        self.terminated[index] = 1;
        let first = index * env.game().seats().len();
        self.rewards[first..].iter_mut().zip(env.rewards()).for_each(|(to, from)| *to = from);
        let points = outcome.points().unwrap_or_default();
        self.points[first..].iter_mut().zip(points).for_each(|(to, from)| *to = *from);
    }
}
