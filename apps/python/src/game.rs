//! `Game`: a position, with no history.

use crate::arguments::{self, count, seconds, value_error, viewer};
use crate::long_call::Runner;
use crate::move_texts::move_texts;
use crate::setup::Setup;
use game_core::{MoveError, Outcome, Rng, Turn, View, Viewer, quote};
use game_registry::AnyGame;
use game_search::{Bot, Settings};
use game_table::{Player, Table};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyMapping};
use pythonize::pythonize;
use sackson::embedding::{OutcomeReport, names_to_move, solution_json};
use serde_json::json;
use std::collections::BTreeMap;

type Options = BTreeMap<&'static str, String>;
type StartArguments = (&'static str, Options, String);

/// A position of a game, with its options. `sackson.start` makes one.
///
/// It knows what the game hides, and has no history, players or deals: those are a `Table`'s.
/// A seat is given by its name or its index.
#[pyclass(module = "sackson")]
pub(crate) struct Game(pub(crate) AnyGame);

/// A game at its start, or at `position`. Raises `ValueError` if anything is unknown or impossible.
#[pyfunction]
#[pyo3(signature = (name, options=None, position=None))]
pub(crate) fn start(
    name: &str,
    options: Option<&Bound<'_, PyMapping>>,
    position: Option<&str>,
) -> PyResult<Game> {
    Ok(Game(Setup::read(name, options, position)?.game))
}

#[pymethods]
impl Game {
    /// The game's name.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.info().name
    }

    /// The value of every option.
    #[getter]
    fn options(&self) -> Options {
        self.0.options().into_iter().collect()
    }

    /// The names of the seats in play.
    #[getter]
    fn seats(&self) -> Vec<&'static str> {
        self.0.seats().iter().map(|seat| seat.name).collect()
    }

    /// The whole position on one line, hidden parts included.
    #[getter]
    fn position(&self) -> String {
        self.0.position_text()
    }

    /// The seats that the game waits for, or `["chance"]`, or none at the end.
    #[getter]
    fn to_move(&self) -> Vec<&'static str> {
        names_to_move(&self.0, self.0.waiting_for())
    }

    /// How the game ended, or `None` while it goes on.
    #[getter]
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        outcome_dict(py, &self.0, self.0.outcome())
    }

    /// The legal moves of `seat`. Without one: everyone's, chance's and those out of turn too.
    #[pyo3(signature = (seat=None))]
    fn legal_moves<'py>(
        &self,
        py: Python<'py>,
        seat: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyList>> {
        move_texts(py, &self.0, seat.map(|seat| arguments::seat(&self.0, seat)).transpose()?)
    }

    /// Makes a move. An illegal one raises `ValueError` with the rule, and changes nothing.
    #[pyo3(signature = (text, /))]
    fn play(&mut self, text: &str) -> PyResult<()> {
        let mv = match self.0.read_move(text) {
            // A table also reads the forms that typing and pasting give a move.
            Err(MoveError::Unreadable(_)) => {
                Table::seating(self.0.clone(), [], 0).map_err(value_error)?.read_move(text)
            }
            read => read,
        };
        mv.and_then(|mv| self.0.play(&mv)).map_err(|error| move_error(text, error))
    }

    /// The probability of each of chance's moves. It is empty unless chance is to move.
    fn chances<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let chances = PyDict::new(py);
        if self.0.waiting_for() == Some(Turn::Chance) {
            let weighed = |mv| Ok((self.0.move_text(&mv)?, f64::from(self.0.weight(&mv)?)));
            let moves = self.0.legal_moves().into_iter();
            let moves = moves.filter(|mv| self.0.actor(mv).is_ok_and(|it| it.seat().is_none()));
            let weights: Result<Vec<_>, MoveError> = moves.map(weighed).collect();
            let weights = weights.map_err(value_error)?;
            let total: f64 = weights.iter().map(|(_, weight)| weight).sum();
            weights.iter().try_for_each(|(text, weight)| chances.set_item(text, weight / total))?;
        }
        Ok(chances)
    }

    /// A random move of the first seat awaited, or of chance by its probabilities.
    #[pyo3(signature = (*, seed=None))]
    fn random_move(&self, seed: Option<i128>) -> PyResult<String> {
        let mv = self.0.random_next(&mut Rng::new(arguments::seed(seed)?));
        mv.ok_or(MoveError::GameOver).and_then(|mv| self.0.move_text(&mv)).map_err(value_error)
    }

    /// What `seat`, or else a spectator, sees: a view as the web interface has it.
    #[pyo3(signature = (seat=None))]
    fn view<'py>(
        &self,
        py: Python<'py>,
        seat: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.0.view(viewer(&self.0, seat)?))?)
    }

    /// What `seat`, or else a spectator, sees, drawn as text.
    #[pyo3(signature = (seat=None))]
    fn text(&self, seat: Option<&Bound<'_, PyAny>>) -> PyResult<String> {
        Ok(self.0.view(viewer(&self.0, seat)?).to_string())
    }

    /// What `seat`, or else a spectator, sees, drawn as SVG.
    #[pyo3(signature = (seat=None))]
    fn svg(slf: &Bound<'_, Self>, seat: Option<&Bound<'_, PyAny>>) -> PyResult<String> {
        let game = Self::position_of(slf);
        draw_svg(slf.py(), &game.view(viewer(&game, seat)?))
    }

    /// A copy in which all that `seat` cannot see is a random guess that fits what it can.
    #[pyo3(signature = (seat, *, seed=None))]
    fn guess(&self, seat: &Bound<'_, PyAny>, seed: Option<i128>) -> PyResult<Self> {
        let mut game = self.0.clone();
        game.resample(viewer(&self.0, Some(seat))?, &mut Rng::new(arguments::seed(seed)?));
        Ok(Self(game))
    }

    /// A bot's move for `seat`, or else for the first seat awaited, from what that seat can see.
    #[pyo3(signature = (player="bot", *, seat=None, seed=None))]
    fn best<'py>(
        slf: &Bound<'py, Self>,
        player: &str,
        seat: Option<&Bound<'py, PyAny>>,
        seed: Option<i128>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let game = Self::position_of(slf);
        let Player::Computer(settings) = player.parse().map_err(value_error)? else {
            return Err(value_error("best takes a bot; seat any other player at a Table"));
        };
        let turn = game.waiting_for().ok_or_else(|| value_error(MoveError::GameOver))?;
        let first = turn.first().seat();
        let first = first.ok_or_else(|| value_error("chance is to move; see random_move()"))?;
        let seat = seat.map_or(Ok(first), |seat| arguments::seat(&game, seat))?;
        let (name, mut rng) = (game.seat_name(seat), Rng::new(arguments::seed(seed)?));
        let choice = Runner::new().run(slf.py(), |stop| {
            let bot = Bot::new(settings.clone());
            bot.check_model(&game).map(|()| bot.choose(&game, seat, &mut rng, stop))
        })?;
        let choice = choice
            .map_err(|cause| value_error(format_args!("the model cannot be used: {cause}")))?
            .ok_or_else(|| value_error(format_args!("the game does not wait for {name}")))?;
        let text = game.move_text(&choice.mv).map_err(value_error)?;
        let best = json!({
            "move": text,
            "seat": name,
            "player": Bot::new(settings).true_settings(&game).to_string(),
            "value": choice.value,
            "nodes": choice.nodes,
        });
        Ok(pythonize(slf.py(), &best)?)
    }

    /// Proves a win, a loss or a draw for the seat to move, if it can in `time` seconds.
    ///
    /// `depth` is in plies, and `memory` in MiB.
    #[pyo3(signature = (*, time=10.0, depth=None, threads=None, memory=None))]
    fn solve<'py>(
        slf: &Bound<'py, Self>,
        time: f64,
        depth: Option<i128>,
        threads: Option<i128>,
        memory: Option<i128>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let game = Self::position_of(slf);
        let mut settings = Settings::default().with_time(seconds("time", time)?);
        if let Some(depth) = depth {
            settings = settings.with_depth(count("depth", depth, 1..=400)? as u32);
        }
        if let Some(threads) = threads {
            settings = settings.with_threads(count("threads", threads, 1..=256)? as usize);
        }
        if let Some(memory) = memory {
            settings = settings.with_memory(count("memory", memory, 1..=65_536)? as usize);
        }
        let solution =
            Runner::new().run(slf.py(), |stop| game_search::solve(&game, &settings, stop))?;
        let report = solution_json(&game, &solution.map_err(value_error)?).map_err(value_error)?;
        Ok(pythonize(slf.py(), &report)?)
    }

    /// A position that changes apart from this one.
    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    fn __copy__(&self) -> Self {
        self.copy()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.copy()
    }

    /// A pickle holds only text and the name `sackson.start`, so later releases can open it.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, StartArguments)> {
        let start = py.import("sackson")?.getattr("start")?;
        Ok((start, (self.name(), self.options(), self.position())))
    }

    fn __eq__(&self, other: &Self) -> bool {
        let key = |game: &Self| (game.name(), game.0.options(), game.position());
        key(self) == key(other)
    }

    fn __str__(&self) -> String {
        self.0.view(Viewer::Spectator).to_string()
    }

    fn __repr__(&self) -> String {
        format!("<sackson.Game {:?}>", self.0)
    }

    fn _repr_svg_(slf: &Bound<'_, Self>) -> PyResult<String> {
        Self::svg(slf, None)
    }
}

impl Game {
    /// A copy to work on without the GIL, which leaves the object free for other threads.
    fn position_of(slf: &Bound<'_, Self>) -> AnyGame {
        slf.borrow().0.clone()
    }
}

pub(crate) fn outcome_dict<'py>(
    py: Python<'py>,
    game: &AnyGame,
    outcome: Option<Outcome>,
) -> PyResult<Option<Bound<'py, PyAny>>> {
    Ok(outcome.map(|outcome| pythonize(py, &OutcomeReport::new(game, outcome))).transpose()?)
}

pub(crate) fn move_error(text: &str, error: MoveError) -> PyErr {
    match error {
        MoveError::Illegal(rule) => value_error(format_args!("{} is illegal: {rule}", quote(text))),
        other => value_error(other),
    }
}

pub(crate) fn draw_svg(py: Python<'_>, view: &View) -> PyResult<String> {
    py.detach(|| game_web::svg(view)).map_err(PyRuntimeError::new_err)
}
