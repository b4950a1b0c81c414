//! The game's packets over a QUIC connection, the same at both ends. A packet goes as a datagram. A full one may not
//! fit that, and goes on a stream with its length before it.

use std::io;

use bytes::Bytes;
use iroh::endpoint::{Connection, SendDatagramError};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    sync::mpsc,
};

use crate::carrier::direct::MAX_DATAGRAM_BYTES;

/// Further ones are dropped, as a socket would drop them.
const MAX_LARGE_WAITING: usize = 128;

#[derive(Clone)]
pub struct PacketSender {
    connection: Connection,
    large: mpsc::Sender<Bytes>,
}

impl PacketSender {
    /// Also returns the work that must run for large packets to be sent.
    pub fn new(connection: Connection) -> (Self, impl Future<Output = io::Result<()>>) {
        let (large, waiting) = mpsc::channel(MAX_LARGE_WAITING);
        (Self { connection: connection.clone(), large }, send_large(connection, waiting))
    }

    /// Never waits. Returns whether the packet was taken.
    pub fn send(&self, packet: &[u8]) -> bool {
        let packet = Bytes::copy_from_slice(packet);
        match self.connection.send_datagram(packet.clone()) {
            Err(SendDatagramError::TooLarge) => self.large.try_send(packet).is_ok(),
            sent => sent.is_ok(),
        }
    }

    pub fn connection(&self) -> &Connection {
        &self.connection
    }
}

async fn send_large(connection: Connection, mut waiting: mpsc::Receiver<Bytes>) -> io::Result<()> {
    let mut stream = connection.open_uni().await?;
    while let Some(packet) = waiting.recv().await {
        stream.write_u16(packet.len() as u16).await?;
        stream.write_all(&packet).await?;
    }
    Ok(())
}

/// Hands on each packet, until the connection ends.
pub async fn receive(connection: &Connection, deliver: impl Fn(&[u8])) -> io::Result<()> {
    let datagrams = async {
        loop {
            let packet = connection.read_datagram().await?;
            if packet.len() <= MAX_DATAGRAM_BYTES {
                deliver(&packet);
            }
        }
    };
    let large = async {
        let mut stream = connection.accept_uni().await?;
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        loop {
            let length = usize::from(stream.read_u16().await?);
            let packet = buffer.get_mut(..length).ok_or_else(|| io::Error::other("a packet is too large"))?;
            AsyncReadExt::read_exact(&mut stream, packet).await?;
            deliver(packet);
        }
    };
    tokio::select! {
        ended = datagrams => ended,
        ended = large => ended,
    }
}
