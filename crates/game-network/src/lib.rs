//! A value network with one hidden layer, over features that are each on or off.
//!
//! It is an inner part of `game-search` and `game-train`, and has no stable interface. It is a
//! crate of its own so that even a debug build can optimise it fully.

mod adam;
mod network;
mod weights;

#[doc(hidden)]
pub use {
    adam::Adam,
    network::{Accumulator, Network},
    weights::Weights,
};

/// The hidden units.
const WIDTH: usize = 64;
