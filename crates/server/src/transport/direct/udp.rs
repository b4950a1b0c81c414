//! Reads the game's UDP socket on a thread of its own, so that a flood never reaches a tick.

use std::{
    io,
    net::{SocketAddr, UdpSocket},
    sync::Arc,
    time::Duration,
};

use witch_net::carrier::direct::{MAX_DATAGRAM_BYTES, probe};

use crate::transport::{
    gateway::Gateway,
    metrics::Counter,
    peers::{PacketSink, PeerKey},
};

/// How often the thread checks whether the server has gone.
const POLL: Duration = Duration::from_millis(250);

struct UdpSink {
    socket: Arc<UdpSocket>,
    peer: SocketAddr,
}

impl PacketSink for UdpSink {
    fn send(&self, packet: &[u8]) -> bool {
        self.socket.send_to(packet, self.peer).is_ok()
    }
}

/// The thread ends when the server does.
pub(super) fn serve(socket: UdpSocket, gateway: Gateway) -> io::Result<()> {
    socket.set_read_timeout(Some(POLL))?;
    std::thread::Builder::new().name("udp".into()).spawn(move || read(&Arc::new(socket), &gateway))?;
    Ok(())
}

fn read(socket: &Arc<UdpSocket>, gateway: &Gateway) {
    let mut buffer = [0; MAX_DATAGRAM_BYTES];
    while gateway.is_open() {
        let Ok((length, peer)) = socket.recv_from(&mut buffer) else { continue };
        let datagram = &buffer[..length];
        if let Some(answer) = probe::answer(datagram) {
            gateway.metrics.add(Counter::ReceivedBytes, length);
            _ = socket.send_to(answer, peer);
        } else {
            gateway.receive(PeerKey::Udp(peer), datagram, || Arc::new(UdpSink { socket: socket.clone(), peer }));
        }
    }
}
