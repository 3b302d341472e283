use crate::http::{self, Site};
use crate::open_tables::OpenTables;
use crate::store::Store;
use crate::{Config, ServeError};
use std::io;
use std::net::{SocketAddr, ToSocketAddrs};
use std::sync::Arc;
use std::thread::JoinHandle;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;

/// After a restart every page comes back at about the same time.
const BACKLOG: u32 = 4096;

/// A running server, on threads of its own. Dropping it stops it. Start and drop it outside any
/// async runtime.
pub struct Server {
    // Fields are dropped in this order: the tasks let go of the database, which then closes.
    runtime: Runtime,
    _database: Joined,
    address: SocketAddr,
    site: Arc<Site>,
}

/// Waits for a thread when it is dropped.
struct Joined(Option<JoinHandle<()>>);

impl Drop for Joined {
    fn drop(&mut self) {
        drop(self.0.take().map(JoinHandle::join));
    }
}

impl Server {
    /// Opens the database and starts to serve every registered game.
    ///
    /// # Errors
    /// If the address or the database cannot be used, or the URL is malformed.
    pub fn start(config: Config) -> Result<Self, ServeError> {
        let runtime = Runtime::new().map_err(ServeError::Threads)?;
        let (listener, address) = {
            let _within = runtime.enter();
            listen(&config).map_err(|cause| ServeError::Listen {
                address: format!("{} port {}", game_core::quote(&config.host), config.port),
                cause,
            })?
        };
        let site = Arc::new(Site::new(&config, address)?);
        let (store, database) = Store::open(&config)?;
        let most_connections = config.max_connections;
        let tables = Arc::new(OpenTables::new(config, store));
        runtime.spawn(Arc::clone(&tables).keep_time());
        let router = http::router(tables, Arc::clone(&site));
        runtime.spawn(http::accept(listener, router, most_connections));
        Ok(Self { runtime, _database: Joined(Some(database)), address, site })
    }

    /// The address that it listens on.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The address to open in a browser, which invitations begin with.
    pub fn url(&self) -> &str {
        &self.site.url
    }

    /// Serves until Ctrl-C. To be killed instead loses nothing either.
    pub fn wait(self) {
        self.runtime.block_on(async {
            if tokio::signal::ctrl_c().await.is_err() {
                std::future::pending::<()>().await;
            }
        });
    }
}

fn listen(config: &Config) -> io::Result<(TcpListener, SocketAddr)> {
    let found = (config.host.trim_matches(['[', ']']), config.port).to_socket_addrs()?;
    // Of a name's addresses, an IPv4 one is the likeliest to be reachable.
    let address = found.min_by_key(SocketAddr::is_ipv6).ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must get its port back at once. On Windows this flag would let others take it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    let listener = socket.listen(BACKLOG)?;
    let bound = listener.local_addr()?;
    Ok((listener, bound))
}
