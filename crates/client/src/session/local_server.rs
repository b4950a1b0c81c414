//! The server that runs beside this client.

use std::net::SocketAddr;

use bevy::prelude::*;
use witch_server::{InProcessEndpoint, ServerThread};

use crate::{
    core::{ClientError, FailureSender},
    state::{Menu, Online, Screen},
};

pub(super) fn plugin(app: &mut App) {
    // In `Last` the client's goodbye has been sent, so the server need not wait for it.
    app.add_systems(Last, close_when_unused.run_if(resource_exists::<LocalServer>.and_then(not(in_state(Online)))))
        // Before the client receives, and after it has sent.
        .add_systems(First, poll)
        .add_systems(Last, poll);
}

#[derive(Resource)]
pub(crate) struct LocalServer {
    thread: ServerThread,
    /// Where others may join it.
    pub shared_at: Option<SocketAddr>,
    /// Whether it serves the browser's page there too.
    #[cfg(feature = "hosting")]
    pub has_page: bool,
    /// The carriers that others join through. Each closes when it is dropped, which is after the server has said goodbye.
    #[cfg(feature = "hosting")]
    pub(super) direct: Option<witch_server::DirectCarrier>,
    #[cfg(feature = "hosting")]
    pub invite: Option<witch_server::InviteCarrier>,
    /// Receives the server's error, if it ends with one.
    pub(super) failures: Option<FailureSender>,
}

impl LocalServer {
    pub fn new(thread: ServerThread) -> Self {
        Self {
            thread,
            shared_at: None,
            #[cfg(feature = "hosting")]
            has_page: false,
            #[cfg(feature = "hosting")]
            direct: None,
            #[cfg(feature = "hosting")]
            invite: None,
            failures: None,
        }
    }

    pub fn endpoint(&self) -> InProcessEndpoint {
        InProcessEndpoint(self.thread.gateway().clone())
    }
}

impl Drop for LocalServer {
    fn drop(&mut self) {
        let closed = self.thread.close();
        if let Err(error) = closed
            && let Some(failures) = &self.failures
        {
            _ = failures.0.send(ClientError::Server(error));
        }
    }
}

/// The server outlasts a lost connection for as long as the player may still try again.
fn close_when_unused(mut commands: Commands, screen: Screen) {
    if !matches!(screen.menu(), Menu::Pending | Menu::Error) {
        commands.remove_resource::<LocalServer>();
    }
}

fn poll(mut server: If<ResMut<LocalServer>>) {
    server.thread.poll();
}
