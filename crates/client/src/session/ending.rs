//! Where the player goes when the server ends the session, or the connection is lost.

use bevy::prelude::*;
use witch_net::client::{Ending, Session};

use super::{error_dialog::ErrorDialog, flow, job::Job, join::GameKind, online::OnlineSession, transitions::Quit};
use crate::{
    core::{FailureSender, FrameSet, Options},
    state::{AppState, Menu, Navigate, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, handle_ending.in_set(FrameSet::Navigate).after(flow::follow_match));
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
