//! Tests that span crates.

use sackson_catalog as _;

mod agents;
mod guides;
mod pasted_records;
mod proofs;
mod records;
mod registry;
mod table;
mod variations;
mod vectors;
mod wire;
