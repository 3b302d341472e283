//! One module for each command, or group of like commands.

pub(crate) mod bench;
pub(crate) mod best;
pub(crate) mod contest;
pub(crate) mod engine;
pub(crate) mod full_screen;
pub(crate) mod lab;
pub(crate) mod learn;
pub(crate) mod list;
pub(crate) mod play;
pub(crate) mod print;
pub(crate) mod query;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod rules;
pub(crate) mod serve;
pub(crate) mod solve;
pub(crate) mod train;
