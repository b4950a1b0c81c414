//! From what a person types to socket addresses.

use std::{
    fmt::Display,
    io,
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use witch_files::pasted_line;
use witch_protocol::DEFAULT_PORT;

/// `HOST` or `HOST:PORT`, from an address that may have been pasted as a link.
pub fn host_and_port(typed: &str) -> String {
    let typed = pasted_line(typed);
    let after_scheme = typed.split_once("://").map_or(&*typed, |(_, rest)| rest);
    after_scheme.split(['/', '?', '#']).next().unwrap_or_default().to_owned()
}

/// An address of this machine to listen on. No name is looked up, so `localhost` is the only one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String", bound = "A: FromStr + Display + Clone")]
pub struct BindAddress<A>(pub A);

impl<A: FromStr> FromStr for BindAddress<A> {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let text = typed.trim().to_ascii_lowercase().replace("localhost", "127.0.0.1");
        text.parse().map(Self).map_err(|_| {
            let port = if "127.0.0.1".parse::<A>().is_ok() { "with no port" } else { "then `:` and a port" };
            format!("`{typed}` is not an address to listen on; write an IP address or localhost, {port}")
        })
    }
}

impl<A: FromStr> TryFrom<String> for BindAddress<A> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl<A: Display> From<BindAddress<A>> for String {
    fn from(address: BindAddress<A>) -> Self {
        address.0.to_string()
    }
}

pub(super) fn bare_ip(server: &str) -> Option<IpAddr> {
    server.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(server).parse().ok()
}

pub(super) fn with_port(server: &str) -> String {
    if server.contains(':') { server.to_owned() } else { format!("{server}:{DEFAULT_PORT}") }
}

/// The addresses that `server` may mean, on the default port if it names none.
pub fn resolve(server: &str) -> io::Result<Vec<SocketAddr>> {
    match bare_ip(server) {
        Some(ip) => Ok(vec![SocketAddr::new(ip, DEFAULT_PORT)]),
        None => Ok(with_port(server).to_socket_addrs()?.collect()),
    }
}

/// A server on the local network.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Found {
    /// Safe to show.
    pub name: String,
    pub address: SocketAddr,
}
