//! `Turn`: what an agent is given.

use crate::arguments::value_error;
use crate::game::Game;
use game_core::Rng;
use game_player::{PortableTurn, answer_json, state_json};
use game_session::Request;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use pythonize::pythonize;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// What an agent knows when it is asked for a decision. It holds nothing that the game hides from the seat.
#[pyclass(module = "sackson")]
#[derive(Clone)]
pub(crate) struct Turn {
    pub(crate) turn: game_player::Turn,
    /// In one that was unpickled, which has less of a table to work it out from.
    told: Option<Told>,
}

/// What the agent was told.
#[derive(Clone, Serialize, Deserialize)]
struct Told {
    state: Value,
    refusal: Option<String>,
    has_history: bool,
}

impl Turn {
    pub(crate) fn new(turn: game_player::Turn) -> Self {
        Self { turn, told: None }
    }

    fn answer(&mut self, mut message: Value) -> PyResult<Value> {
        let Some(told) = &self.told else { return Ok(answer_json(&mut self.turn, &message)) };
        if message["type"] == "position" && !told.has_history {
            return Err(value_error(
                "a pickled turn has no earlier positions of a game with secrets",
            ));
        }
        // Its table may count plies from the position in which it was pickled.
        if message["ply"] == told.state["ply"] {
            message["ply"] = self.turn.state().ply.into();
        }
        let mut answer = answer_json(&mut self.turn, &message);
        if let Some(ply) = answer.get_mut("ply") {
            ply.clone_from(&told.state["ply"]);
        }
        Ok(answer)
    }
}

#[pymethods]
impl Turn {
    /// The name of the agent's seat.
    #[getter]
    fn seat(&self) -> &'static str {
        self.turn.state().view.seats[self.turn.seat().index()].name
    }

    /// Whether the game waits for the seat's move.
    #[getter]
    fn awaited(&self) -> bool {
        self.turn.is_awaited()
    }

    /// The `state` message that a program gets: the view, the deals, the story since the last turn.
    #[getter]
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(match &self.told {
            Some(told) => pythonize(py, &told.state)?,
            None => pythonize(py, &state_json(&self.turn))?,
        })
    }

    /// A seed for this decision. An agent that takes all its randomness from it repeats its games.
    #[getter]
    fn seed(&self) -> u64 {
        self.turn.seed()
    }

    /// The seed of this seat in this game, which is the same in all its turns.
    #[getter]
    fn seat_seed(&self) -> u64 {
        self.turn.seat_seed()
    }

    /// Why the last decision was refused, if the agent is being asked again.
    #[getter]
    fn refusal(&self) -> Option<&str> {
        let told = self.told.as_ref().and_then(|told| told.refusal.as_deref());
        told.or(self.turn.refusal().map(|refusal| refusal.message.as_str()))
    }

    /// The game's rules page in Markdown, and then the options that it is played with.
    fn rules(&self) -> String {
        self.turn.rules()
    }

    /// The seat's legal moves, in or out of turn.
    fn legal_moves(&self) -> Vec<String> {
        self.turn.legal_moves()
    }

    /// A position to search in: all that the seat cannot see is a random guess that fits what it can.
    #[pyo3(signature = (*, seed=None))]
    fn guess(&self, seed: Option<i128>) -> PyResult<Game> {
        let seed = crate::arguments::seed(seed.or(Some(self.turn.seed().into())))?;
        Ok(Game(self.turn.guess(&mut Rng::new(seed))))
    }

    /// Says something to everyone. Raises `ValueError` if it is empty, too long, or one too many.
    #[pyo3(signature = (text, /))]
    fn say(&mut self, text: &str) -> PyResult<()> {
        self.turn.say(text).map_err(value_error)
    }

    /// The answer to a program's question, such as `{"type": "preview", "text": "Kp/Vp"}`.
    #[pyo3(signature = (request, /))]
    fn ask<'py>(&mut self, request: &Bound<'py, PyDict>) -> PyResult<Bound<'py, PyAny>> {
        let message = message_of(request, &self.turn)?;
        Ok(pythonize(request.py(), &self.answer(message)?)?)
    }

    fn __copy__(&self) -> Self {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Self {
        self.clone()
    }

    /// A pickle holds no secret either.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let portable = PortableTurn::of(&self.turn).map_err(value_error)?;
        let told = self.told.clone().unwrap_or_else(|| Told {
            state: json!(state_json(&self.turn)),
            refusal: self.refusal().map(str::to_owned),
            has_history: portable.has_history,
        });
        Ok((py.get_type::<Self>().getattr("_unpickle")?, (json!([portable, told]).to_string(),)))
    }

    #[staticmethod]
    fn _unpickle(text: &str) -> PyResult<Self> {
        let (portable, told): (PortableTurn, _) =
            serde_json::from_str(text).map_err(value_error)?;
        Ok(Self { turn: portable.open().map_err(value_error)?, told })
    }

    fn __str__(&self) -> String {
        self.turn.view_text()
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
