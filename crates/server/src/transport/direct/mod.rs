//! The direct carrier: requests over TLS and packets over UDP, on one port number. It passes browsers on to the web
//! carrier, serves the metrics, and advertises the server on the local network.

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
use rustls::{
    ServerConfig, ServerConnection, StreamOwned,
    server::{Accepted, Acceptor},
};
use witch_files::FileError;
use witch_net::carrier::direct::{
    bind::{self, BindError},
    lan::Advert,
    line::{self, BODY_TIMEOUT, DeadlineStream, REQUEST_TIMEOUT},
};

use self::{listener::Listener, udp::GameSocket};
use super::{
    certificate::{self, Certificate},
    gateway::{Gateway, unreadable},
    origin::Origin,
    web::{WebCarrier, WebConfig},
};

/// What a TLS handshake begins with, and no HTTP request does.
const TLS_HANDSHAKE: u8 = 0x16;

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
    pub web: WebConfig,
}

impl DirectConfig {
    /// Any free port, for this machine alone. It leaves nothing on disk.
    pub fn loopback() -> Self {
        Self {
            bind: (Ipv4Addr::LOCALHOST, 0).into(),
            state_dir: None,
            metrics: None,
            lan: false,
            web: WebConfig::default(),
        }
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
            let web = WebCarrier::new(&gateway, &certificate, &config.web)?;
            Listener::serve(tcp, move |stream, origin| sort_caller(stream, origin, &tls, &gateway, &web))?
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

/// A browser speaks plain HTTP, or offers HTTP in its TLS handshake. The game's own client offers nothing.
fn sort_caller(
    stream: TcpStream,
    origin: Origin,
    tls: &Arc<ServerConfig>,
    gateway: &Gateway,
    web: &WebCarrier,
) -> io::Result<()> {
    let mut first = [0];
    stream.set_read_timeout(Some(REQUEST_TIMEOUT))?;
    if stream.peek(&mut first)? == 0 {
        return Ok(());
    }
    if first != [TLS_HANDSHAKE] {
        return web.serve(stream, None, origin);
    }
    let mut stream = DeadlineStream::new(stream);
    let hello = read_hello(&mut stream)?;
    if hello.client_hello().alpn().is_some() {
        return web.serve(stream.into_inner(), Some(hello), origin);
    }
    let connection = hello.into_connection(tls.clone()).map_err(|(error, _)| io::Error::other(error))?;
    answer_request(BufReader::new(StreamOwned::new(connection, stream)), origin, gateway)
}

fn read_hello(stream: &mut DeadlineStream) -> io::Result<Accepted> {
    let mut acceptor = Acceptor::default();
    while acceptor.read_tls(stream)? > 0 {
        if let Some(hello) = acceptor.accept().map_err(|(error, _)| io::Error::other(error))? {
            return Ok(hello);
        }
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}

fn answer_request(
    mut stream: BufReader<StreamOwned<ServerConnection, DeadlineStream>>,
    origin: Origin,
    gateway: &Gateway,
) -> io::Result<()> {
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
