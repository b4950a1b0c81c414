//! A page has one thread, which the server and the client take turns on.

use std::io;

use send_wrapper::SendWrapper;

use crate::{
    config::Config,
    game_server::{Finished, GameServer, ServerError},
    transport::Gateway,
};

pub struct ServerThread(SendWrapper<GameServer>);

impl ServerThread {
    /// A page writes no match log, so nothing is told of a match's end.
    pub fn spawn(config: Config, _: impl FnMut(Finished) -> io::Result<()>) -> Result<Self, ServerError> {
        GameServer::start(config).map(|server| Self(SendWrapper::new(server)))
    }

    pub fn gateway(&self) -> &Gateway {
        self.0.gateway()
    }

    /// Plays the ticks that are due.
    pub fn poll(&mut self) {
        self.0.poll();
    }

    /// Its only guest is the player, so there is nobody to tell.
    pub fn close(&mut self) -> io::Result<()> {
        Ok(())
    }
}
