//! The `sackson` command.

use crate::lab::next_batch;
use pyo3::prelude::*;
use sackson::embedding::{Batches, Host};
use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;

/// Runs the launcher, and gives its exit status. A wrong call, and `--help`, end the process.
#[pyfunction]
pub(crate) fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> PyResult<u8> {
    let library: PathBuf = py.import("sackson._native")?.getattr("__file__")?.extract()?;
    let host = Host { library, play_on_cluster };
    Ok(py.detach(|| sackson::embedding::run(arguments, Some(&host))))
}

fn play_on_cluster(address: &str, plan: &str, games: Range<u64>) -> Result<Batches, String> {
    let batches = in_python(|py| {
        let arguments = (address, plan, games.start, games.end);
        Ok(py.import("sackson._workers")?.call_method1("play_on_dask", arguments)?.unbind())
    })?;
    Ok(Box::new(std::iter::from_fn(move || {
        in_python(|py| next_batch(batches.bind(py))).transpose()
    })))
}

/// An exception becomes its message, or its name if it has none.
fn in_python<T>(call: impl FnOnce(Python<'_>) -> PyResult<T>) -> Result<T, String> {
    Python::attach(|py| {
        call(py).map_err(|error| match error.value(py).to_string() {
            message if message.is_empty() => format!("{:?}", error.value(py)),
            message => message,
        })
    })
}
