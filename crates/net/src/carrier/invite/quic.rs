//! Sets an iroh endpoint up so that it contacts its relay and its peers, and nothing else. iroh's defaults would also
//! publish its key to a directory, and fall back on public DNS servers.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    sync::{Arc, Mutex, PoisonError},
};

use iroh::{
    NetReportConfig, RelayConfig, RelayMap, RelayMode, RelayUrl, TransportAddr,
    endpoint::{Builder, Connection, QuicTransportConfig, presets},
};
use iroh_relay::RelayQuicConfig;
use rustls::client::danger::{ServerCertVerified, ServerCertVerifier};

use witch_protocol::{Digest, hub::HubInfo};

use super::{
    hub_url::{HubUrl, Scope},
    text::Relay,
};
use crate::carrier::{direct::tls::CertificateCheck, platform};

/// The same in every version, so that two that differ can tell each other so.
pub const ALPN: &[u8] = b"witch-one";
/// A packet that has waited behind more than this is too old to be of use.
const DATAGRAM_BUFFER_BYTES: usize = 128 * 1024;
/// Only requests and packets are sent towards a host, so a guest cannot make it hold more than this.
const HOST_WINDOW_BYTES: u32 = 256 * 1024;

/// Which certificates an endpoint accepts: those that the system does, and the one that its hub has named. A hub with
/// no certificate of its own makes one for its UDP port at each start.
#[derive(Clone, Default)]
pub struct Trust(Arc<Mutex<Option<Digest>>>);

impl Trust {
    /// Accepts that hub's certificate from now on, and returns the settings for its relay.
    pub fn hub(&self, url: &HubUrl, info: HubInfo) -> RelayConfig {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(info.fingerprint);
        RelayConfig::new(url.url().clone().into(), Some(RelayQuicConfig::new(info.udp_port)))
    }

    pub(in crate::carrier) fn verifier(&self) -> Arc<dyn ServerCertVerifier> {
        let named = self.0.clone();
        Arc::new(CertificateCheck::new(move |certificate, intermediates, name, now| {
            if *named.lock().unwrap_or_else(PoisonError::into_inner) == Some(Digest::of(certificate)) {
                return Ok(ServerCertVerified::assertion());
            }
            platform::verify_certificate(certificate, intermediates, name, now)
        }))
    }
}

/// Which of this machine's addresses an endpoint may go direct from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sockets {
    All,
    Only(IpAddr),
    RelayOnly,
}

impl Relay {
    pub fn scope(&self) -> Scope {
        match self {
            Self::Public => Scope::World,
            Self::Hub(url) => url.scope(),
        }
    }

    /// A host may be at any of the public relays, so a guest calls at all of them.
    pub(super) fn urls(&self) -> Vec<RelayUrl> {
        match self {
            Self::Public => public_relays().urls(),
            Self::Hub(url) => vec![url.url().clone().into()],
        }
    }
}

pub fn public_relays() -> RelayMap {
    iroh::defaults::prod::default_relay_map()
}

/// It has a new key, and asks no router for a port.
pub fn builder(relay: &Relay, relays: RelayMap, trust: &Trust, sockets: Sockets) -> io::Result<Builder> {
    let mut probes = NetReportConfig::minimal();
    // Where UDP is blocked, these are how a relay is found to answer.
    probes.https_probes = true;
    let builder =
        iroh::Endpoint::builder(presets::Minimal).relay_mode(RelayMode::Custom(relays)).net_report_config(probes);
    let ips = match sockets {
        Sockets::RelayOnly => Some(Vec::new()),
        Sockets::Only(ip) => Some(vec![ip]),
        Sockets::All if relay.scope() == Scope::ThisMachine => Some(vec![Ipv4Addr::LOCALHOST.into()]),
        Sockets::All => None,
    };
    platform::set_up_endpoint(builder, trust.verifier(), ips)
}

impl Sockets {
    pub fn bound_to(ip: IpAddr) -> Self {
        if ip == Ipv6Addr::UNSPECIFIED { Self::All } else { Self::Only(ip) }
    }
}

pub fn host_transport() -> QuicTransportConfig {
    transport().max_concurrent_bidi_streams(4u8.into()).receive_window(HOST_WINDOW_BYTES.into()).build()
}

pub(super) fn guest_transport() -> QuicTransportConfig {
    transport().max_concurrent_bidi_streams(0u8.into()).build()
}

fn transport() -> iroh::endpoint::QuicTransportConfigBuilder {
    QuicTransportConfig::builder()
        .max_concurrent_uni_streams(1u8.into())
        .datagram_send_buffer_size(DATAGRAM_BUFFER_BYTES)
        .datagram_receive_buffer_size(Some(DATAGRAM_BUFFER_BYTES))
}

/// The other side's address, while the connection goes direct.
pub fn direct_address(connection: &Connection) -> Option<SocketAddr> {
    let paths = connection.paths();
    match paths.iter().find(|path| path.is_selected())?.remote_addr() {
        TransportAddr::Ip(address) => Some(*address),
        _ => None,
    }
}
