//! A server beside a client in one process. It is still a separate app, reached over a socket.

use std::{
    io,
    net::SocketAddr,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread::JoinHandle,
};

use crate::{Config, Finished, GameServer, ServerError};

/// Dropping it closes the server too.
pub struct ServerThread {
    address: SocketAddr,
    should_close: Arc<AtomicBool>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl ServerThread {
    /// Returns once the port is bound.
    pub fn spawn(
        config: Config,
        on_finish: impl FnMut(Finished) -> io::Result<()> + Send + 'static,
    ) -> Result<Self, ServerError> {
        let should_close = Arc::new(AtomicBool::new(false));
        let (flag, (report, started)) = (should_close.clone(), mpsc::channel());
        // An app cannot move between threads, so it is built on the one that runs it.
        let thread =
            std::thread::Builder::new().name("server".into()).spawn(move || match GameServer::start(config) {
                Ok(server) => {
                    _ = report.send(Ok(server.address()));
                    server.run(on_finish, || flag.load(Ordering::Relaxed))
                }
                Err(error) => report.send(Err(error)).map_err(io::Error::other),
            })?;
        let address = started.recv().map_err(|_| crashed())??;
        Ok(Self { address, should_close, thread: Some(thread) })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// Closes the server and waits for it.
    pub fn close(&mut self) -> io::Result<()> {
        self.should_close.store(true, Ordering::Relaxed);
        self.thread.take().map_or(Ok(()), |thread| thread.join().map_err(|_| crashed())?)
    }
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        _ = self.close();
    }
}

fn crashed() -> io::Error {
    io::Error::other("the server's thread crashed")
}
