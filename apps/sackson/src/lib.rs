//! The launcher, as a library: a program that links more games gets them in every command.
//!
//! ```no_run
//! # mod my_game {}
//! use my_game as _;
//!
//! fn main() -> std::process::ExitCode {
//!     sackson::main()
//! }
//! ```

mod arguments;
mod cli;
mod commands;
mod input;
mod line_mode;
mod output;
mod report;

use clap::Parser;
use sackson_catalog as _;
use std::process::ExitCode;

/// Runs the launcher on the process's arguments, with the stock games and any others that are linked.
///
/// The status is 0 when done, 1 when the input was refused, and 2 for a wrong call.
pub fn main() -> ExitCode {
    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::complain(format_args!("{error:#}"));
            ExitCode::FAILURE
        }
    }
}
