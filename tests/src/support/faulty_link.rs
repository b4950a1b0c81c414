//! A link between one client and the server that a test can break.

use std::{
    fmt,
    future::ready,
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use witch_net::carrier::{Endpoint, JoinError, PacketIo, Pending, Stream};

#[derive(Default)]
struct Faults {
    is_down: AtomicBool,
    /// Only packet links that were opened under the present mapping work.
    mapping: AtomicU32,
}

/// Wraps another carrier.
#[derive(Clone)]
pub struct FaultyEndpoint {
    inner: Arc<dyn Endpoint>,
    faults: Arc<Faults>,
}

impl FaultyEndpoint {
    pub fn new(inner: Arc<dyn Endpoint>) -> Self {
        Self { inner, faults: Arc::default() }
    }

    /// Nothing gets through while it is down.
    pub fn set_down(&self, is_down: bool) {
        self.faults.is_down.store(is_down, Relaxed);
    }

    /// As a router that gives the client a new port: the connection is dead, and a new one works.
    pub fn change_port(&self) {
        self.faults.mapping.fetch_add(1, Relaxed);
    }
}

impl fmt::Display for FaultyEndpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.fmt(f)
    }
}

impl Endpoint for FaultyEndpoint {
    fn open_stream(&self) -> Pending<Stream> {
        if self.faults.is_down.load(Relaxed) {
            return Box::pin(ready(Err(JoinError::Absent {
                server: self.to_string(),
                cause: io::ErrorKind::TimedOut.into(),
            })));
        }
        let (stream, endpoint) = (self.inner.open_stream(), Arc::new(self.clone()));
        Box::pin(async { Ok(Stream { endpoint, ..stream.await? }) })
    }

    fn probe(&self) -> Pending<bool> {
        self.inner.probe()
    }

    fn open_packets(&self) -> io::Result<Box<dyn PacketIo>> {
        let mapping = self.faults.mapping.load(Relaxed);
        Ok(Box::new(FaultyPackets { inner: self.inner.open_packets()?, faults: self.faults.clone(), mapping }))
    }
}

struct FaultyPackets {
    inner: Box<dyn PacketIo>,
    faults: Arc<Faults>,
    mapping: u32,
}

impl FaultyPackets {
    fn works(&self) -> bool {
        !self.faults.is_down.load(Relaxed) && self.faults.mapping.load(Relaxed) == self.mapping
    }
}

impl PacketIo for FaultyPackets {
    fn send(&mut self, packet: &[u8]) {
        if self.works() {
            self.inner.send(packet);
        }
    }

    fn receive(&mut self) -> Option<Vec<u8>> {
        let works = self.works();
        std::iter::from_fn(|| self.inner.receive()).find(|_| works)
    }
}
