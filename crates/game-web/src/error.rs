use std::io;
use std::path::PathBuf;
use thiserror::Error;

/// Why a [`Server`](crate::Server) could not start.
#[derive(Debug, Error)]
pub enum ServeError {
    /// The address cannot be listened on.
    #[error("cannot listen on {address}: {cause}")]
    #[non_exhaustive]
    Listen {
        /// The host and port.
        address: String,
        /// What the system said.
        cause: io::Error,
    },
    /// The database is in use, damaged, from a newer release or out of reach.
    #[error("cannot use {}: {cause}", path.display())]
    #[non_exhaustive]
    Database {
        /// Its file.
        path: PathBuf,
        /// What is wrong.
        cause: String,
    },
    /// [`Config::url`](crate::Config::url) is not a scheme and a host.
    #[error("the URL must be like https://games.example.org, with no path, not {0}")]
    Url(String),
    /// The system refused the threads.
    #[error("cannot start the server's threads: {0}")]
    Threads(io::Error),
}
