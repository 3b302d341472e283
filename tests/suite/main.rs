//! Tests that span crates.

use sackson_catalog as _;

mod guides;
mod registry;
mod vectors;
