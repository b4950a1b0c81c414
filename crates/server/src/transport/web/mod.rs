//! The web carrier: the browser's page and its WebSockets, for callers whom the direct carrier's port passes on. They run
//! as tasks, so a slow one holds no thread.

mod routes;
mod socket;

use std::{
    convert::Infallible,
    future::ready,
    io,
    net::{IpAddr, TcpStream},
    sync::{Arc, Mutex, Weak},
};

use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use rustls::{ServerConfig, server::Accepted};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_rustls::server::StartHandshake;
use tokio_util::task::AbortOnDropHandle;
use witch_files::FileError;
use witch_http::{CertificateFiles, DOWNLOAD_TIMEOUT, open_certificate};
use witch_net::carrier::{direct::line::REQUEST_TIMEOUT, runtime, stream::within};

use self::routes::Routes;
use super::{
    certificate::Certificate,
    gateway::Gateway,
    origin::{Origin, oldest_of_busiest},
    peers::InUse,
    shared::lock,
};

/// There are fewer peers than this, so no guest's socket need ever be closed to make room.
const MAX_CONNECTIONS: usize = 256;
const MAX_HEAD_BYTES: usize = 8192;

#[derive(Clone, Default)]
pub struct WebConfig {
    pub page: Option<witch_http::Page>,
    /// For HTTPS. Without it the server shows its own certificate, of which a browser warns.
    pub certificate: Option<CertificateFiles>,
    /// A call from one of these is taken to have come over HTTPS, from the last address in its `X-Forwarded-For`.
    pub trusted_proxies: Vec<IpAddr>,
    /// Whether plain HTTP is served beyond private networks.
    pub plain_http: bool,
}

struct Caller {
    origin: Origin,
    task: AbortOnDropHandle<io::Result<()>>,
    users: Weak<InUse>,
}

/// Its connections close when it is dropped.
pub(super) struct WebCarrier {
    site: Arc<Site>,
    callers: Mutex<Vec<Caller>>,
}

struct Site {
    routes: Routes,
    gateway: Gateway,
    https: Arc<ServerConfig>,
    /// For the TLS inside a request's WebSocket.
    certificate: Certificate,
}

impl WebCarrier {
    pub fn new(gateway: &Gateway, certificate: &Certificate, config: &WebConfig) -> Result<Self, FileError> {
        let https = match &config.certificate {
            Some(files) => Arc::new(open_certificate(Some(files))?.0),
            None => certificate.tls.clone(),
        };
        let routes = Routes {
            page: config.page.clone(),
            trusted_proxies: config.trusted_proxies.iter().map(IpAddr::to_canonical).collect(),
            plain_http: config.plain_http,
        };
        let site = Site { routes, gateway: gateway.clone(), https, certificate: certificate.clone() };
        Ok(Self { site: Arc::new(site), callers: Mutex::default() })
    }

    /// Takes the connection over, and returns at once. `hello` is what has been read of a TLS handshake.
    pub fn serve(&self, stream: TcpStream, hello: Option<Accepted>, origin: Origin) -> io::Result<()> {
        let mut callers = lock(&self.callers);
        callers.retain(|caller| !caller.task.is_finished());
        let not_playing = callers.iter().enumerate().filter(|(_, caller)| caller.users.strong_count() < 2);
        if callers.len() >= MAX_CONNECTIONS
            && let Some(oldest) = oldest_of_busiest(not_playing.map(|(index, caller)| (index, caller.origin)))
        {
            callers.remove(oldest);
        }
        let in_use = Arc::new(InUse);
        let users = Arc::downgrade(&in_use);
        let task = runtime::spawn(self.site.clone().accept(stream, hello, origin, in_use))?;
        callers.push(Caller { origin, task, users });
        Ok(())
    }
}

impl Site {
    async fn accept(
        self: Arc<Self>,
        stream: TcpStream,
        hello: Option<Accepted>,
        origin: Origin,
        in_use: Arc<InUse>,
    ) -> io::Result<()> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        let stream = tokio::net::TcpStream::from_std(stream)?;
        let Some(hello) = hello else { return self.serve(stream, false, origin, in_use).await };
        let handshake = StartHandshake::from_parts(hello, stream).into_stream(self.https.clone());
        self.serve(within(REQUEST_TIMEOUT, handshake).await?, true, origin, in_use).await
    }

    async fn serve(
        &self,
        stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        is_https: bool,
        origin: Origin,
        in_use: Arc<InUse>,
    ) -> io::Result<()> {
        let upgrade = Mutex::new(None);
        let service = service_fn(|request| {
            let (response, asked_for) = self.routes.respond(request, is_https, origin);
            *lock(&upgrade) = asked_for;
            ready(Ok::<_, Infallible>(response))
        });
        let mut server = http1::Builder::new();
        server.timer(TokioTimer::new()).header_read_timeout(REQUEST_TIMEOUT).max_buf_size(MAX_HEAD_BYTES);
        let connection = server.serve_connection(TokioIo::new(stream), service).with_upgrades();
        within(DOWNLOAD_TIMEOUT, async { connection.await.map_err(io::Error::other) }).await?;
        let Some(upgrade) = lock(&upgrade).take() else { return Ok(()) };
        socket::serve(upgrade, &self.gateway, &self.certificate, in_use).await
    }
}
