//! One request and its reply, over TLS inside a QUIC stream or a WebSocket. The lines and limits are the direct carrier's.

use std::{io, net::Ipv4Addr, sync::Arc, time::Duration};

use rustls::ServerConfig;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt, BufReader};
use tokio_rustls::{TlsAcceptor, TlsConnector, client::TlsStream};
use witch_protocol::{
    Digest,
    admission::{Answer, Reply, Request},
};

use crate::carrier::direct::{
    line::{self, BODY_TIMEOUT, MAX_LINE_BYTES, REQUEST_TIMEOUT},
    tls,
};

pub(super) struct RequestStream<T>(BufReader<TlsStream<T>>);

impl<T: AsyncRead + AsyncWrite + Unpin> RequestStream<T> {
    /// Also returns the fingerprint of the server's certificate.
    pub async fn open(connect: impl Future<Output = io::Result<T>>) -> io::Result<(Self, Digest)> {
        let handshake = async {
            let connector = TlsConnector::from(tls::accept_any_certificate()?);
            connector.connect(Ipv4Addr::UNSPECIFIED.into(), connect.await?).await
        };
        let stream = within(REQUEST_TIMEOUT, handshake).await?;
        let fingerprint = tls::fingerprint(stream.get_ref().1)?;
        Ok((Self(BufReader::new(stream)), fingerprint))
    }

    pub async fn exchange(mut self, request: Request, max_body_bytes: usize) -> io::Result<Reply> {
        let ask = async {
            self.0.write_all(&line::encode(&request)?).await?;
            self.0.flush().await?;
            read_line(&mut self.0).await
        };
        let answer = within(REQUEST_TIMEOUT, ask).await?;
        let Answer::Bytes(length) = answer else { return Ok(answer.into()) };
        line::check_body_length(length, max_body_bytes)?;
        let mut body = vec![0; length];
        within(BODY_TIMEOUT, self.0.read_exact(&mut body)).await?;
        Ok(Reply { answer, body: body.into() })
    }
}

/// The server's side. `answer` is given the request, or why it cannot be read.
pub async fn serve<F: Future<Output = io::Result<Reply>>>(
    stream: impl AsyncRead + AsyncWrite + Unpin,
    tls: Arc<ServerConfig>,
    answer: impl FnOnce(io::Result<Request>) -> F,
) -> io::Result<()> {
    let mut stream = BufReader::new(within(REQUEST_TIMEOUT, TlsAcceptor::from(tls).accept(stream)).await?);
    let reply = answer(within(REQUEST_TIMEOUT, read_line(&mut stream)).await).await?;

    let send = async {
        stream.write_all(&line::encode(&reply.answer)?).await?;
        stream.write_all(&reply.body).await?;
        stream.shutdown().await
    };
    within(BODY_TIMEOUT, send).await
}

async fn read_line<T: DeserializeOwned>(stream: &mut (impl AsyncBufRead + Unpin)) -> io::Result<T> {
    let mut bytes = Vec::new();
    stream.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes).await?;
    line::decode(&bytes)
}

pub async fn within<T>(limit: Duration, work: impl Future<Output = io::Result<T>>) -> io::Result<T> {
    n0_future::time::timeout(limit, work).await.map_err(|_| io::Error::other("it took too long to answer"))?
}
