//! The insides of `sackson.pettingzoo` and `sackson.batch`. Arrays cross as bytes, which NumPy
//! takes over without a copy, so the package itself needs no NumPy.

use crate::arguments::{self, count, value_error};
use crate::game::Game;
use game_core::{Rng, Seat};
use game_env::{Config, Steps};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

const MOST_MOVES: u64 = 1_000_000;
const MOST_GAMES: u64 = 65_536;

type Bytes<'py> = Bound<'py, PyByteArray>;

/// One game, in which seats take numbered actions.
#[pyclass(module = "sackson._native")]
pub(crate) struct Env {
    env: game_env::Env,
    /// The length of an observation.
    #[pyo3(get)]
    observation_size: usize,
}

#[pymethods]
impl Env {
    #[new]
    fn new(py: Python<'_>, start: &Game, max_moves: i128, view: bool) -> PyResult<Self> {
        let max_moves = count("max_moves", max_moves, 1..=MOST_MOVES)? as usize;
        let (config, rng) = (Config { max_moves, view }, Rng::new(arguments::seed(None)?));
        let env = py.detach(|| game_env::Env::new(&start.0, config, rng)).map_err(value_error)?;
        Ok(Self { observation_size: env.observation_size(), env })
    }

    #[getter]
    fn action_names(&self) -> Vec<String> {
        self.env.action_names().to_vec()
    }

    #[getter]
    fn game(&self) -> Game {
        Game(self.env.game().clone())
    }

    #[getter]
    fn seat(&self) -> Option<usize> {
        self.env.seat().map(Seat::index)
    }

    #[getter]
    fn rewards(&self) -> Vec<f32> {
        self.env.rewards().collect()
    }

    fn reset(&mut self, seed: Option<i128>) -> PyResult<()> {
        self.env.reset(given_seed(seed)?.map(Rng::new)).map_err(value_error)
    }

    fn step(&mut self, action: i64) -> PyResult<()> {
        self.env.step(action).map_err(value_error)
    }

    /// The seat's observation and its mask, which is all 0 unless it is to act.
    fn observe<'py>(&self, seat: &Bound<'py, PyAny>) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let (py, seat) = (seat.py(), arguments::seat(self.env.game(), seat)?);
        let mut observation = vec![0; self.observation_size];
        self.env.observe(seat, &mut observation);
        let mut mask = vec![0; self.env.action_names().len()];
        if self.env.seat() == Some(seat) {
            self.env.legal_actions().for_each(|action| mask[action] = 1);
        }
        Ok((PyByteArray::new(py, &observation), PyByteArray::new(py, &mask)))
    }
}

/// Copies of an `Env` that step together.
#[pyclass(module = "sackson._native")]
pub(crate) struct Batch(game_env::Batch);

#[pymethods]
impl Batch {
    #[new]
    fn new(env: &Env, size: i128) -> PyResult<Self> {
        let size = count("size", size, 1..=MOST_GAMES)? as usize;
        Ok(Self(game_env::Batch::new(&env.env, size, arguments::seed(None)?).map_err(value_error)?))
    }

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<i128>) -> PyResult<[Bytes<'py>; 7]> {
        let seed = given_seed(seed)?;
        Ok(arrays(py, &py.detach(|| self.0.reset(seed)).map_err(value_error)?))
    }

    /// `actions` are 64-bit integers.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Bytes<'py>; 7]> {
        let actions: Vec<i64> =
            actions.as_chunks().0.iter().copied().map(i64::from_ne_bytes).collect();
        Ok(arrays(py, &py.detach(|| self.0.step(&actions)).map_err(value_error)?))
    }
}

fn given_seed(seed: Option<i128>) -> PyResult<Option<u64>> {
    seed.map(|seed| arguments::seed(Some(seed))).transpose()
}

fn arrays<'py>(py: Python<'py>, steps: &Steps) -> [Bytes<'py>; 7] {
    let Steps { observations, masks, seats, rewards, points, terminated, truncated } = steps;
    let rewards: Vec<u8> = rewards.iter().flat_map(|reward| reward.to_ne_bytes()).collect();
    let points: Vec<u8> = points.iter().flat_map(|points| points.to_ne_bytes()).collect();
    [observations, masks, seats, &rewards, &points, terminated, truncated]
        .map(|bytes| PyByteArray::new(py, bytes))
}
