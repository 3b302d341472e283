//! Tests that span crates.

use sackson_catalog as _;
