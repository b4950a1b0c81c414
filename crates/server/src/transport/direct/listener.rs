//! Accepts TCP connections, each on a thread of its own, so that none holds up a tick or another client.

use std::{
    io,
    net::{Shutdown, SocketAddr, TcpListener, TcpStream},
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, Ordering},
    },
    thread::JoinHandle,
    time::Duration,
};

use crate::transport::origin::{Origin, oldest_of_busiest};

const MAX_CONNECTIONS: usize = 96;

const POLL: Duration = Duration::from_millis(100);

/// Accepts connections until it is dropped.
pub(crate) struct Listener {
    pub address: SocketAddr,
    is_closed: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Listener {
    pub fn serve(
        listener: TcpListener,
        handle_connection: impl Fn(TcpStream, Origin) -> io::Result<()> + Send + Sync + 'static,
    ) -> io::Result<Self> {
        let address = listener.local_addr()?;
        let handle_connection = Arc::new(handle_connection);
        let is_closed = Arc::new(AtomicBool::new(false));
        let should_stop = is_closed.clone();
        let thread = std::thread::Builder::new().name("listener".into()).spawn(move || {
            let mut connections = Vec::new();
            while !should_stop.load(Ordering::Relaxed) {
                let Ok((stream, from)) = listener.accept() else {
                    std::thread::sleep(POLL);
                    continue;
                };
                let handle_connection = handle_connection.clone();
                let from = Origin::Ip(from.ip().to_canonical());
                let Ok(handle) = stream.set_nonblocking(false).and_then(|()| stream.try_clone()).map(Arc::new) else {
                    continue;
                };
                make_room(&mut connections);
                connections.push((from, Arc::downgrade(&handle)));
                _ = std::thread::Builder::new().spawn(move || handle_connection(stream, from).map(|()| drop(handle)));
            }
        })?;
        Ok(Self { address, is_closed, thread: Some(thread) })
    }
}

fn make_room(connections: &mut Vec<(Origin, Weak<TcpStream>)>) {
    connections.retain(|(_, connection)| connection.strong_count() > 0);
    if connections.len() < MAX_CONNECTIONS {
        return;
    }
    let oldest = oldest_of_busiest(connections.iter().map(|(from, _)| *from).enumerate()).unwrap_or(0);
    if let Some(connection) = connections.remove(oldest).1.upgrade() {
        _ = connection.shutdown(Shutdown::Both);
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.is_closed.store(true, Ordering::Relaxed);
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}
