//! A match against bots stops while a menu covers it.

use bevy::prelude::*;
use witch_protocol::messages::ToServer;

use super::online::OnlineSession;
use crate::{
    core::FrameSet,
    state::{AppState, Menu, Screen},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_server.in_set(FrameSet::Control));
}

fn tell_server(
    screen: Screen,
    online: Option<Res<OnlineSession>>,
    mut to_server: MessageWriter<ToServer>,
    mut was_paused: Local<bool>,
) {
    let is_covered = screen.state() == AppState::Match && matches!(screen.menu(), Menu::Pause | Menu::Settings);
    let is_paused = is_covered && online.as_ref().is_some_and(|online| online.is_alone());
    if std::mem::replace(&mut *was_paused, is_paused) != is_paused && online.is_some() {
        to_server.write(ToServer::Pause(is_paused));
    }
}
