//! The searches, on small games whose answers are known.

mod bots;
mod games;
mod hints;
mod kingmaking;
mod models;
mod points;
mod proof_numbers;
mod solving;
mod toys;
