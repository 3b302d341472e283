//! What the Python package takes from the launcher. Not part of the public interface.

pub use crate::report::{OutcomeReport, game_json, match_json, names_to_move, solution_json};

use crate::cli::Cli;
use crate::output;
use clap::Parser;
use std::ffi::OsString;

/// Runs the launcher on these arguments, of which the first is its own name, and gives its status.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    match Cli::parse_from(arguments).run() {
        Ok(()) => 0,
        Err(error) if output::is_closed_pipe(&error) => 0,
        Err(error) => {
            output::complain(format_args!("{error:#}"));
            1
        }
    }
}
