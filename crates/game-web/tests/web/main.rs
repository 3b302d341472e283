//! The server as its clients meet it: over HTTP and WebSockets on loopback.

mod addresses;
mod client;
mod clocks;
mod closing;
mod coaching;
mod deals;
mod durability;
mod guards;
mod hidden;
mod limits;
mod moves;
mod records;
mod seats;
mod take_backs;

use {kuhn_poker as _, sackson_catalog as _};
