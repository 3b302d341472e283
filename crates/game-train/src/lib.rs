//! Learns a model for any registered game by self-play. It is the inside of `sackson train`, and
//! has no stable interface.

mod checkpoint;
mod contest;
mod error;
mod habits;
mod learner;
mod replay;
mod runner;
mod training;

#[doc(hidden)]
pub use {
    checkpoint::{Progress, Stage},
    contest::{Tally, Verdict},
    error::TrainError,
    training::{Ending, Kept, Training},
};
