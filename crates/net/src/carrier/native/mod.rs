//! What the carriers need of an operating system.

pub mod runtime;

use std::{
    io,
    net::{IpAddr, SocketAddr},
    sync::{Arc, LazyLock},
    time::Duration,
};

use futures_util::{SinkExt, TryStreamExt, future::ready};
use iroh::{
    dns::DnsResolver,
    endpoint::{Builder, PortmapperConfig},
};
use iroh_relay::tls::CaTlsConfig;
use reqwest::redirect::Policy;
use rustls::{
    client::danger::{ServerCertVerified, ServerCertVerifier},
    pki_types::{CertificateDer, ServerName, UnixTime},
};
use rustls_platform_verifier::Verifier;
use tokio::net::TcpStream;
use tokio_websockets::{ClientBuilder, Connector, Limits, Message};
use url::Url;

use super::{
    Endpoint, JoinError,
    direct::{DirectEndpoint, Found, lan, tls},
    web_socket::{MAX_MESSAGE_BYTES, Socket},
};

pub(super) fn endpoint_at(address: &str) -> Result<Arc<dyn Endpoint>, JoinError> {
    Ok(Arc::new(DirectEndpoint::new(address)))
}

/// Every server on the local network that answers within `timeout`.
pub async fn search_lan(timeout: Duration) -> io::Result<Vec<Found>> {
    lan::search(timeout).await.map_err(io::Error::other)
}

pub(super) fn verify_certificate(
    certificate: &CertificateDer,
    intermediates: &[CertificateDer],
    name: &ServerName,
    now: UnixTime,
) -> Result<ServerCertVerified, rustls::Error> {
    // Loaded when first needed, since a machine with no root certificates can still use a hub on plain HTTP.
    static SYSTEM: LazyLock<Result<Verifier, rustls::Error>> = LazyLock::new(|| Verifier::new(tls::ciphers()));
    SYSTEM.as_ref().map_err(Clone::clone)?.verify_server_cert(certificate, intermediates, name, &[], now)
}

pub(super) fn http_client(verifier: Arc<dyn ServerCertVerifier>) -> io::Result<reqwest::Client> {
    // The relay's connection takes no proxy and no redirect, so neither would help.
    let builder = reqwest::Client::builder().no_proxy().redirect(Policy::none());
    builder.tls_backend_preconfigured(tls::client_config(verifier)?).build().map_err(io::Error::other)
}

/// The endpoint may go direct from those addresses, or with none named from any.
pub(super) fn set_up_endpoint(
    builder: Builder,
    verifier: Arc<dyn ServerCertVerifier>,
    ips: Option<Vec<IpAddr>>,
) -> io::Result<Builder> {
    let builder = builder
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        .ca_tls_config(CaTlsConfig::custom_server_cert_verifier(Arc::new(move |_| Ok(verifier.clone()))))
        .portmapper_config(PortmapperConfig::Disabled);
    let Some(ips) = ips else { return Ok(builder) };
    let bind = |builder: Builder, ip| builder.bind_addr(SocketAddr::new(ip, 0)).map_err(io::Error::other);
    ips.into_iter().try_fold(builder.clear_ip_transports(), bind)
}

pub(super) async fn open_web_socket(url: Url) -> io::Result<impl Socket + Send> {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    let tcp = TcpStream::connect((host, url.port_or_known_default().unwrap_or_default())).await?;
    tcp.set_nodelay(true)?;
    let connector = if url.scheme() == "wss" {
        // The TLS inside proves who the server is, so the outer certificate need not.
        let mut config = Arc::unwrap_or_clone(tls::accept_any_certificate()?);
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        Connector::Rustls(Arc::new(config).into())
    } else {
        Connector::Plain
    };
    let stream = connector.wrap(host, tcp).await.map_err(io::Error::other)?;
    let builder = ClientBuilder::new().uri(url.as_str()).map_err(io::Error::other)?;
    let builder = builder.limits(Limits::default().max_payload_len(Some(MAX_MESSAGE_BYTES)));
    let (socket, _) = builder.connect_on(stream).await.map_err(io::Error::other)?;
    let socket = socket.sink_map_err(io::Error::other).with(|bytes| ready(Ok(Message::binary::<bytes::Bytes>(bytes))));
    Ok(socket
        .map_err(io::Error::other)
        .try_filter_map(|message| ready(Ok(message.is_binary().then(|| message.into_payload().into())))))
}
