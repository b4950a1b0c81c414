//! A slow link between one client and the server, on loopback.

use std::{
    collections::VecDeque,
    net::{Ipv4Addr, SocketAddr, UdpSocket},
    time::{Duration, Instant},
};

pub struct Relay {
    socket: UdpSocket,
    server: SocketAddr,
    client: Option<SocketAddr>,
    delay: Duration,
    /// When each is due, and where.
    held: VecDeque<(Instant, SocketAddr, Vec<u8>)>,
}

impl Relay {
    pub fn new(server: SocketAddr, round_trip_ms: u64) -> Self {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        socket.set_nonblocking(true).unwrap();
        Self { socket, server, client: None, delay: Duration::from_millis(round_trip_ms / 2), held: VecDeque::new() }
    }

    pub fn address(&self) -> SocketAddr {
        self.socket.local_addr().unwrap()
    }

    /// Takes in what has arrived, and passes on what is due.
    pub fn pump(&mut self) {
        let mut packet = [0; 2048];
        while let Ok((length, from)) = self.socket.recv_from(&mut packet) {
            let to = if from == self.server { self.client } else { Some(self.server) };
            self.client = self.client.or(Some(from));
            self.held.extend(to.map(|to| (Instant::now() + self.delay, to, packet[..length].to_vec())));
        }
        while let Some((_, to, packet)) = self.held.pop_front_if(|(due, ..)| *due <= Instant::now()) {
            self.socket.send_to(&packet, to).unwrap();
        }
    }
}
