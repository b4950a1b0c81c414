//! A way to a server for one client, on which UDP is lost and jittered. It lasts as long as the process.

use std::{
    io,
    net::{SocketAddr, TcpListener, TcpStream, UdpSocket},
    thread,
    time::{Duration, Instant},
};

use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};

const LOSS: f64 = 0.05;
const JITTER: Duration = Duration::from_millis(30);

/// Returns the address to join in place of the server's.
pub fn to(server: SocketAddr, seed: u64) -> io::Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = listener.local_addr()?;
    let socket = UdpSocket::bind(address)?;
    socket.set_nonblocking(true)?;
    thread::spawn(move || pass_streams(&listener, server));
    thread::spawn(move || pass_datagrams(&socket, server, ChaCha12Rng::seed_from_u64(seed)));
    Ok(address)
}

fn pass_streams(listener: &TcpListener, server: SocketAddr) -> io::Result<()> {
    loop {
        let (near, _) = listener.accept()?;
        let far = TcpStream::connect(server)?;
        for (mut from, mut to) in [(near.try_clone()?, far.try_clone()?), (far, near)] {
            thread::spawn(move || io::copy(&mut from, &mut to).and_then(|_| to.shutdown(std::net::Shutdown::Write)));
        }
    }
}

fn pass_datagrams(socket: &UdpSocket, server: SocketAddr, mut random: ChaCha12Rng) {
    let mut client = server;
    let mut on_the_way: Vec<(Instant, SocketAddr, Vec<u8>)> = Vec::new();
    let mut buffer = [0; 2048];
    loop {
        while let Ok((length, from)) = socket.recv_from(&mut buffer) {
            if from != server {
                client = from;
            }
            if !random.random_bool(LOSS) {
                let to = if from == server { client } else { server };
                on_the_way.push((Instant::now() + JITTER.mul_f64(random.random()), to, buffer[..length].into()));
            }
        }
        for (_, to, datagram) in on_the_way.extract_if(.., |(due, ..)| *due <= Instant::now()) {
            _ = socket.send_to(&datagram, to);
        }
        thread::sleep(Duration::from_millis(2));
    }
}
