//! Hands a WebSocket's request, or its packets, to the gateway.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, Instant},
};

use bytes::Bytes;
use futures_util::{SinkExt, TryStreamExt, future::ready};
use hyper::upgrade::OnUpgrade;
use hyper_util::rt::TokioIo;
use tokio::sync::mpsc;
use tokio_websockets::{Limits, Message, ServerBuilder};
use witch_net::{
    carrier::{
        stream,
        web_socket::{self, MAX_MESSAGE_BYTES, MAX_QUEUED, Socket},
    },
    rate_limit::TokenBucket,
};
use witch_protocol::{
    VERSION,
    admission::{Answer, Ask, Refusal, Reply, Request},
};

use crate::transport::{
    certificate::Certificate,
    gateway::{Gateway, unreadable},
    origin::Origin,
    peers::{InUse, PacketSink, PeerKey},
};

/// A client sends about 30 a second, and many at once after a stall. One that sends more is closed.
const MESSAGES: TokenBucket = TokenBucket::new(2000.0, 300.0);
/// A socket for packets is closed when it has been no peer's for about this long.
const UNUSED: Duration = Duration::from_secs(10);

/// A WebSocket that has been agreed to.
pub(super) struct Upgrade {
    pub stream: OnUpgrade,
    pub origin: Origin,
    pub is_browser: bool,
    pub is_for_packets: bool,
}

pub(super) async fn serve(
    upgrade: Upgrade,
    gateway: &Gateway,
    certificate: &Certificate,
    in_use: Arc<InUse>,
) -> io::Result<()> {
    let Upgrade { stream, origin, is_browser, is_for_packets } = upgrade;
    let socket = open(stream).await?;
    if is_for_packets {
        return carry_packets(socket, origin, gateway, in_use).await;
    }
    let answer = |request| answer(request, origin, is_browser, gateway.clone());
    stream::serve(web_socket::as_bytes(socket), certificate.tls.clone(), answer).await
}

async fn open(stream: OnUpgrade) -> io::Result<impl Socket> {
    let stream = TokioIo::new(stream.await.map_err(io::Error::other)?);
    let socket = ServerBuilder::new().limits(Limits::default().max_payload_len(Some(MAX_MESSAGE_BYTES))).serve(stream);
    let mut allowance = MESSAGES;
    let socket = socket.sink_map_err(io::Error::other).with(|bytes: Bytes| ready(Ok(Message::binary(bytes))));
    Ok(socket.map_err(io::Error::other).try_filter_map(move |message| {
        // Pings count too, since each queues an answer.
        ready(match allowance.spend(1.0, Instant::now()) {
            true => Ok(message.is_binary().then(|| message.into_payload().into())),
            false => Err(io::Error::other("it sends too many messages")),
        })
    }))
}

async fn answer(request: io::Result<Request>, origin: Origin, is_browser: bool, gateway: Gateway) -> io::Result<Reply> {
    Ok(match request {
        Err(error) => unreadable(&error),
        Ok(request) if is_browser && request.version != VERSION => Answer::Refusal(Refusal::StalePage).into(),
        // A host who puts only the page behind a proxy does not expect the console to come with it.
        Ok(Request { ask: Ask::Admin { .. }, .. }) => {
            Answer::RefusalInWords("`admin` is not taken over a WebSocket; use the server's address or invite".into())
                .into()
        }
        Ok(request) => tokio::task::spawn_blocking(move || gateway.answer(request, origin)).await?,
    })
}

async fn carry_packets(socket: impl Socket, origin: Origin, gateway: &Gateway, in_use: Arc<InUse>) -> io::Result<()> {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);
    let key = PeerKey::WebSocket(NEXT_ID.fetch_add(1, Ordering::Relaxed));
    let (sender, outgoing) = mpsc::channel(MAX_QUEUED);
    let sink =
        || Arc::new(SocketSink { sender: sender.clone(), origin, _in_use: in_use.clone() }) as Arc<dyn PacketSink>;
    let unused = async {
        // Twice in a row, so that a peer's last packets are sent.
        let mut was_used = true;
        loop {
            tokio::time::sleep(UNUSED / 2).await;
            let is_used = Arc::strong_count(&in_use) > 1;
            if !std::mem::replace(&mut was_used, is_used) && !is_used {
                return;
            }
        }
    };
    tokio::select! {
        ended = web_socket::carry_packets(socket, outgoing, |packet| gateway.receive(key, packet, sink)) => ended,
        () = unused => Ok(()),
    }
}

struct SocketSink {
    sender: mpsc::Sender<Bytes>,
    origin: Origin,
    _in_use: Arc<InUse>,
}

impl PacketSink for SocketSink {
    fn send(&self, packet: &[u8]) -> bool {
        self.sender.try_send(Bytes::copy_from_slice(packet)).is_ok()
    }

    fn origin(&self) -> Origin {
        self.origin
    }
}
