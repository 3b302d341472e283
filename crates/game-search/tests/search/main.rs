//! The searches, on small games whose answers are known.

mod bots;
mod games;
mod solving;
mod toys;
