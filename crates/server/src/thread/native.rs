use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread::JoinHandle,
};

use crate::{
    config::Config,
    game_server::{Finished, GameServer, ServerError},
    transport::Gateway,
};

/// Dropping this closes the server too.
pub struct ServerThread {
    gateway: Gateway,
    should_close: Arc<AtomicBool>,
    thread: Option<JoinHandle<io::Result<()>>>,
}

impl ServerThread {
    /// Returns once the server has started.
    pub fn spawn(
        config: Config,
        on_finish: impl FnMut(Finished) -> io::Result<()> + Send + 'static,
    ) -> Result<Self, ServerError> {
        let should_close = Arc::new(AtomicBool::new(false));
        let flag = should_close.clone();
        let (report, started) = mpsc::channel();
        // An app cannot move between threads, so it is built on the one that runs it.
        let thread =
            std::thread::Builder::new().name("server".into()).spawn(move || match GameServer::start(config) {
                Ok(server) => {
                    _ = report.send(Ok(server.gateway().clone()));
                    server.run(on_finish, || flag.load(Ordering::Relaxed))
                }
                Err(error) => report.send(Err(error)).map_err(io::Error::other),
            })?;
        let gateway = started.recv().map_err(|_| crashed())??;
        Ok(Self { gateway, should_close, thread: Some(thread) })
    }

    pub fn gateway(&self) -> &Gateway {
        &self.gateway
    }

    /// Call this every frame. Here the server has a thread, and needs nothing.
    pub fn poll(&mut self) {}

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
