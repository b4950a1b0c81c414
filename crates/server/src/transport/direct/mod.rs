//! The direct carrier: requests over TLS and packets over UDP, on one port number. It also serves the metrics, and
//! advertises the server on the local network.

mod http;
mod listener;
mod udp;

use std::{
    io::{self, BufReader, Write},
    net::{Ipv4Addr, SocketAddr, TcpStream},
    path::PathBuf,
    sync::Arc,
};

use bevy::log::warn;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use witch_files::FileError;
use witch_net::carrier::direct::{
    bind::{self, BindError},
    lan::Advert,
    line::{self, BODY_TIMEOUT, DeadlineStream},
};

use self::{listener::Listener, udp::GameSocket};
use super::{
    certificate::{self, Certificate},
    gateway::{Gateway, unreadable},
    origin::Origin,
};

#[derive(Clone)]
pub struct DirectConfig {
    /// Port 0 takes any free port. The unspecified IPv6 address takes IPv4 too, or only that where there is no IPv6.
    pub bind: SocketAddr,
    /// Where the certificate is kept. Without it, the certificate lasts until the server closes.
    pub state_dir: Option<PathBuf>,
    /// Where to serve `/metrics` and `/health`.
    pub metrics: Option<SocketAddr>,
    /// Whether mDNS finds the server, unless it is bound to loopback.
    pub lan: bool,
}

impl DirectConfig {
    /// Any free port, for this machine alone. It leaves nothing on disk.
    pub fn loopback() -> Self {
        Self { bind: (Ipv4Addr::LOCALHOST, 0).into(), state_dir: None, metrics: None, lan: false }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    #[error(transparent)]
    Bind(#[from] BindError),
    #[error(transparent)]
    Certificate(#[from] FileError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Carries requests and packets until it is dropped.
pub struct DirectCarrier {
    listener: Listener,
    certificate: Certificate,
    metrics_listener: Option<Listener>,
    _udp: Arc<GameSocket>,
    _advert: Option<Advert>,
}

impl DirectCarrier {
    pub fn open(gateway: &Gateway, config: &DirectConfig) -> Result<Self, ListenError> {
        let (tcp, udp) = bind::shared_port(config.bind)?;
        let path = config.state_dir.as_ref().map(|folder| folder.join("certificate.ron"));
        let certificate = certificate::open(path.as_deref())?;
        let metrics_listener = config.metrics.map(|address| serve_metrics(address, gateway.clone())).transpose()?;
        let udp = udp::serve(udp, gateway.clone())?;
        let listener = {
            let gateway = gateway.clone();
            let tls = certificate.tls.clone();
            Listener::serve(tcp, move |stream, origin| answer_request(stream, origin, &tls, &gateway))?
        };
        let advert = if config.lan { advertise(gateway, listener.address) } else { None };
        Ok(Self { listener, certificate, metrics_listener, _udp: udp, _advert: advert })
    }

    pub fn address(&self) -> SocketAddr {
        self.listener.address
    }

    pub fn metrics_address(&self) -> Option<SocketAddr> {
        self.metrics_listener.as_ref().map(|listener| listener.address)
    }

    pub fn certificate(&self) -> &Certificate {
        &self.certificate
    }
}

fn answer_request(stream: TcpStream, origin: Origin, tls: &Arc<ServerConfig>, gateway: &Gateway) -> io::Result<()> {
    let connection = ServerConnection::new(tls.clone()).map_err(io::Error::other)?;
    let mut stream = BufReader::new(StreamOwned::new(connection, DeadlineStream::new(stream)));
    let reply = match line::receive(&mut stream) {
        Ok(request) => gateway.answer(request, origin),
        Err(error) => unreadable(&error),
    };
    let stream = stream.get_mut();
    line::send(stream, &reply.answer)?;
    if !reply.body.is_empty() {
        stream.sock.extend(BODY_TIMEOUT);
        stream.write_all(&reply.body)?;
    }
    stream.conn.send_close_notify();
    stream.flush()
}

fn serve_metrics(address: SocketAddr, gateway: Gateway) -> Result<Listener, ListenError> {
    let tcp = bind::tcp(address).map_err(|cause| BindError { address, protocol: "metrics", cause })?;
    Ok(Listener::serve(tcp, move |stream, _| http::serve(stream, &gateway))?)
}

fn advertise(gateway: &Gateway, address: SocketAddr) -> Option<Advert> {
    let name = gateway.admission.state.snapshot().status.name.clone();
    Advert::post(&name, address).unwrap_or_else(|error| {
        warn!("this server cannot be found on the LAN: {error}");
        None
    })
}
