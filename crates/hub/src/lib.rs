//! A hub: where hosts and their guests find each other. It relays for those who cannot connect directly, tells each
//! its public address, gives rooms their codes and lists those that ask. It stores nothing, and can read no game.

mod callers;

mod config;
mod listener;
mod metrics;
mod relay;
mod rooms;
mod routes;
mod state;

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use iroh_relay::server::{QuicConfig, Server, ServerConfig};
use tokio::{net::TcpListener, runtime::Runtime};
use tokio_rustls::TlsAcceptor;
use witch_files::FileError;
use witch_net::carrier::direct::bind::{self, BindError};
use witch_protocol::hub::HubInfo;

pub use self::config::{HubConfig, Limits};
use self::{listener::Listener, routes::Routes, state::HubState};

const TIDY_EVERY: Duration = Duration::from_secs(60);

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    Bind(#[from] BindError),
    #[error(transparent)]
    Certificate(#[from] FileError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Serves until it is dropped.
pub struct Hub {
    pub address: SocketAddr,
    /// Where `/metrics` is.
    pub metrics_address: SocketAddr,
    _address_discovery: Server,
    _runtime: Runtime,
}

impl Hub {
    pub fn start(config: &HubConfig) -> Result<Self, StartError> {
        let (tls, fingerprint) = witch_http::open_certificate(config.certificate.as_ref())?;
        let runtime = tokio::runtime::Builder::new_multi_thread().thread_name("hub").enable_all().build()?;
        let _entered = runtime.enter();

        let (tcp, address, udp_address) = bind_ports(config)?;
        let address_discovery = runtime.block_on(discover_addresses(udp_address, tls.clone()))?;
        let udp_port = address_discovery.quic_addr().unwrap_or(udp_address).port();
        let state = Arc::new(HubState::new(config, HubInfo { udp_port, fingerprint, has_page: config.page.is_some() }));
        let relay = relay::service(state.clone());

        let mut metrics_address = address;
        if let Some(address) = config.metrics {
            let tcp = bind::tcp(address).map_err(|cause| BindError { address, protocol: "metrics", cause })?;
            metrics_address = tcp.local_addr()?;
            let listener = Listener { state: state.clone(), tls: None, routes: Routes::Metrics };
            runtime.spawn(listener.accept(TcpListener::from_std(tcp)?));
        }
        let listener = Listener {
            state: state.clone(),
            tls: config.certificate.is_some().then(|| TlsAcceptor::from(Arc::new(tls))),
            routes: Routes::Public { relay, page: config.page.clone(), has_metrics: config.metrics.is_none() },
        };
        runtime.spawn(listener.accept(TcpListener::from_std(tcp)?));
        runtime.spawn(async move {
            loop {
                tokio::time::sleep(TIDY_EVERY).await;
                state.tidy();
            }
        });
        Ok(Self { address, metrics_address, _address_discovery: address_discovery, _runtime: runtime })
    }
}

/// The TCP listener with its address, and the address for UDP, which iroh binds itself.
fn bind_ports(config: &HubConfig) -> Result<(std::net::TcpListener, SocketAddr, SocketAddr), StartError> {
    let (tcp, _) = bind::shared_port(config.bind)?;
    let address = tcp.local_addr()?;
    Ok((tcp, address, SocketAddr::new(address.ip(), config.udp_port.unwrap_or(address.port()))))
}

/// Tells each caller which address its packets come from. Two homes need that to connect directly.
async fn discover_addresses(address: SocketAddr, tls: rustls::ServerConfig) -> Result<Server, BindError> {
    let mut quic = QuicConfig::new(address);
    quic.server_config = Some(tls);
    let mut config = ServerConfig::default();
    config.quic = Some(quic);
    let failed = |error| BindError { address, protocol: "UDP", cause: io::Error::other(format!("{error:#}")) };
    Server::spawn(config).await.map_err(failed)
}
