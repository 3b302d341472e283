//! Players as Python gives them: the launcher's texts, or objects.

use crate::arguments::value_error;
use crate::long_call::Caller;
use crate::turn::{Turn, request_of};
use game_player::{Agent, AgentError};
use game_session::Request;
use game_table::Player;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use std::sync::Arc;

/// A text such as `bot:hard`, or an agent: a function, an object with `decide`, or a class of such.
pub(crate) fn read_player(given: &Bound<'_, PyAny>, caller: &Caller) -> PyResult<Player> {
    if let Ok(text) = given.extract::<&str>() {
        return game_player::read_player(text).map_err(value_error);
    }
    let is_class = given.is_instance_of::<PyType>();
    if !given.hasattr("decide")? && (is_class || !given.is_callable()) {
        return Err(PyTypeError::new_err(format!(
            "a player is a text such as 'bot', a function, or an object or class with a method `decide`, not {given:?}"
        )));
    }
    let (name, caller) = (name_of(given)?, caller.clone());
    let source = Arc::new(given.clone().unbind());
    Ok(game_player::agent(&name, move || PythonAgent::start(Arc::clone(&source), &caller)))
}

/// A list of players. A lone text is a sequence too, but of letters.
pub(crate) fn player_list<'py>(given: &Bound<'py, PyAny>) -> PyResult<Vec<Bound<'py, PyAny>>> {
    given
        .extract()
        .map_err(|_| PyTypeError::new_err(format!("players takes a list, not {given:?}")))
}

/// The players of a match or a study.
pub(crate) fn read_players(given: &[Bound<'_, PyAny>], caller: &Caller) -> PyResult<Vec<Player>> {
    given.iter().map(|player| read_player(player, caller)).collect()
}

/// Whether any is an agent. Those share one thread, and perhaps one object, so their games are
/// best played one at a time.
pub(crate) fn has_agents(given: &[Bound<'_, PyAny>]) -> bool {
    given.iter().any(|player| !player.is_instance_of::<PyString>())
}

fn name_of(given: &Bound<'_, PyAny>) -> PyResult<String> {
    let named = |attribute| given.getattr(attribute).and_then(|name| name.extract()).ok();
    named("name")
        .or_else(|| named("__name__"))
        .map_or_else(|| Ok(given.get_type().name()?.to_string()), Ok)
}

/// An agent's object in one game.
struct PythonAgent {
    /// `None` if its class raised an exception, which ends the run.
    object: Option<Arc<Py<PyAny>>>,
    out_of_turn: bool,
    caller: Caller,
}

impl PythonAgent {
    /// A class gives a new object. Any other agent is itself in every game.
    fn start(source: Arc<Py<PyAny>>, caller: &Caller) -> Self {
        let started = caller.call(move |py| {
            let source = source.bind(py);
            let object =
                if source.is_instance_of::<PyType>() { source.call0()? } else { source.clone() };
            let flag = object.getattr_opt("out_of_turn")?;
            Ok((Arc::new(object.unbind()), flag.map_or(Ok(false), |flag| flag.is_truthy())?))
        });
        let (object, out_of_turn) = started.unzip();
        Self { object, out_of_turn: out_of_turn == Some(true), caller: caller.clone() }
    }
}

impl Agent for PythonAgent {
    fn decide(&mut self, turn: &mut game_player::Turn) -> Result<Request, AgentError> {
        let (object, copy) = (self.object.clone(), turn.clone());
        let decided = object.and_then(|object| {
            self.caller.call(move |py| {
                let (object, turn) = (object.bind(py), Bound::new(py, Turn(copy))?);
                let decide = object.getattr_opt("decide")?.unwrap_or_else(|| object.clone());
                let decision = decide.call1((&turn,))?;
                let turn = turn.try_borrow()?.0.clone();
                Ok((request_of(&decision, &turn)?, turn))
            })
        });
        let (request, after) = decided.ok_or("it raised an exception")?;
        // What it said is in its copy.
        *turn = after;
        Ok(request)
    }

    fn acts_out_of_turn(&self) -> bool {
        self.out_of_turn
    }

    fn finish(&mut self, end: &game_player::Turn) {
        if let (Some(object), end) = (self.object.clone(), end.clone()) {
            self.caller.call(move |py| match object.bind(py).getattr_opt("finish")? {
                Some(finish) => finish.call1((Turn(end),)).map(drop),
                None => Ok(()),
            });
        }
    }
}
