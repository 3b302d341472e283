//! Any registered game as an environment for reinforcement learning: numbered actions with masks,
//! observations of a fixed size, and one seat to act at a time.
//!
//! It is the inside of the Python package's environments, and has no stable interface.

mod actions;
mod batch;
mod board;
mod env;
mod error;
mod observation;
mod turns;

#[doc(hidden)]
pub use {
    batch::{Batch, Steps},
    env::{Config, Env, Past},
    error::StepError,
};
