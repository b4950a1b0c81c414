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
use crate::state::{AppState, EditorStatus, Menu, Navigate};

/// What the client opens on. As a command, it takes the client there from wherever it is.
pub enum Start {
    Title,
    /// The game that a page's link leads to, as a player would paste it.
    Invited {
        game: String,
        asks_name: bool,
    },
    Online(Box<Admitted>),
    Replay(Arc<Replay>),
    Editor,
}

/// The game that the page's link leads to, as a player would paste it.
#[derive(Resource, Default)]
pub(crate) struct Invitation {
    pub game: String,
    /// Set this, and the client tries once to join.
    pub is_accepted: bool,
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
            Self::Invited { game, asks_name } => {
                Self::Title.apply(world);
                world.insert_resource(Invitation { game, is_accepted: !asks_name });
                return Navigate::Open(Menu::Invited).apply(world);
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
