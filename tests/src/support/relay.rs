//! A slow link between one client and the server, on loopback.

use std::{
    net::{Ipv4Addr, SocketAddr, UdpSocket},
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

#[derive(Clone, Copy, Default)]
pub struct Weather {
    pub round_trip_ms: u64,
    /// Each way, a packet is up to half of this early or late, so a round trip is up to this.
    pub jitter_ms: u64,
    /// The share of packets that are lost, each way.
    pub loss: f64,
}

pub struct Relay {
    socket: UdpSocket,
    server: SocketAddr,
    client: Option<SocketAddr>,
    weather: Weather,
    random: ChaCha8Rng,
    /// When each is due, and where.
    held: Vec<(Instant, SocketAddr, Vec<u8>)>,
}

impl Relay {
    pub fn new(server: SocketAddr, weather: Weather, seed: u64) -> Self {
        let socket = UdpSocket::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        socket.set_nonblocking(true).unwrap();
        Self { socket, server, client: None, weather, random: ChaCha8Rng::seed_from_u64(seed), held: Vec::new() }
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
            let Weather { round_trip_ms, jitter_ms, loss } = self.weather;
            let delay =
                Duration::from_millis((round_trip_ms - jitter_ms) / 2 + self.random.random_range(0..=jitter_ms));
            let to = to.filter(|_| !self.random.random_bool(loss));
            self.held.extend(to.map(|to| (Instant::now() + delay, to, packet[..length].to_vec())));
        }
        let now = Instant::now();
        for (_, to, packet) in self.held.extract_if(.., |(due, ..)| *due <= now) {
            self.socket.send_to(&packet, to).unwrap();
        }
    }
}
