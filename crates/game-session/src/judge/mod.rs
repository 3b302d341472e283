//! What the bot and the solver make of positions and moves. Each search has one thread, so that a
//! server can run it beside its bots.

mod appraisal;
mod effort;
mod escape;
mod forced;
mod inquiry;
mod lines;
mod review;
mod summary;
mod threats;
mod turning;
mod verdict;

pub(crate) use effort::Effort;
pub(crate) use forced::{Forced, in_moves, texts};
pub use lines::BestLine;
pub(crate) use lines::best_lines;
pub use review::review;
pub(crate) use review::{Judged, ReviewStep, Reviewer};
pub use summary::Summary;
pub(crate) use threats::Threat;
pub use threats::ThreatSearch;
pub use verdict::{ForcedKind, ForcedLine, MoveVerdict, ReviewedMove};
