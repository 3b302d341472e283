//! What the bot and the solver make of positions and moves. Each search is short and has one
//! thread, so that a server can run it among its bots.

mod appraisal;
mod lines;
mod review;
mod threats;
mod verdict;
mod written;

pub(crate) use appraisal::{Forced, in_moves, texts};
pub use lines::BestLine;
pub(crate) use lines::best_lines;
pub use review::review;
pub(crate) use review::{Judged, ReviewStep, Reviewer};
pub(crate) use threats::Threat;
pub use threats::ThreatSearch;
pub use verdict::{ForcedKind, ForcedLine, MoveVerdict, ReviewedMove};
pub(crate) use written::{WrittenForced, WrittenJudgement, WrittenStep};
