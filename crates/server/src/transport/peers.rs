//! The packets that wait for the server's next update, by who sent them. lightyear's own transports keep an entity
//! for anyone who sends a byte. Here a stranger's packet is dropped unless it asks to connect with an unused token.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use bevy::{platform::time::Instant, prelude::Entity};
use lightyear::link::RecvPayload;
use witch_net::lightyear_internals::token::nonce_of_request;

use super::{
    admission_state::{AdmissionState, PendingAuth},
    origin::Origin,
    shared::lock,
};

/// From one peer between two updates. The rest are dropped.
const MAX_QUEUED: usize = 128;
/// Connections, and handshakes under way.
const MAX_PEERS: usize = 128;

/// Tells one peer from another, within its carrier.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PeerKey {
    #[cfg(feature = "listen")]
    Udp(std::net::SocketAddr),
    #[cfg(feature = "listen")]
    Quic(u64),
    #[cfg(feature = "listen")]
    WebSocket(u64),
    InProcess(u64),
}

/// The way back to one peer.
pub(crate) trait PacketSink: Send + Sync {
    /// Never waits. Returns whether the packet was sent.
    fn send(&self, packet: &[u8]) -> bool;

    /// Where the peer is now. One that came through a relay may since have gone direct.
    fn origin(&self) -> Origin;
}

/// A connection's task holds one of these, and so does its sink for as long as it is a peer.
#[cfg(feature = "listen")]
pub(super) struct InUse;

pub(crate) struct Peer {
    pub auth: PendingAuth,
    pub sink: Arc<dyn PacketSink>,
    /// Absent until the server's next update.
    pub link: Option<Entity>,
    pub queue: Vec<RecvPayload>,
    pub last_heard: Instant,
}

#[derive(Default)]
pub(crate) struct Peers(Mutex<BTreeMap<PeerKey, Peer>>);

impl Peers {
    pub fn is_empty(&self) -> bool {
        lock(&self.0).is_empty()
    }

    /// Visits each peer, and forgets those for which `keep` returns false.
    pub fn retain(&self, mut keep: impl FnMut(&mut Peer) -> bool) {
        lock(&self.0).retain(|_, peer| keep(peer));
    }

    /// Returns whether the packet was queued. `sink` is called only for a new peer.
    pub(super) fn enqueue(
        &self,
        key: PeerKey,
        packet: &[u8],
        sink: impl FnOnce() -> Arc<dyn PacketSink>,
        admission: &AdmissionState,
        now: Instant,
    ) -> bool {
        let mut peers = lock(&self.0);
        if !peers.contains_key(&key)
            && peers.len() < MAX_PEERS
            && let Some(auth) = nonce_of_request(packet).and_then(|nonce| admission.redeem(nonce, now))
        {
            peers.insert(key, Peer { auth, sink: sink(), link: None, queue: Vec::new(), last_heard: now });
        }
        let Some(peer) = peers.get_mut(&key) else { return false };
        peer.last_heard = now;
        let has_room = peer.queue.len() < MAX_QUEUED;
        if has_room {
            peer.queue.push(packet.into());
        }
        has_room
    }
}
