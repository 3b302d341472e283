//! From a game's name, options and position, as Python gives them, to a checked start.

use crate::arguments::value_error;
use game_registry::{AnyGame, GameKind};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyMapping, PyString};

/// A game with options and a position that it has accepted.
pub(crate) struct Setup {
    pub(crate) kind: &'static GameKind,
    /// The options that were given, as names and values.
    pub(crate) options: Vec<(String, String)>,
    pub(crate) game: AnyGame,
}

impl Setup {
    pub(crate) fn read(
        name: &str,
        options: Option<&Bound<'_, PyMapping>>,
        position: Option<&str>,
    ) -> PyResult<Self> {
        let kind = game_registry::find(name).map_err(value_error)?;
        let items: Vec<(String, Bound<'_, PyAny>)> =
            options.map(|options| options.items()?.extract()).transpose()?.unwrap_or_default();
        let as_text = |(name, value)| Ok((name, option_text(&value)?));
        let options = items.into_iter().map(as_text).collect::<PyResult<Vec<_>>>()?;
        let game = kind.set_up(&options, position).map_err(value_error)?;
        Ok(Self { kind, options, game })
    }
}

/// An option's value as `--set` takes it.
pub(crate) fn option_text(value: &Bound<'_, PyAny>) -> PyResult<String> {
    if let Ok(flag) = value.cast::<PyBool>() {
        Ok(if flag.is_true() { "yes" } else { "no" }.to_owned())
    } else if value.is_instance_of::<PyString>() {
        value.extract()
    } else {
        value.extract::<i128>().map(|number| number.to_string()).map_err(|_| {
            PyTypeError::new_err(format!("an option takes a str, an int or a bool, not {value:?}"))
        })
    }
}
