//! Asks whether a server's UDP port answers. The answer is no longer than the question, so the
//! port cannot be used to amplify a flood.

use std::{
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket},
    time::{Duration, Instant},
};

/// No packet of the game's begins with this byte.
const QUESTION: &[u8] = b"\xffWitchOne?";
const ANSWER: &[u8] = b"\xffWitchOne!";
const TRIES: u32 = 12;
const BETWEEN_TRIES: Duration = Duration::from_millis(250);

/// What a server sends back, if the datagram is a probe.
pub fn answer(datagram: &[u8]) -> Option<&'static [u8]> {
    (datagram == QUESTION).then_some(ANSWER)
}

/// Blocks for up to three seconds.
pub(super) fn answers(server: SocketAddr) -> bool {
    let Ok(socket) = UdpSocket::bind(local_address(server)) else { return false };
    (0..TRIES).any(|_| {
        let began = Instant::now();
        let mut reply = [0; 64];
        let asked = socket.set_read_timeout(Some(BETWEEN_TRIES)).and_then(|()| socket.send_to(QUESTION, server));
        let is_answered = asked.and_then(|_| socket.recv(&mut reply)).is_ok_and(|length| reply[..length] == *ANSWER);
        if !is_answered {
            std::thread::sleep(BETWEEN_TRIES.saturating_sub(began.elapsed()));
        }
        is_answered
    })
}

/// Where to bind to talk to a server. The socket is not open to the network unless it has to be.
pub(super) fn local_address(server: SocketAddr) -> SocketAddr {
    let ip: IpAddr = match server.ip() {
        IpAddr::V4(ip) if ip.is_loopback() => Ipv4Addr::LOCALHOST.into(),
        IpAddr::V6(ip) if ip.is_loopback() => Ipv6Addr::LOCALHOST.into(),
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    SocketAddr::new(ip, 0)
}
