//! A session with a server, from connecting to its end.

use bevy::prelude::*;
use witch_net::client::{Ending, Session, connect};

use super::{
    error_dialog::ErrorDialog,
    flow,
    job::Job,
    join::{Admitted, GameKind, JoinRequest},
    transitions::Quit,
};
use crate::{
    core::{FailureSender, FrameSet, Options},
    state::{AppState, Menu, Navigate, Online, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Online), begin)
        .add_systems(OnExit(Online), |mut commands: Commands| commands.remove_resource::<OnlineSession>())
        .add_systems(Update, handle_ending.in_set(FrameSet::Navigate).after(flow::follow_match));
}

/// A resource that exists while the state is [`Online`].
#[derive(Resource)]
pub(crate) struct OnlineSession {
    pub request: JoinRequest,
    /// The client gets ready as soon as the map has loaded, with no stop in the lobby.
    pub skips_lobby: bool,
}

impl OnlineSession {
    pub fn is_playtest(&self) -> bool {
        self.request.kind == GameKind::Playtest
    }
}

fn begin(world: &mut World) {
    let Some(Admitted { request, ticket, server }) = world.remove_resource() else { return };
    if let Some(mut server) = server {
        server.failures = Some(world.resource::<FailureSender>().clone());
        world.insert_resource(server);
    }
    let is_alone = matches!(request.kind, GameKind::Solo | GameKind::Playtest);
    let skips_lobby = is_alone || world.resource::<Options>().autopilot;
    world.insert_resource(OnlineSession { request, skips_lobby });
    connect(world, ticket);
}

fn handle_ending(
    mut commands: Commands,
    online: If<Res<OnlineSession>>,
    session: Res<Session>,
    screen: Screen,
    options: Res<Options>,
    failures: Res<FailureSender>,
) {
    let Some(ending) = &session.ending else { return };
    let is_over = session.playing.as_ref().is_some_and(|playing| playing.recap.is_some());
    match ending {
        // The client is quitting.
        Ok(Ending::Left) => {}
        Ok(Ending::ServerClosed) if options.is_unattended() => {
            info!("the server has closed");
            commands.queue(Quit);
        }
        Err(error) if options.is_unattended() => {
            _ = failures.0.send(error.clone().into());
            commands.queue(Quit);
        }
        // The player may finish reading the recap.
        _ if is_over && (screen.shows_match() || matches!(screen.menu(), Menu::Recap | Menu::Duel)) => {}
        _ => {
            commands.queue(Navigate::To(AppState::Title));
            if online.request.kind == GameKind::Joined {
                commands.queue(Navigate::Open(Menu::Join));
            }
            commands.insert_resource(Job::Join(online.request.clone()));
            commands.queue(ErrorDialog::of_ending(ending));
        }
    }
}
