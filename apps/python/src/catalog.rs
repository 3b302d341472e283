//! The games, and what can be said of one before it starts.

use crate::setup::Setup;
use pyo3::prelude::*;
use pythonize::pythonize;

/// The names of all games, in alphabetical order.
#[pyfunction]
pub(crate) fn games() -> Vec<&'static str> {
    game_registry::games().iter().map(|kind| kind.info().name).collect()
}

/// A game's title, inventors, seats and options, as `sackson list --json` gives them.
#[pyfunction]
pub(crate) fn info<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    Ok(pythonize(py, &sackson::embedding::game_json(Setup::read(name, None, None)?.kind))?)
}

/// A game's rules page, in Markdown. It explains the notation and the options too.
#[pyfunction]
pub(crate) fn rules(name: &str) -> PyResult<&'static str> {
    Ok(Setup::read(name, None, None)?.game.info().rules)
}
