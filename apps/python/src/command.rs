//! The `sackson` command.

use pyo3::prelude::*;
use std::ffi::OsString;

/// Runs the launcher, and gives its exit status. A wrong call, and `--help`, end the process.
#[pyfunction]
pub(crate) fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| sackson::embedding::run(arguments))
}
