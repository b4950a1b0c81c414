//! Accepts TCP connections. Each has ten seconds to make one request, or to become a relay connection. A file of
//! the page may take longer.

use std::{
    convert::Infallible,
    io,
    net::{IpAddr, Shutdown},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use hyper::{StatusCode, server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;
use iroh_relay::server::streams::MaybeTlsStream;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Notify,
};
use tokio_rustls::TlsAcceptor;
use witch_http::DOWNLOAD_TIMEOUT;

use crate::{
    routes::{Download, Routes},
    state::HubState,
};

const DEADLINE: Duration = Duration::from_secs(10);
const MAX_HEAD_BYTES: usize = 8192;
/// After `accept` has failed, as when the process has no files left.
const PAUSE: Duration = Duration::from_millis(100);

pub(crate) struct Listener {
    pub state: Arc<HubState>,
    pub tls: Option<TlsAcceptor>,
    pub routes: Routes,
}

impl Listener {
    pub async fn accept(self, tcp: TcpListener) {
        let listener = Arc::new(self);
        let mut has_warned = false;
        loop {
            match tcp.accept().await {
                Ok((stream, from)) => _ = tokio::spawn(listener.clone().serve_within_limit(stream, from.ip())),
                Err(error) => {
                    if !std::mem::replace(&mut has_warned, true) {
                        tracing::warn!("cannot accept a connection: {error}");
                    }
                    tokio::time::sleep(PAUSE).await;
                }
            }
        }
    }

    async fn serve_within_limit(self: Arc<Self>, stream: TcpStream, from: IpAddr) {
        let caller = {
            let mut callers = self.state.callers();
            let caller = callers.identify(from);
            let open = &mut callers.allowance(caller).http_connections;
            if *open >= self.state.limits.connections_per_address && !self.state.is_proxy(from) {
                self.state.metrics.over_limit.inc();
                return;
            }
            *open += 1;
            caller
        };
        _ = self.serve_within_deadline(stream, from).await;
        self.state.callers().allowance(caller).http_connections -= 1;
    }

    async fn serve_within_deadline(&self, stream: TcpStream, from: IpAddr) -> io::Result<()> {
        stream.set_nodelay(true)?;
        // The relay takes the stream before its own handshake, which has no deadline. This handle can still end it.
        let handle = stream.into_std()?;
        let stream = TcpStream::from_std(handle.try_clone()?)?;
        let established = Arc::new(Notify::new());
        let is_download = AtomicBool::new(false);
        let deadline = async {
            tokio::time::sleep(DEADLINE).await;
            if is_download.load(Ordering::Relaxed) {
                tokio::time::sleep(DOWNLOAD_TIMEOUT).await;
            }
        };
        tokio::select! {
            biased;
            () = established.notified() => Ok(()),
            served = self.serve(stream, from, &established, &is_download) => served,
            () = deadline => handle.shutdown(Shutdown::Both),
        }
    }

    /// Never returns once the relay has taken the stream.
    async fn serve(
        &self,
        stream: TcpStream,
        from: IpAddr,
        established: &Arc<Notify>,
        is_download: &AtomicBool,
    ) -> io::Result<()> {
        let stream = match &self.tls {
            Some(tls) => MaybeTlsStream::Tls(tls.accept(stream).await?),
            None => MaybeTlsStream::Plain(stream),
        };
        let is_upgraded = AtomicBool::new(false);
        let service = service_fn(|request| async {
            let response = self.routes.respond(request, from, &self.state, established).await;
            is_upgraded.store(response.status() == StatusCode::SWITCHING_PROTOCOLS, Ordering::Relaxed);
            is_download.store(response.extensions().get::<Download>().is_some(), Ordering::Relaxed);
            Ok::<_, Infallible>(response)
        });
        let connection =
            http1::Builder::new().max_buf_size(MAX_HEAD_BYTES).serve_connection(TokioIo::new(stream), service);
        connection.with_upgrades().await.map_err(io::Error::other)?;
        if is_upgraded.load(Ordering::Relaxed) {
            std::future::pending::<()>().await;
        }
        Ok(())
    }
}
