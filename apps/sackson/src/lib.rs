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
#[doc(hidden)]
pub mod embedding;
mod input;
mod interrupt;
mod line_mode;
mod output;
mod report;

use sackson_catalog as _;
use std::process::ExitCode;

/// Runs the launcher on the process's arguments, with the stock games and any others that are linked.
///
/// The status is 0 when done, 1 when the input was refused, and 2 for a wrong call.
pub fn main() -> ExitCode {
    ExitCode::from(embedding::run(std::env::args_os(), None))
}
