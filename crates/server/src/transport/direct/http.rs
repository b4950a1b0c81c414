//! `/metrics`, `/health` and `/ready`.

use std::{convert::Infallible, future::ready, io, net::TcpStream};

use bevy::tasks::futures_lite::{future::block_on, io::AssertAsync};
use hyper::{
    Method, Request, Response, StatusCode,
    body::Incoming,
    header::{CONTENT_TYPE, HeaderValue},
    server::conn::http1,
    service::service_fn,
};
use smol_hyper::rt::FuturesIo;
use witch_net::carrier::direct::line::DeadlineStream;

use crate::transport::gateway::Gateway;

const MAX_REQUEST_BYTES: usize = 8192;

/// Answers one request, on the connection's own thread.
pub(super) fn serve(stream: TcpStream, gateway: &Gateway) -> io::Result<()> {
    let stream = FuturesIo::new(AssertAsync::new(DeadlineStream::new(stream)));
    let service = service_fn(|request| ready(Ok::<_, Infallible>(respond(&request, gateway))));
    // The stream blocks. With these two settings hyper does not read it again once it has the request.
    let mut server = http1::Builder::new();
    server.half_close(true).keep_alive(false).title_case_headers(true).max_buf_size(MAX_REQUEST_BYTES);
    block_on(server.serve_connection(stream, service)).map_err(io::Error::other)
}

fn respond(request: &Request<Incoming>, gateway: &Gateway) -> Response<String> {
    let status = gateway.admission.state.snapshot().status.clone();
    let is_healthy = status.phase != "closing" && !gateway.metrics.is_stalled();
    let is_read = [Method::GET, Method::HEAD].contains(request.method());
    let (code, body) = match if is_read { request.uri().path() } else { "" } {
        "/metrics" => (StatusCode::OK, gateway.metrics.exposition(&status)),
        "/health" | "/ready" if !is_healthy => (StatusCode::SERVICE_UNAVAILABLE, "closing or stalled\n".into()),
        "/ready" if status.draining => (StatusCode::SERVICE_UNAVAILABLE, "draining\n".into()),
        "/health" | "/ready" => (StatusCode::OK, "ok\n".into()),
        _ => (StatusCode::NOT_FOUND, "there are GET /metrics, GET /health and GET /ready\n".into()),
    };
    let mut response = Response::new(body);
    *response.status_mut() = code;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static("text/plain; version=0.0.4"));
    response
}
