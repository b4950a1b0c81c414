//! `GET /metrics` and `GET /health`.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use witch_net::carrier::direct::line::DeadlineStream;

use crate::transport::gateway::Gateway;

const MAX_REQUEST_BYTES: u64 = 8192;

pub(super) fn serve(stream: TcpStream, gateway: &Gateway) -> io::Result<()> {
    let mut stream = DeadlineStream::new(stream);
    let mut lines = BufReader::new((&mut stream).take(MAX_REQUEST_BYTES)).lines().map_while(Result::ok);
    let request = lines.next().unwrap_or_default();
    // A socket that closes with its request unread loses its answer.
    while lines.next().is_some_and(|header| !header.is_empty()) {}

    let status = gateway.admission.state.snapshot().status.clone();
    let is_healthy = status.phase != "closing" && !gateway.metrics.is_stalled();
    let mut words = request.split([' ', '?']);
    let (code, body) = match (words.next(), words.next()) {
        (Some("GET"), Some("/metrics")) => ("200 OK", gateway.metrics.exposition(&status)),
        (Some("GET"), Some("/health")) if is_healthy => ("200 OK", "ok\n".into()),
        (Some("GET"), Some("/health")) => ("503 Service Unavailable", "closing or stalled\n".into()),
        _ => ("404 Not Found", "there are GET /metrics and GET /health\n".into()),
    };
    let headers =
        format!("Content-Type: text/plain; version=0.0.4\r\nContent-Length: {}\r\nConnection: close", body.len());
    stream.write_all(format!("HTTP/1.1 {code}\r\n{headers}\r\n\r\n{body}").as_bytes())
}
