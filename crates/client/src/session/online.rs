//! A session with a server, which lasts while the state is [`Online`].

use bevy::prelude::*;
use witch_net::client::connect;

use super::join::{Admitted, GameKind, JoinRequest};
use crate::{
    core::{FailureSender, Options},
    state::Online,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Online), begin)
        .add_systems(OnExit(Online), |mut commands: Commands| commands.remove_resource::<OnlineSession>());
}

/// A resource that exists while the state is [`Online`].
#[derive(Resource)]
pub(crate) struct OnlineSession {
    pub request: JoinRequest,
    /// The client gets ready as soon as the map has loaded, with no stop in the lobby.
    pub skips_lobby: bool,
}

impl OnlineSession {
    /// Nobody else can join its server.
    pub fn is_alone(&self) -> bool {
        matches!(self.request.kind, GameKind::Solo | GameKind::Playtest)
    }

    pub fn is_playtest(&self) -> bool {
        self.request.kind == GameKind::Playtest
    }
}

fn begin(world: &mut World) {
    let Some(Admitted { request, ticket, server }) = world.remove_resource() else { return };
    // A retry brings no server, and stops in the lobby.
    let starts_alone = server.is_some() && matches!(request.kind, GameKind::Solo | GameKind::Playtest);
    if let Some(mut server) = server {
        server.failures = Some(world.resource::<FailureSender>().clone());
        world.insert_resource(server);
    }

    let skips_lobby = starts_alone || world.resource::<Options>().autopilot;
    world.insert_resource(OnlineSession { request, skips_lobby });
    connect(world, ticket);
}
