//! A server and page for playing any registered game in a browser. It names no game: the page is
//! drawn from views, and moves are made by picks.
//!
//! ```
//! # use sackson_catalog as _;
//! # let folder = tempfile::tempdir()?;
//! let mut config = game_web::Config::new(folder.path());
//! config.port = 0;
//! let server = game_web::Server::start(config)?;
//! println!("Open {}", server.url());
//! // `server.wait()` serves until Ctrl-C. Dropping the server stops it.
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bots;
mod coaching;
mod config;
mod connection;
mod drawing;
mod error;
mod http;
mod limits;
mod locks;
mod open_table;
mod open_tables;
mod rate_limiter;
mod refusal;
mod secret;
mod server;
mod socket;
mod store;

pub use config::Config;
pub use drawing::{printed_set, svg};
pub use error::ServeError;
pub use server::Server;
