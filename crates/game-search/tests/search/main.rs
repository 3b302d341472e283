//! The searches, on small games whose answers are known.

mod bots;
mod solving;
mod toys;
