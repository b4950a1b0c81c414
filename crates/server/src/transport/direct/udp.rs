//! Reads the game's UDP socket on a thread of its own, so that a flood never reaches a tick.

use std::{
    io::{self, IoSliceMut},
    net::{IpAddr, SocketAddr, UdpSocket},
    sync::{Arc, Weak},
    time::Duration,
};

use noq_udp::{RecvMeta, Transmit, UdpSocketState};
use witch_net::carrier::direct::{MAX_DATAGRAM_BYTES, probe};

use crate::transport::{
    gateway::Gateway,
    metrics::Counter,
    origin::Origin,
    peers::{PacketSink, PeerKey},
};

/// How often the thread checks whether the carrier has been dropped.
const POLL: Duration = Duration::from_millis(250);
/// The system may hand over many of one peer's datagrams at once.
const BATCH_BYTES: usize = 64 * 1024;

pub(super) struct GameSocket {
    socket: UdpSocket,
    state: UdpSocketState,
}

struct UdpSink {
    socket: Weak<GameSocket>,
    peer: SocketAddr,
    /// Which of this machine's addresses the peer called. A firewall lets in no reply from another.
    called: Option<IpAddr>,
}

impl PacketSink for UdpSink {
    fn send(&self, packet: &[u8]) -> bool {
        let transmit =
            Transmit { destination: self.peer, ecn: None, contents: packet, segment_size: None, src_ip: self.called };
        self.socket.upgrade().is_some_and(|game| game.state.try_send((&game.socket).into(), &transmit).is_ok())
    }

    fn origin(&self) -> Origin {
        Origin::Ip(self.peer.ip().to_canonical())
    }
}

/// The thread ends, and the port is freed, soon after the returned socket is dropped.
pub(super) fn serve(socket: UdpSocket, gateway: Gateway) -> io::Result<Arc<GameSocket>> {
    let state = UdpSocketState::new((&socket).into())?;
    socket.set_nonblocking(false)?;
    socket.set_read_timeout(Some(POLL))?;
    let socket = Arc::new(GameSocket { socket, state });
    let handle = Arc::downgrade(&socket);
    std::thread::Builder::new().name("udp".into()).spawn(move || read(&handle, &gateway))?;
    Ok(socket)
}

fn read(handle: &Weak<GameSocket>, gateway: &Gateway) {
    let mut buffer = vec![0; BATCH_BYTES];
    while let Some(game) = handle.upgrade() {
        let mut batches = [RecvMeta::default()];
        if game.state.recv((&game.socket).into(), &mut [IoSliceMut::new(&mut buffer)], &mut batches).is_err() {
            continue;
        }
        let [batch] = batches;
        let sink = || UdpSink { socket: handle.clone(), peer: batch.addr, called: batch.dst_ip };
        for datagram in buffer[..batch.len].chunks(batch.stride.max(1)) {
            let datagram = &datagram[..datagram.len().min(MAX_DATAGRAM_BYTES)];
            if let Some(answer) = probe::answer(datagram) {
                gateway.metrics.add(Counter::ReceivedBytes, datagram.len());
                sink().send(answer);
            } else {
                gateway.receive(PeerKey::Udp(batch.addr), datagram, || Arc::new(sink()));
            }
        }
    }
}
