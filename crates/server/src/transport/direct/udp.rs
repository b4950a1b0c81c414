//! Reads the game's UDP socket on a thread of its own, so that a flood never reaches a tick.

use std::{
    io,
    net::{SocketAddr, UdpSocket},
    sync::{Arc, Weak},
    time::Duration,
};

use witch_net::carrier::direct::{MAX_DATAGRAM_BYTES, probe};

use crate::transport::{
    gateway::Gateway,
    metrics::Counter,
    peers::{PacketSink, PeerKey},
};

/// How often the thread checks whether the carrier has been dropped.
const POLL: Duration = Duration::from_millis(250);

struct UdpSink {
    socket: Weak<UdpSocket>,
    peer: SocketAddr,
}

impl PacketSink for UdpSink {
    fn send(&self, packet: &[u8]) -> bool {
        self.socket.upgrade().is_some_and(|socket| socket.send_to(packet, self.peer).is_ok())
    }
}

/// The thread ends, and the port is freed, soon after the returned socket is dropped.
pub(super) fn serve(socket: UdpSocket, gateway: Gateway) -> io::Result<Arc<UdpSocket>> {
    socket.set_read_timeout(Some(POLL))?;
    let socket = Arc::new(socket);
    let handle = Arc::downgrade(&socket);
    std::thread::Builder::new().name("udp".into()).spawn(move || read(&handle, &gateway))?;
    Ok(socket)
}

fn read(handle: &Weak<UdpSocket>, gateway: &Gateway) {
    let mut buffer = [0; MAX_DATAGRAM_BYTES];
    while let Some(socket) = handle.upgrade() {
        let Ok((length, peer)) = socket.recv_from(&mut buffer) else { continue };
        let datagram = &buffer[..length];
        if let Some(answer) = probe::answer(datagram) {
            gateway.metrics.add(Counter::ReceivedBytes, length);
            _ = socket.send_to(answer, peer);
        } else {
            gateway.receive(PeerKey::Udp(peer), datagram, || Arc::new(UdpSink { socket: handle.clone(), peer }));
        }
    }
}
