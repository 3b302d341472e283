//! Reading the arguments that many functions share.

use game_core::{Seat, Seats, Viewer, quote};
use game_registry::AnyGame;
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

const LONGEST_TIME: f64 = 24.0 * 60.0 * 60.0;

pub(crate) fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A seat in play, by its name or its index.
pub(crate) fn seat(game: &AnyGame, given: &Bound<'_, PyAny>) -> PyResult<Seat> {
    let seats = Seats::first_n(game.seats().len());
    let found = match (given.extract::<&str>(), given.extract::<i128>()) {
        (Ok(name), _) => game.info().parse_seat(name.trim()).ok(),
        (_, Ok(index)) => seats.iter().find(|seat| seat.index() as i128 == index),
        _ => return Err(PyTypeError::new_err("a seat is given by its name or its index")),
    };
    found.filter(|&seat| seats.contains(seat)).ok_or_else(|| {
        let (given, names) = (quote(&given.to_string()), game.info().seat_names(seats));
        value_error(format_args!("there is no seat {given}; the seats are {names}"))
    })
}

/// A seat, or without one a spectator.
pub(crate) fn viewer(game: &AnyGame, given: Option<&Bound<'_, PyAny>>) -> PyResult<Viewer> {
    given.map_or(Ok(Viewer::Spectator), |given| seat(game, given).map(Viewer::Seat))
}

/// The seed given, or else a fresh one.
pub(crate) fn seed(given: Option<i128>) -> PyResult<u64> {
    given.map_or_else(|| Ok(game_table::fresh_seed()), |seed| count("seed", seed, 0..=u64::MAX))
}

/// A whole number within its limits.
pub(crate) fn count(name: &str, given: i128, limits: RangeInclusive<u64>) -> PyResult<u64> {
    u64::try_from(given).ok().filter(|count| limits.contains(count)).ok_or_else(|| {
        let (least, most) = limits.into_inner();
        value_error(format_args!("{name} cannot be {given}; it takes {least} to {most}"))
    })
}

pub(crate) fn seconds(name: &str, given: f64) -> PyResult<Duration> {
    if given > 0.0 && given <= LONGEST_TIME {
        Ok(Duration::from_secs_f64(given))
    } else {
        Err(value_error(format_args!("{name} cannot be {given}; it takes seconds, up to a day")))
    }
}

/// Reports something doubtful, as a `UserWarning` at the caller's line. `depth` counts the
/// package's own Python frames above this one.
pub(crate) fn warn(py: Python<'_>, words: &str, depth: u32) -> PyResult<()> {
    py.import("warnings")?.call_method1("warn", (words, py.None(), depth + 1)).map(drop)
}
