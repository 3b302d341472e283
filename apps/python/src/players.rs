//! Players as Python gives them: the launcher's texts, or objects.

use crate::arguments::value_error;
use crate::long_call::Caller;
use crate::turn::{Turn, request_of};
use game_player::{Agent, AgentError};
use game_session::Request;
use game_table::Player;
use game_table::extension::Process;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use std::sync::{Arc, Mutex, PoisonError};

/// A player as Python gave it.
#[derive(Clone)]
pub(crate) struct Source {
    given: Arc<Py<PyAny>>,
    /// The last object that was made, if it is a class.
    made: Arc<Mutex<Option<Arc<Py<PyAny>>>>>,
}

impl Source {
    /// What to seat in a copy of the table. An object that was made for this game is not shared.
    pub(crate) fn as_it_stands<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        let made = self.made.lock().unwrap_or_else(PoisonError::into_inner).clone();
        match made {
            Some(object) => py.import("copy")?.call_method1("deepcopy", (object.bind(py),)),
            None => Ok(self.given.bind(py).clone()),
        }
    }
}

/// The file descriptors that a new fork must let go of.
#[pyfunction]
pub(crate) fn inherited_inputs() -> Vec<i32> {
    Process::inherited_inputs()
}

/// A text such as `bot:hard`, or an agent: a function, an object with `decide`, or a class of such.
pub(crate) fn read_player(given: &Bound<'_, PyAny>, caller: &Caller) -> PyResult<Player> {
    read_with_source(given, caller).map(|(player, _)| player)
}

pub(crate) fn read_with_source(
    given: &Bound<'_, PyAny>,
    caller: &Caller,
) -> PyResult<(Player, Source)> {
    let source = Source { given: Arc::new(given.clone().unbind()), made: Arc::default() };
    if let Ok(text) = given.extract::<&str>() {
        return Ok((game_player::read_player(text).map_err(value_error)?, source));
    }
    let is_class = given.is_instance_of::<PyType>();
    if !given.hasattr("decide")? && (is_class || !given.is_callable()) {
        return Err(PyTypeError::new_err(format!(
            "a player is a text such as 'bot', a function, or an object or class with a method `decide`, not {given:?}"
        )));
    }
    let (name, caller, shared) = (name_of(given)?, caller.clone(), source.clone());
    Ok((game_player::agent(&name, move || PythonAgent::start(shared.clone(), &caller)), source))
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
    fn start(source: Source, caller: &Caller) -> Self {
        let started = caller.call(move |py| {
            let mut object = source.given;
            if object.bind(py).is_instance_of::<PyType>() {
                object = Arc::new(object.call0(py)?);
                // The one before it is dropped after the lock, since that can run Python code.
                let _earlier = source
                    .made
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .replace(object.clone());
            }
            let flag = object.bind(py).getattr_opt("out_of_turn")?;
            Ok((object, flag.map_or(Ok(false), |flag| flag.is_truthy())?))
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
                let (object, turn) = (object.bind(py), Bound::new(py, Turn::new(copy))?);
                let decide = object.getattr_opt("decide")?.unwrap_or_else(|| object.clone());
                let decision = decide.call1((&turn,))?;
                let turn = turn.try_borrow()?.turn.clone();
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
                Some(finish) => finish.call1((Turn::new(end),)).map(drop),
                None => Ok(()),
            });
        }
    }
}
