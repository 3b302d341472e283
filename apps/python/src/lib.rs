//! `sackson._native`, the compiled part of the Python package. Its comments are the docstrings,
//! and its types for Python are in `python/sackson/_native.pyi`.

mod arguments;
mod catalog;
mod command;
mod game;
mod long_call;
mod move_texts;
mod setup;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        catalog::{games, info, rules},
        command::run_command,
        game::{Game, start},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
