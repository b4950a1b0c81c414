use std::sync::Arc;

use bevy::prelude::*;
use witch_net::carrier::JoinError;
use witch_protocol::PlayerName;
use witch_replay::Replay;
use witch_server::ServerThread;

use super::{
    join::{Admitted, GameKind, join_own},
    local_server::LocalServer,
    playback::Playback,
};
use crate::state::{AppState, EditorStatus, Navigate};

/// What the client opens on. As a command, it takes the client there from wherever it is.
pub enum Start {
    Title,
    Online(Box<Admitted>),
    Replay(Arc<Replay>),
    Editor,
}

impl Start {
    /// Straight into a match on a server of the player's own.
    pub fn solo(server: ServerThread, name: &PlayerName) -> Result<Self, JoinError> {
        join_own(LocalServer::new(server), name, None, GameKind::Solo).map(Self::Online)
    }

    /// Into the lobby of a server of the player's own.
    pub(crate) fn hosted(server: ServerThread, name: &PlayerName) -> Result<Self, JoinError> {
        join_own(LocalServer::new(server), name, None, GameKind::Hosted).map(Self::Online)
    }

    pub fn playtest(server: ServerThread, name: &PlayerName) -> Result<Self, JoinError> {
        join_own(LocalServer::new(server), name, None, GameKind::Playtest).map(Self::Online)
    }
}

impl Command for Start {
    type Out = ();

    fn apply(self, world: &mut World) {
        let state = match self {
            Self::Title => {
                if let Some(mut editor) = world.get_resource_mut::<EditorStatus>() {
                    editor.is_open = false;
                }
                AppState::Title
            }
            Self::Online(admitted) => {
                world.insert_resource(*admitted);
                AppState::Lobby
            }
            Self::Replay(replay) => {
                world.insert_resource(Playback::new(replay));
                AppState::Replay
            }
            Self::Editor => {
                world.get_resource_or_init::<EditorStatus>().is_open = true;
                AppState::Editor
            }
        };
        Navigate::To(state).apply(world);
    }
}
