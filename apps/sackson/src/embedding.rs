//! What the Python package takes from the launcher. Not part of the public interface.

pub use crate::report::{OutcomeReport, game_json, match_json, names_to_move, solution_json};

use crate::cli::Cli;
use crate::output;
use clap::Parser;
use std::ffi::OsString;
use std::ops::Range;
use std::path::PathBuf;

/// What the workers played, in order, or why they cannot go on.
pub type Batches = Box<dyn Iterator<Item = Result<String, String>>>;

/// What the Python package adds to the launcher.
pub struct Host {
    /// The file that holds the launcher's code.
    pub library: PathBuf,
    /// Has the cluster at an address play these games of a [plan](game_lab::remote).
    pub play_on_cluster: fn(&str, &str, Range<u64>) -> Result<Batches, String>,
}

/// Runs the launcher on these arguments, of which the first is its own name, and gives its status.
pub fn run(arguments: impl IntoIterator<Item = OsString>, host: Option<&Host>) -> u8 {
    match Cli::parse_from(arguments).run(host) {
        Ok(()) => 0,
        Err(error) if output::is_closed_pipe(&error) => 0,
        Err(error) => {
            output::complain(format_args!("{error:#}"));
            1
        }
    }
}
