use std::sync::{Arc, Weak};

use witch_net::{clock::Clock, lightyear_internals::Sender};
use witch_protocol::admission::{Answer, Refusal, Reply, Request};

use super::{
    admission::AdmissionService,
    metrics::{Counter, Metrics},
    origin::Origin,
    peers::{PacketSink, PeerKey, Peers},
    waker::Waker,
};

/// The reply to a request that cannot be read. It is in words, since the caller's version is not known.
#[cfg(feature = "listen")]
pub(super) fn unreadable(error: &std::io::Error) -> Reply {
    Answer::RefusalInWords(format!("{}: {error}", Refusal::BadRequest)).into()
}

/// What every carrier talks to. It may be cloned, and used from any thread.
#[derive(Clone)]
pub struct Gateway {
    pub(crate) admission: Arc<AdmissionService>,
    /// The server's app owns the peers, so they go when it does.
    pub(crate) peers: Weak<Peers>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) waker: Waker,
    pub(crate) clock: Clock,
}

impl Gateway {
    /// Whether the server is still there.
    fn is_open(&self) -> bool {
        self.peers.strong_count() > 0
    }

    /// Blocks only for a console command, which waits for the server's next update.
    pub(super) fn answer(&self, request: Request, origin: Origin) -> Reply {
        if !self.is_open() {
            return Answer::Refusal(Refusal::Closed).into();
        }
        self.admission.answer(request, origin)
    }

    /// Queues a packet for the server's next update, or drops it.
    pub(super) fn receive(&self, from: PeerKey, packet: &[u8], sink: impl FnOnce() -> Arc<dyn PacketSink>) {
        let Some(peers) = self.peers.upgrade() else { return };
        self.metrics.add(Counter::ReceivedBytes, packet.len());
        if Sender::Client.has_valid_header(packet)
            && peers.enqueue(from, packet, sink, &self.admission.state, self.clock.now())
        {
            self.waker.wake();
        } else {
            self.metrics.add(Counter::DroppedDatagrams, 1);
        }
    }
}
