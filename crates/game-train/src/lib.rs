//! Learns a model for any registered game by self-play. It is the inside of `sackson train`, and
//! has no stable interface.

mod checkpoint;
mod error;
mod habits;
mod learner;
mod replay;
mod runner;
mod training;
mod verdict;

#[doc(hidden)]
pub use {
    checkpoint::{Progress, Stage},
    error::TrainError,
    training::{Ending, Kept, Training},
    verdict::{Tally, Verdict},
};
