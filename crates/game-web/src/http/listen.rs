//! Taking connections, up to a limit.

use crate::limits;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tower_layer::Layer;

/// Past the limit, so many connections at a time are still taken, to be told that the server is full.
const REFUSED_AT_ONCE: usize = 64;
const OTHER_FILES: usize = 64;
const HEADER_BYTES: usize = 32 << 10;

/// The other end of a connection, which counts against the limit until every copy is dropped.
#[derive(Clone)]
pub(super) struct Peer {
    pub(super) address: IpAddr,
    pub(super) is_admitted: bool,
    _place: Arc<OwnedSemaphorePermit>,
}

pub(crate) async fn accept(listener: TcpListener, router: Router, most: usize) {
    let most = most.min(Semaphore::MAX_PERMITS);
    // Many systems start a process with room for only 1,024 files, but let it ask for more.
    let wanted = most + REFUSED_AT_ONCE + OTHER_FILES;
    let files = rlimit::increase_nofile_limit(wanted as u64).map_or(wanted, |files| files as usize);
    let admitted = Arc::new(Semaphore::new(most.min(files.saturating_sub(wanted - most))));
    let refused = Arc::new(Semaphore::new(REFUSED_AT_ONCE));
    loop {
        let Ok((stream, address)) = listener.accept().await else {
            // The system is short of something, and asking again at once would only spin.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let place = Arc::clone(&admitted).try_acquire_owned();
        let is_admitted = place.is_ok();
        if let Ok(place) = place.or_else(|_| Arc::clone(&refused).try_acquire_owned()) {
            let peer = Peer { address: address.ip(), is_admitted, _place: Arc::new(place) };
            tokio::spawn(converse(stream, router.clone(), peer));
        }
    }
}

async fn converse(stream: TcpStream, router: Router, peer: Peer) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::PATIENCE)
        .max_buf_size(HEADER_BYTES)
        .keep_alive(peer.is_admitted)
        .serve_connection(
            TokioIo::new(stream),
            TowerToHyperService::new(Extension(peer).layer(router)),
        );
    // A connection that breaks concerns nobody else.
    let _ = connection.with_upgrades().await;
}
