//! The server that runs beside this client.

use std::{any::Any, net::SocketAddr};

use bevy::prelude::*;
use witch_server::{InProcessEndpoint, ServerThread};

use crate::{
    core::{ClientError, Failures},
    state::{Menu, Online, Screen},
};

pub(super) fn plugin(app: &mut App) {
    // In `Last` the client's goodbye has been sent, so the server need not wait for it.
    app.add_systems(Last, close_when_unused.run_if(resource_exists::<LocalServer>.and_then(not(in_state(Online)))));
}

#[derive(Resource)]
pub(crate) struct LocalServer {
    thread: ServerThread,
    /// Where others may join it.
    pub shared_at: Option<SocketAddr>,
    /// What they join it through, which closes when it is dropped.
    pub(super) carriers: Vec<Box<dyn Any + Send + Sync>>,
    /// Is sent the server's error, if it ends with one.
    pub(super) failures: Option<Failures>,
}

impl LocalServer {
    pub fn new(thread: ServerThread) -> Self {
        Self { thread, shared_at: None, carriers: Vec::new(), failures: None }
    }

    pub fn endpoint(&self) -> InProcessEndpoint {
        InProcessEndpoint(self.thread.gateway().clone())
    }
}

impl Drop for LocalServer {
    fn drop(&mut self) {
        if let (Err(error), Some(failures)) = (self.thread.close(), &self.failures) {
            _ = failures.0.send(ClientError::Server(error));
        }
        self.carriers.clear();
    }
}

/// It outlasts a lost connection for as long as the player may still try again.
fn close_when_unused(mut commands: Commands, screen: Screen) {
    if !matches!(screen.menu(), Menu::Pending | Menu::Error) {
        commands.remove_resource::<LocalServer>();
    }
}
