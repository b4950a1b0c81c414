use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    num::NonZeroU32,
};

use witch_http::{CertificateFiles, Page};

#[derive(Clone)]
pub struct HubConfig {
    /// For TCP and UDP. Port 0 takes any free one.
    pub bind: SocketAddr,
    /// Another port for UDP.
    pub udp_port: Option<u16>,
    /// Without one, the hub serves plain HTTP.
    pub certificate: Option<CertificateFiles>,
    /// Serve `/metrics` here, and not to everyone.
    pub metrics: Option<SocketAddr>,
    /// A call from one of these is taken to be from the last address in its `X-Forwarded-For`.
    pub trusted_proxies: Vec<IpAddr>,
    pub page: Option<Page>,
    pub limits: Limits,
}

/// An address is an IPv4 address, or an IPv6 /64.
#[derive(Clone, Copy)]
pub struct Limits {
    pub rooms: usize,
    pub rooms_per_address: usize,
    /// To the relay. A host has one, and so has each guest.
    pub connections: usize,
    pub connections_per_address: usize,
    /// What one connection may send through the relay.
    pub kilobytes_per_s: NonZeroU32,
}

impl Limits {
    pub const DEFAULT: Self = Self {
        rooms: 1000,
        rooms_per_address: 32,
        connections: 16_000,
        connections_per_address: 256,
        kilobytes_per_s: NonZeroU32::new(1000).unwrap(),
    };
}

impl HubConfig {
    /// Any free port, for this machine alone.
    pub fn loopback() -> Self {
        Self {
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
            udp_port: None,
            certificate: None,
            metrics: None,
            trusted_proxies: Vec::new(),
            page: None,
            limits: Limits::DEFAULT,
        }
    }
}
