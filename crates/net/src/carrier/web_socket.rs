//! The WebSocket carrier, on the server's own TCP port. It is what a browser has, and it also passes a proxy.
//!
//! Each request is a WebSocket with the direct carrier's TLS inside it. So plain HTTP shows no password or token, and a
//! guest has the same identity as on the other carriers. The packets are the messages of one more WebSocket.

use std::{
    fmt,
    future::ready,
    io,
    sync::{Arc, Mutex, mpsc},
};

use bytes::Bytes;
use futures_util::{Sink, SinkExt, StreamExt};
use n0_future::task::AbortOnDropHandle;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::io::{CopyToBytes, SinkWriter, StreamReader};
use url::Url;

use super::{
    Endpoint, JoinError, PacketIo, Pending, Stream, direct::MAX_DATAGRAM_BYTES, platform, runtime,
    stream::RequestStream,
};

pub const REQUEST_PATH: &str = "/request";
pub const PACKETS_PATH: &str = "/packets";
/// A TLS record fits.
pub const MAX_MESSAGE_BYTES: usize = 20 * 1024;
/// Each way. Further packets are dropped, as a socket would drop them.
pub const MAX_QUEUED: usize = 256;

/// A WebSocket's binary messages.
pub trait Socket: futures_util::Stream<Item = io::Result<Bytes>> + Sink<Bytes, Error = io::Error> + Unpin {}

impl<T: futures_util::Stream<Item = io::Result<Bytes>> + Sink<Bytes, Error = io::Error> + Unpin> Socket for T {}

pub fn as_bytes(socket: impl Socket) -> impl AsyncRead + AsyncWrite + Unpin {
    SinkWriter::new(StreamReader::new(CopyToBytes::new(socket)))
}

/// Sends and delivers packets, until the socket closes or nothing more can be queued.
pub async fn carry_packets(
    socket: impl Socket,
    mut outgoing: tokio::sync::mpsc::Receiver<Bytes>,
    mut deliver: impl FnMut(&[u8]),
) -> io::Result<()> {
    let (mut sink, mut incoming) = socket.split();
    let send = async {
        while let Some(packet) = outgoing.recv().await {
            sink.send(packet).await?;
        }
        sink.close().await
    };
    let receive = async {
        while let Some(packet) = incoming.next().await.transpose()? {
            if packet.len() <= MAX_DATAGRAM_BYTES {
                deliver(&packet);
            }
        }
        Ok(())
    };
    tokio::select! {
        ended = send => ended,
        ended = receive => ended,
    }
}

/// A `ws` or `wss` URL.
#[derive(Clone)]
pub struct WebSocketEndpoint(Url);

impl WebSocketEndpoint {
    pub fn parse(text: &str) -> Option<Self> {
        Url::parse(text).ok().filter(|url| matches!(url.scheme(), "ws" | "wss")).map(Self)
    }

    fn url(&self, path: &str) -> Url {
        let mut url = self.0.clone();
        url.set_path(path);
        url.set_fragment(None);
        url
    }

    async fn open(self) -> Result<Stream, JoinError> {
        let connect = async { platform::open_web_socket(self.url(REQUEST_PATH)).await.map(as_bytes) };
        let opened = RequestStream::open(connect).await;
        let (stream, fingerprint) = opened.map_err(|cause| JoinError::Absent { server: self.to_string(), cause })?;
        let endpoint = self.clone();
        let exchange = runtime::portable(move |request, max_body_bytes| -> Pending<_> {
            let exchange = runtime::run(stream.exchange(request, max_body_bytes));
            Box::pin(async move { exchange.await.flatten().map_err(|error| JoinError::not_a_server(endpoint, error)) })
        });
        Ok(Stream {
            fingerprint,
            // A page's code comes from this very server, so a pin there would guard nothing.
            pin_name: cfg!(not(target_family = "wasm")).then(|| self.to_string()),
            endpoint: Arc::new(self),
            exchange: Box::new(exchange),
        })
    }
}

impl fmt::Display for WebSocketEndpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.origin().ascii_serialization())
    }
}

impl Endpoint for WebSocketEndpoint {
    fn open_stream(&self) -> Pending<Stream> {
        let server = self.to_string();
        let opened = runtime::run(self.clone().open());
        Box::pin(async { opened.await.map_err(|cause| JoinError::Absent { server, cause })? })
    }

    /// Its packets go the same way as its streams.
    fn probe(&self) -> Pending<bool> {
        Box::pin(ready(Ok(true)))
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        let url = self.url(PACKETS_PATH);
        let (sender, outgoing) = tokio::sync::mpsc::channel(MAX_QUEUED);
        let (deliver, received) = mpsc::sync_channel(MAX_QUEUED);
        let task = runtime::spawn(async move {
            let socket = platform::open_web_socket(url).await?;
            carry_packets(socket, outgoing, |packet| _ = deliver.try_send(packet.to_vec())).await
        })?;
        Ok(Box::new(SocketPackets { sender, received: Mutex::new(received), task: Some(task) }))
    }
}

struct SocketPackets {
    sender: tokio::sync::mpsc::Sender<Bytes>,
    received: Mutex<mpsc::Receiver<Vec<u8>>>,
    task: Option<AbortOnDropHandle<io::Result<()>>>,
}

impl PacketIo for SocketPackets {
    fn send(&mut self, packet: &[u8]) {
        _ = self.sender.try_send(Bytes::copy_from_slice(packet));
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        self.received.get_mut().ok()?.try_recv().ok()
    }
}

/// The last packets say goodbye, and the task ends once it has sent them.
impl Drop for SocketPackets {
    fn drop(&mut self) {
        if let Some(task) = self.task.take() {
            runtime::say_goodbye(async { _ = task.await });
        }
    }
}
