//! Binds the ports of a server or a hub.

use std::{
    io,
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, UdpSocket},
};

use socket2::{Domain, Socket, Type};

/// A port that is free for TCP may be taken for UDP.
const TRIES_FOR_ANY_PORT: usize = 20;
const BACKLOG: i32 = 512;

#[derive(Debug, thiserror::Error)]
#[error("cannot listen on {address} ({protocol}): {cause}")]
pub struct BindError {
    pub address: SocketAddr,
    pub protocol: &'static str,
    pub cause: io::Error,
}

/// One port number, for TCP and for UDP.
pub fn shared_port(wanted: SocketAddr) -> Result<(TcpListener, UdpSocket), BindError> {
    let mut address = wanted;
    if wanted.ip() == Ipv6Addr::UNSPECIFIED && Socket::new(Domain::IPV6, Type::DGRAM, None).is_err() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    if address.port() == 0 {
        for _ in 0..TRIES_FOR_ANY_PORT {
            if let Ok(sockets) = tcp_and_udp(address) {
                return Ok(sockets);
            }
        }
    }
    tcp_and_udp(address)
}

fn tcp_and_udp(address: SocketAddr) -> Result<(TcpListener, UdpSocket), BindError> {
    let failed = |protocol| move |cause| BindError { address, protocol, cause };
    let tcp = tcp(address).map_err(failed("TCP"))?;
    let udp = tcp.local_addr().and_then(|bound| socket(bound, Type::DGRAM)).map_err(failed("UDP"))?;
    Ok((tcp, udp.into()))
}

/// A socket for an address. One for IPv6 takes IPv4 too, whatever the system's habit.
fn socket(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // So that a server can start again at once. Windows allows that anyway, and would share the port.
    socket.set_reuse_address(cfg!(unix) && kind == Type::STREAM)?;
    socket.bind(&address.into()).map(|()| socket)
}

pub fn tcp(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = socket(address, Type::STREAM)?;
    socket.listen(BACKLOG)?;
    socket.set_nonblocking(true).map(|()| socket.into())
}
