//! What the server and the static site both say to the page. The JSON is described in
//! `docs/web-api.md`. The Rust items are not part of the public interface.

#[doc(hidden)]
pub mod bots;
#[doc(hidden)]
pub mod coaching;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod messages;
