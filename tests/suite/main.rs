//! Tests that span crates.

use sackson_catalog as _;

mod registry;
mod vectors;
