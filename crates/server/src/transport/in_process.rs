//! The in-process carrier, for a client in the server's own process. It opens no socket. The client is still admitted
//! like any other, and is sent only its `View`.

use std::{
    collections::VecDeque,
    fmt,
    future::ready,
    io,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use witch_net::carrier::{Endpoint, PacketIo, Pending, Stream};
use witch_protocol::Digest;

use super::{
    gateway::Gateway,
    origin::Origin,
    peers::{PacketSink, PeerKey},
    shared::lock,
};

/// For a client that has stalled. Further packets are dropped, as a socket would drop them.
const MAX_QUEUED: usize = 256;

#[derive(Clone)]
pub struct InProcessEndpoint(pub Gateway);

impl fmt::Display for InProcessEndpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Origin::InProcess.fmt(f)
    }
}

impl Endpoint for InProcessEndpoint {
    fn open_stream(&self) -> Pending<Stream> {
        let gateway = self.0.clone();
        Box::pin(ready(Ok(Stream {
            fingerprint: Digest::of(b"in-process"),
            pin_name: None,
            endpoint: Arc::new(self.clone()),
            exchange: Box::new(move |request, _| Box::pin(ready(Ok(gateway.answer(request, Origin::InProcess))))),
        })))
    }

    fn probe(&self) -> Pending<bool> {
        Box::pin(ready(Ok(true)))
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let key = PeerKey::InProcess(NEXT_ID.fetch_add(1, Ordering::Relaxed));
        Ok(Box::new(InProcessPackets { gateway: self.0.clone(), key, to_client: Arc::default() }))
    }
}

#[derive(Default)]
struct PacketQueue(Mutex<VecDeque<Vec<u8>>>);

impl PacketSink for PacketQueue {
    fn send(&self, packet: &[u8]) -> bool {
        let mut queue = lock(&self.0);
        let has_room = queue.len() < MAX_QUEUED;
        if has_room {
            queue.push_back(packet.to_vec());
        }
        has_room
    }

    fn origin(&self) -> Origin {
        Origin::InProcess
    }
}

struct InProcessPackets {
    gateway: Gateway,
    key: PeerKey,
    to_client: Arc<PacketQueue>,
}

impl PacketIo for InProcessPackets {
    fn send(&mut self, packet: &[u8]) {
        self.gateway.receive(self.key, packet, || self.to_client.clone());
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        lock(&self.to_client.0).pop_front()
    }
}
