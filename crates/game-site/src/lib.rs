//! The part of the static site that runs as WebAssembly, where the server would be. `cargo site`
//! links it with the games. Nothing here is part of the public interface.
//!
//! It has no I/O or clock. The page's scripts send it commands as JSON, and store, wait and search
//! as its answers say. They run it twice: one worker has the table or the coach, and the other does
//! the searches, so that it can be ended at any time.

mod coach;
#[cfg(target_family = "wasm")]
mod exports;
mod sight;
mod stored;
mod table;
mod update;
mod worker;

#[doc(hidden)]
pub use worker::Worker;
