//! The standard library's sockets block, so each request runs on a thread of the `blocking` crate's pool.

use std::{
    fmt,
    io::{self, Read},
    net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream, UdpSocket},
    sync::Arc,
    time::Duration,
};

use blocking::unblock;
use witch_protocol::admission::{Answer, Reply, Request};

use super::{
    MAX_DATAGRAM_BYTES,
    address::{self, bare_ip, resolve, with_port},
    line::{self, BODY_TIMEOUT},
    probe::{self, local_address},
    tls::{self, TlsStream},
};
use crate::carrier::{Endpoint, JoinError, PacketIo, Pending, Stream};

/// For each of a name's addresses.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(4);

/// A host name, IPv4 or IPv6 address, with or without a port.
#[derive(Clone)]
pub struct DirectEndpoint(String);

impl DirectEndpoint {
    pub fn new(address: impl ToString) -> Self {
        Self(address::host_and_port(&address.to_string()))
    }

    fn addresses(&self) -> Result<Vec<SocketAddr>, JoinError> {
        resolve(&self.0).map_err(|cause| JoinError::Unknown { server: self.0.clone(), cause })
    }

    fn first_address(&self) -> io::Result<SocketAddr> {
        resolve(&self.0)?.first().copied().ok_or_else(no_address)
    }

    fn connect(&self) -> Result<Stream, JoinError> {
        let mut failure = JoinError::Unknown { server: self.0.clone(), cause: no_address() };
        for address in self.addresses()? {
            match self.connect_to(address) {
                Ok(stream) => return Ok(stream),
                Err(error) => failure = error,
            }
        }
        Err(failure)
    }

    fn connect_to(&self, mut address: SocketAddr) -> Result<Stream, JoinError> {
        // A server prints the unspecified address, which Windows will not connect to.
        if address.ip().is_unspecified() {
            address.set_ip(if address.is_ipv4() { Ipv4Addr::LOCALHOST.into() } else { Ipv6Addr::LOCALHOST.into() });
        }
        let tcp = TcpStream::connect_timeout(&address, CONNECT_TIMEOUT)
            .map_err(|cause| JoinError::Absent { server: address.to_string(), cause })?;
        let (stream, fingerprint) = tls::handshake(tcp).map_err(|error| JoinError::not_a_server(address, error))?;
        Ok(Stream {
            fingerprint,
            pin_name: Some(pin_name(&self.0, address)),
            endpoint: Arc::new(Self::new(address)),
            exchange: Box::new(move |request, max_body_bytes| {
                Box::pin(unblock(move || {
                    exchange(stream, &request, max_body_bytes).map_err(|error| JoinError::not_a_server(address, error))
                }))
            }),
        })
    }
}

impl fmt::Display for DirectEndpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Endpoint for DirectEndpoint {
    fn open_stream(&self) -> Pending<Stream> {
        let endpoint = self.clone();
        Box::pin(unblock(move || endpoint.connect()))
    }

    fn probe(&self) -> Pending<bool> {
        let endpoint = self.clone();
        Box::pin(unblock(move || Ok(endpoint.first_address().is_ok_and(probe::answers))))
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        let server = self.first_address()?;
        let socket = UdpSocket::bind(local_address(server))?;
        socket.set_nonblocking(true)?;
        Ok(Box::new(UdpPackets { socket, server }))
    }
}

/// A host's name is pinned as it was typed, since that outlasts a change of address.
fn pin_name(typed: &str, answered: SocketAddr) -> String {
    if typed.parse::<SocketAddr>().is_ok() || bare_ip(typed).is_some() {
        answered.to_string()
    } else {
        with_port(typed).to_lowercase()
    }
}

fn no_address() -> io::Error {
    io::Error::other("it has no address")
}

fn exchange(mut stream: TlsStream, request: &Request, max_body_bytes: usize) -> io::Result<Reply> {
    line::send(stream.get_mut(), request)?;
    let answer = line::receive(&mut stream)?;
    let Answer::Bytes(length) = answer else { return Ok(answer.into()) };
    line::check_body_length(length, max_body_bytes)?;
    stream.get_mut().sock.extend(BODY_TIMEOUT);
    let mut body = vec![0; length];
    stream.read_exact(&mut body)?;
    Ok(Reply { answer, body: body.into() })
}

struct UdpPackets {
    socket: UdpSocket,
    server: SocketAddr,
}

impl PacketIo for UdpPackets {
    fn send(&mut self, packet: &[u8]) {
        _ = self.socket.send_to(packet, self.server);
    }

    /// From any address, because some systems cannot pick which of theirs to answer from. Encryption tells what is the server's.
    fn receive(&mut self) -> Option<Vec<u8>> {
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        loop {
            match self.socket.recv_from(&mut buffer) {
                Ok((length, _)) => return Some(buffer[..length].to_vec()),
                // Windows reports an earlier packet that bounced.
                Err(error) if error.kind() == io::ErrorKind::ConnectionReset => {}
                Err(_) => return None,
            }
        }
    }
}
