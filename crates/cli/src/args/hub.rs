//! The arguments of `hub` and `rooms`, and those that give a server an invite and a page.

use std::{
    net::{IpAddr, SocketAddr},
    num::NonZeroU32,
    path::PathBuf,
};

use witch_http::CertificateFiles;
use witch_hub::Limits;
use witch_net::carrier::{direct::BindAddress, invite::HubUrl};
use witch_protocol::hub::DEFAULT_HUB_PORT;

use super::count;

const MOST: usize = 1_000_000;

#[derive(clap::Args)]
pub struct Hub {
    /// The address to listen on [default: every one, IPv4 and IPv6]
    #[arg(long, value_name = "IP")]
    pub bind: Option<BindAddress<IpAddr>>,
    /// The port, for TCP and UDP; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_HUB_PORT)]
    pub port: u16,
    /// Another port for UDP
    #[arg(long, value_name = "N")]
    pub udp_port: Option<u16>,
    /// Serve /metrics on this address and not on the hub's own, such as 127.0.0.1:9900
    #[arg(long, value_name = "IP:PORT")]
    pub metrics: Option<BindAddress<SocketAddr>>,
    #[command(flatten)]
    pub web: Web,
    /// How many rooms may be open
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms, value_parser = count(1, MOST))]
    pub max_rooms: usize,
    /// How many of them from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.rooms_per_address, value_parser = count(1, MOST))]
    pub max_rooms_per_address: usize,
    /// How many hosts and guests may be connected
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections, value_parser = count(1, MOST))]
    pub max_connections: usize,
    /// How many of them from one address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections_per_address, value_parser = count(1, MOST))]
    pub max_connections_per_address: usize,
    /// How many kilobytes a second each may send through the relay
    #[arg(long, value_name = "KB", default_value_t = Limits::DEFAULT.kilobytes_per_s)]
    pub max_rate: NonZeroU32,
}

#[derive(clap::Args)]
pub struct Rooms {
    /// The hub to ask
    #[arg(long, value_name = "URL")]
    pub hub: HubUrl,
    /// Print a JSON list and not text
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, clap::Args)]
pub struct Invite {
    /// Get an invite and a code from this hub, so that guests need no open port
    #[arg(long, value_name = "URL")]
    pub hub: Option<HubUrl>,
    /// Show the server in that hub's list of rooms
    #[arg(long)]
    pub listed: bool,
    /// Get an invite through the free relays of n0, who make iroh. They promise no service. They see the addresses of the
    /// server and its guests, when they connect and how much they send, but cannot read it
    #[arg(long, conflicts_with_all = ["hub", "listed"])]
    pub public_relays: bool,
    /// Never connect directly to an invite's guests, so that they do not learn this machine's address
    #[arg(long)]
    pub relay_only: bool,
    /// Do not ask the router to open a port for an invite's guests
    #[arg(long)]
    pub no_port_mapping: bool,
}

// How a server or a hub meets browsers.
#[derive(Clone, clap::Args)]
#[group(skip)]
pub struct Web {
    /// Serve the browser's page from this folder [default: WITCH_ONE_WEB, or `web` beside the program]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// Serve HTTPS with this certificate chain, in PEM [default: plain HTTP]
    #[arg(long, value_name = "F", requires = "key")]
    pub cert: Option<PathBuf>,
    /// The certificate's private key, in PEM
    #[arg(long, value_name = "F", requires = "cert")]
    pub key: Option<PathBuf>,
    /// Believe the X-Forwarded-For of a proxy at this address; may be repeated
    #[arg(long, value_name = "IP")]
    pub trusted_proxy: Vec<IpAddr>,
}

impl Web {
    pub fn certificate(&self) -> Option<CertificateFiles> {
        self.cert.clone().zip(self.key.clone()).map(|(chain, key)| CertificateFiles { chain, key })
    }
}
