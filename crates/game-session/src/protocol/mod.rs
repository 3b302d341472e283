//! What the server and the static site both say to the page. The JSON is described in
//! `docs/web-api.md`. The Rust items are not part of the public interface.

pub mod bots;
pub mod coaching;
mod equipment;
pub mod games;
pub mod messages;
pub mod news;
pub mod printed_set;
pub mod qr;
mod rules_page;
