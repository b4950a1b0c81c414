//! From what a person types to socket addresses.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs},
};

use witch_protocol::DEFAULT_PORT;

fn bare_ip(server: &str) -> Option<IpAddr> {
    server.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(server).parse().ok()
}

fn with_port(server: &str) -> String {
    if server.contains(':') { server.to_owned() } else { format!("{server}:{DEFAULT_PORT}") }
}

/// The addresses that `server` may mean, on the default port if it names none.
pub fn resolve(server: &str) -> io::Result<Vec<SocketAddr>> {
    match bare_ip(server) {
        Some(ip) => Ok(vec![SocketAddr::new(ip, DEFAULT_PORT)]),
        None => Ok(with_port(server).to_socket_addrs()?.collect()),
    }
}

/// A host's name is pinned as it was typed, since that outlasts a change of address.
pub(super) fn pin_name(typed: &str, answered: SocketAddr) -> String {
    if typed.parse::<SocketAddr>().is_ok() || bare_ip(typed).is_some() {
        answered.to_string()
    } else {
        with_port(typed).to_lowercase()
    }
}

/// Where to bind to talk to a server. The socket is not open to the network unless it has to be.
pub(super) fn local_address(server: SocketAddr) -> SocketAddr {
    let ip: IpAddr = match server.ip() {
        IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_loopback() => Ipv6Addr::LOCALHOST.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    SocketAddr::new(ip, 0)
}
