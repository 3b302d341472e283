//! The insides of `sackson.pettingzoo` and `sackson.batch`. Arrays cross as bytes, which NumPy
//! takes over without a copy, so the package itself needs no NumPy.

use crate::arguments::{self, count, value_error};
use crate::game::Game;
use game_core::{Rng, Seat};
use game_env::{Config, Past, Steps};
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyType};

const MOST_MOVES: u64 = 1_000_000;
const MOST_GAMES: u64 = 65_536;

type Bytes<'py> = Bound<'py, PyByteArray>;
/// What `Env` is made from.
type Arguments = (Game, usize, Option<bool>);
/// A game's past, and the position that it must lead to.
type State = (u64, Vec<u32>, String);

/// One game, in which seats take numbered actions.
#[pyclass(module = "sackson._native")]
#[derive(Clone)]
pub(crate) struct Env {
    env: game_env::Env,
    /// The length of an observation.
    #[pyo3(get)]
    observation_size: usize,
}

#[pymethods]
impl Env {
    #[new]
    fn new(
        py: Python<'_>,
        start: &Game,
        max_moves: Option<i128>,
        view: Option<bool>,
    ) -> PyResult<Self> {
        let mut config = Config::usual(&start.0);
        if let Some(most) = max_moves {
            config.max_moves = count("max_moves", most, 1..=MOST_MOVES)? as usize;
        }
        if let Some(view) = view {
            (config.view, config.board) = (view, false);
        }
        let rng = Rng::new(arguments::seed(None)?);
        let env = py.detach(|| game_env::Env::new(&start.0, config, rng)).map_err(value_error)?;
        Ok(Self::of(env))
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

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, Arguments, State) {
        let Config { max_moves, view, board } = self.env.config();
        // Only the default has the board.
        let view = (!board).then_some(view);
        (py.get_type::<Self>(), (Game(self.env.start().clone()), max_moves, view), state(&self.env))
    }

    #[pyo3(signature = (state, /))]
    fn __setstate__(&mut self, py: Python<'_>, state: State) -> PyResult<()> {
        py.detach(|| restore(&mut self.env, state))
    }
}

impl Env {
    fn of(env: game_env::Env) -> Self {
        Self { observation_size: env.observation_size(), env }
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

    fn reset<'py>(&mut self, py: Python<'py>, seed: Option<i128>) -> PyResult<[Bytes<'py>; 9]> {
        let seed = given_seed(seed)?;
        Ok(arrays(py, &py.detach(|| self.0.reset(seed)).map_err(value_error)?))
    }

    /// `actions` are 64-bit integers.
    fn step<'py>(&mut self, py: Python<'py>, actions: &[u8]) -> PyResult<[Bytes<'py>; 9]> {
        let actions: Vec<i64> =
            actions.as_chunks().0.iter().copied().map(i64::from_ne_bytes).collect();
        Ok(arrays(py, &py.detach(|| self.0.step(&actions)).map_err(value_error)?))
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        Self(self.0.clone())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (Env, usize), Vec<State>) {
        let envs = self.0.envs();
        let arguments = (Env::of(envs[0].clone()), envs.len());
        (py.get_type::<Self>(), arguments, envs.iter().map(state).collect())
    }

    #[pyo3(signature = (states, /))]
    fn __setstate__(&mut self, py: Python<'_>, states: Vec<State>) -> PyResult<()> {
        let mut games = self.0.envs_mut().iter_mut().zip(states);
        py.detach(|| games.try_for_each(|(env, state)| restore(env, state)))
    }
}

fn state(env: &game_env::Env) -> State {
    let Past { seed, actions } = env.past().clone();
    (seed, actions, env.game().position_text())
}

fn restore(env: &mut game_env::Env, (seed, actions, position): State) -> PyResult<()> {
    if env.replay(&Past { seed, actions }).is_ok() && env.game().position_text() == position {
        return Ok(());
    }
    Err(value_error("this game was pickled by a release in which it went otherwise"))
}

fn given_seed(seed: Option<i128>) -> PyResult<Option<u64>> {
    seed.map(|seed| arguments::seed(Some(seed))).transpose()
}

fn arrays<'py>(py: Python<'py>, steps: &Steps) -> [Bytes<'py>; 9] {
    let Steps { observations, masks, seats, rewards, points, terminated, truncated, .. } = steps;
    let Steps { final_observations, final_seats, .. } = steps;
    let rewards: Vec<u8> = rewards.iter().flat_map(|reward| reward.to_ne_bytes()).collect();
    let points: Vec<u8> = points.iter().flat_map(|points| points.to_ne_bytes()).collect();
    [
        observations,
        masks,
        seats,
        &rewards,
        &points,
        terminated,
        truncated,
        final_observations,
        final_seats,
    ]
    .map(|bytes| PyByteArray::new(py, bytes))
}
