//! The addresses by which the server may be reached.

use crate::{Config, ServeError};
use axum::http::Uri;
use axum::http::uri::Authority;
use std::net::{IpAddr, SocketAddr};

pub(crate) struct Site {
    /// What invitations begin with.
    pub(crate) url: String,
    /// Whether that is of use on this computer only.
    pub(crate) is_local: bool,
    /// The names, besides `localhost` and numeric addresses, that a request may give as its host.
    names: Vec<String>,
    /// The origin of pages that came through a proxy, which may have rewritten `Host`.
    public_origin: Option<String>,
}

impl Site {
    pub(crate) fn new(config: &Config, bound: SocketAddr) -> Result<Self, ServeError> {
        let public = config.url.as_deref().map(read_url).transpose()?;
        let (public_origin, public_name) = public.unzip();
        let reachable = if bound.ip().is_unspecified() { network_address() } else { bound.ip() };
        let direct = format!("http://{}", SocketAddr::new(reachable, bound.port()));
        Ok(Self {
            url: public_origin.clone().unwrap_or(direct),
            is_local: public_origin.is_none() && reachable.is_loopback(),
            names: public_name.into_iter().chain([config.host.to_ascii_lowercase()]).collect(),
            public_origin,
        })
    }

    /// Another site can point a name of its own at this address, but cannot own a numeric one.
    pub(super) fn is_own_host(&self, host: &str) -> bool {
        let Ok(authority) = host.to_ascii_lowercase().parse::<Authority>() else { return false };
        let name = authority.host();
        let is_known = name == "localhost"
            || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || self.names.iter().any(|known| known == name);
        is_known && !host.contains('@')
    }

    pub(super) fn is_own_origin(&self, origin: &str, host: &str) -> bool {
        match &self.public_origin {
            Some(public) if public.eq_ignore_ascii_case(origin) => true,
            // A plain-text page under the public name is not ours if ours come over TLS.
            Some(public) if public.eq_ignore_ascii_case(&format!("https://{host}")) => false,
            _ => origin.eq_ignore_ascii_case(&format!("http://{host}")),
        }
    }
}

/// The URL's origin as a browser writes it, and its host's name.
fn read_url(text: &str) -> Result<(String, String), ServeError> {
    let read = || {
        let uri: Uri = text.to_ascii_lowercase().parse().ok()?;
        let (scheme, host) = (uri.scheme_str()?, uri.host()?);
        let usual_port = match scheme {
            "http" => 80,
            "https" => 443,
            _ => return None,
        };
        let port = uri.port_u16().filter(|&port| port != usual_port);
        let port = port.map(|port| format!(":{port}")).unwrap_or_default();
        (uri.path() == "/" && uri.query().is_none())
            .then(|| (format!("{scheme}://{host}{port}"), host.to_owned()))
    };
    read().ok_or_else(|| ServeError::Url(game_core::quote(text)))
}

/// This computer's first IPv4 address on a network, or else loopback.
fn network_address() -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut outward = interfaces.filter(|one| !one.is_loopback() && !one.is_link_local());
    outward.find(|one| one.ip().is_ipv4()).map_or([127, 0, 0, 1].into(), |one| one.ip())
}
