use std::{io, sync::mpsc};

use bevy::prelude::*;
use witch_net::client::SessionError;

#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    #[error("there is no display to open a window on; `server` and `simulate` need none")]
    NoDisplay,
    #[error("cannot open a window (`server` and `simulate` need none): {0}")]
    Window(String),
    #[error("the renderer stopped")]
    Renderer,
    #[error("the tour gave up waiting for {0}")]
    Tour(&'static str),
    #[error(transparent)]
    Session(#[from] SessionError),
    #[error(transparent)]
    Server(io::Error),
}

/// Sends a fatal error out of the app, for `run` to return.
#[derive(Resource, Clone)]
pub(crate) struct FailureSender(pub mpsc::Sender<ClientError>);
