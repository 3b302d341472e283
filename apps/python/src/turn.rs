//! `Turn`: what an agent is given.

use crate::arguments::value_error;
use crate::game::Game;
use game_core::Rng;
use game_player::{answer_json, state_json};
use game_session::Request;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use pythonize::pythonize;
use serde_json::Value;

/// What an agent knows when it is asked for a decision. It holds nothing that the game hides from the seat.
#[pyclass(module = "sackson")]
pub(crate) struct Turn(pub(crate) game_player::Turn);

#[pymethods]
impl Turn {
    /// The name of the agent's seat.
    #[getter]
    fn seat(&self) -> &'static str {
        self.0.state().view.seats[self.0.seat().index()].name
    }

    /// Whether the game waits for the seat's move.
    #[getter]
    fn awaited(&self) -> bool {
        self.0.is_awaited()
    }

    /// The `state` message that a program gets: the view, the deals, the story since the last turn.
    #[getter]
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &state_json(&self.0))?)
    }

    /// A seed for this decision. An agent that takes all its randomness from it repeats its games.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// Why the last decision was refused, if the agent is being asked again.
    #[getter]
    fn refusal(&self) -> Option<&str> {
        self.0.refusal().map(|refusal| refusal.message.as_str())
    }

    /// The seat's legal moves, in or out of turn.
    fn legal_moves(&self) -> Vec<String> {
        self.0.legal_moves()
    }

    /// A position to search in: all that the seat cannot see is a random guess that fits what it can.
    #[pyo3(signature = (*, seed=None))]
    fn guess(&self, seed: Option<i128>) -> PyResult<Game> {
        let seed = crate::arguments::seed(seed.or(Some(self.0.seed().into())))?;
        Ok(Game(self.0.guess(&mut Rng::new(seed))))
    }

    /// Says something to everyone. Raises `ValueError` if it is empty, too long, or one too many.
    #[pyo3(signature = (text, /))]
    fn say(&mut self, text: &str) -> PyResult<()> {
        self.0.say(text).map_err(value_error)
    }

    /// The answer to a program's question, such as `{"type": "preview", "text": "Kp/Vp"}`.
    #[pyo3(signature = (request, /))]
    fn ask<'py>(&mut self, request: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
        let message = message_of(request, &self.0)?;
        Ok(pythonize(request.py(), &answer_json(&mut self.0, &message))?)
    }

    fn __str__(&self) -> String {
        self.0.state().view.to_string()
    }
}

/// What an agent returned: a move's text, a request, or `None` to go on.
pub(crate) fn request_of(
    decision: &Bound<'_, PyAny>,
    turn: &game_player::Turn,
) -> PyResult<Request> {
    if decision.is_none() {
        Ok(Request::GoOn { until_needed: false })
    } else if let Ok(text) = decision.extract::<&str>() {
        Ok(Request::typed_move(turn.state().ply, text))
    } else if let Ok(request) = decision.cast::<PyDict>() {
        serde_json::from_value(message_of(request, turn)?)
            .map_err(|cause| value_error(format_args!("the decision is malformed: {cause}")))
    } else {
        let takes = "a decision is a move's text, a request as a dict, or None";
        Err(PyTypeError::new_err(format!("{takes}, not {decision:?}")))
    }
}

/// A request as JSON, with the `ply` filled in.
fn message_of(request: &Bound<'_, PyDict>, turn: &game_player::Turn) -> PyResult<Value> {
    // Python's own writer refuses a dict that holds itself, where pythonize would never return.
    let text = request.py().import("json")?.call_method1("dumps", (request,))?;
    let mut message: serde_json::Map<_, _> =
        serde_json::from_str(text.extract()?).map_err(value_error)?;
    message.entry("ply").or_insert(turn.state().ply.into());
    Ok(message.into())
}
