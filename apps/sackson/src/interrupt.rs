//! Ending a long run in good order.

use game_search::Stop;
use signal_hook::consts::{SIGINT, SIGTERM};

/// It is raised by Ctrl-C or a request to terminate. A second signal ends the program at once.
pub(crate) fn stop_on_interrupt() -> std::io::Result<Stop> {
    let stop = Stop::new();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_conditional_default(signal, stop.flag())?;
        signal_hook::flag::register(signal, stop.flag())?;
    }
    Ok(stop)
}
