//! What the carriers need of a browser, which has no sockets but WebSockets, and checks certificates itself.

pub mod runtime;

use std::{io, net::IpAddr, sync::Arc, time::Duration};

use bytes::Bytes;
use futures_util::{SinkExt, StreamExt, future::ready};
use iroh::endpoint::Builder;
use rustls::{
    client::danger::{ServerCertVerified, ServerCertVerifier},
    pki_types::{CertificateDer, ServerName, UnixTime},
};
use url::Url;
use ws_stream_wasm::{WsMessage, WsMeta};

use super::{
    Endpoint, JoinError,
    direct::{Found, host_and_port},
    web_socket::Socket,
};

/// A server takes a WebSocket only from its own page.
pub(super) fn endpoint_at(address: &str) -> Result<Arc<dyn Endpoint>, JoinError> {
    Err(JoinError::NeedsItsPage(host_and_port(address)))
}

pub async fn search_lan(_: Duration) -> io::Result<Vec<Found>> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(super) fn verify_certificate(
    _: &CertificateDer,
    _: &[CertificateDer],
    _: &ServerName,
    _: UnixTime,
) -> Result<ServerCertVerified, rustls::Error> {
    Err(rustls::CertificateError::UnknownIssuer.into())
}

pub(super) fn http_client(_: Arc<dyn ServerCertVerifier>) -> io::Result<reqwest::Client> {
    Ok(reqwest::Client::new())
}

/// It stays on its relay.
pub(super) fn set_up_endpoint(
    builder: Builder,
    _: Arc<dyn ServerCertVerifier>,
    _: Option<Vec<IpAddr>>,
) -> io::Result<Builder> {
    Ok(builder)
}

pub(super) async fn open_web_socket(url: Url) -> io::Result<impl Socket> {
    // A browser tells a page nothing of why.
    let (_, socket) = WsMeta::connect(url, None).await.map_err(|_| io::Error::other("the connection failed"))?;
    let socket = socket.sink_map_err(|error| io::Error::other(error.to_string()));
    let socket = socket.with(|bytes: Bytes| ready(Ok(WsMessage::Binary(bytes.into()))));
    Ok(socket.map(|message| Ok(Vec::from(message).into())))
}
