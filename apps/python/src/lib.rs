//! `sackson._native`, the compiled part of the Python package. Its comments are the docstrings,
//! and its types for Python are in `python/sackson/_native.pyi`.

mod arguments;
mod catalog;
mod command;
mod contest;
mod env;
mod game;
mod lab;
mod long_call;
mod move_texts;
mod players;
mod seating;
mod setup;
mod table;
mod turn;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        catalog::{games, info, rules},
        command::run_command,
        contest::run_match,
        env::{Batch, Env},
        game::{Game, start},
        lab::{play_batch, run_study},
        players::inherited_inputs,
        table::{Table, load},
        turn::Turn,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
