//! The keys and gamepad buttons that open and close menus and overlays.

use bevy::prelude::*;
use witch_net::client::Session;

use super::{
    flow::{self, MatchFlow},
    local_server::LocalServer,
};
use crate::{
    core::{FrameSet, settings::Act},
    input::{Actions, MenuFocus},
    state::{AppState, Menu, Navigate, Overlay, Screen},
};

/// A button that the player was pressing to stay alive must not open the duel.
const DUEL_DELAY_S: f32 = 1.0;

pub(super) fn plugin(app: &mut App) {
    // Before `follow_match`, so that a key never closes a screen that has not yet been drawn.
    app.add_systems(Update, navigate.in_set(FrameSet::Navigate).before(flow::follow_match));
}

fn navigate(
    mut commands: Commands,
    screen: Screen,
    session: Res<Session>,
    flow: Res<MatchFlow>,
    focus: Res<MenuFocus>,
    server: Option<Res<LocalServer>>,
    mut actions: ResMut<Actions>,
) {
    let has_seat =
        screen.state() == AppState::Match && session.playing.as_ref().is_some_and(|playing| playing.seat.is_some());
    let toggles_duel =
        actions.pressed(Act::Duel) && screen.undecided_match(&session).is_some() && flow.out_s > DUEL_DELAY_S;
    let goes_back = actions.wants_back() && !focus.takes_back && !focus.is_rebinding;
    let is_hosting = server.is_some_and(|server| server.shared_at.is_some());
    let next = match (screen.menu(), screen.overlay()) {
        (_, Some(Overlay::Closed)) if actions.wants_menu() => Navigate::Open(Menu::Pause),
        (_, Some(Overlay::Closed | Overlay::Map)) if actions.pressed(Act::Notebook) => {
            Navigate::Show(Overlay::Notebook)
        }
        (_, Some(Overlay::Closed)) if actions.pressed(Act::Map) => Navigate::Show(Overlay::Map),
        (_, Some(Overlay::Closed)) if actions.pressed(Act::Chat) && has_seat => Navigate::Show(Overlay::Chat),
        (_, Some(Overlay::Closed)) if actions.pressed(Act::Phrases) && has_seat => Navigate::Show(Overlay::Wheel),
        (_, Some(Overlay::Closed)) if toggles_duel => Navigate::Open(Menu::Duel),
        (_, Some(Overlay::Notebook)) if actions.pressed(Act::Notebook) => Navigate::Back,
        (_, Some(Overlay::Map)) if actions.pressed(Act::Map) => Navigate::Back,
        // The chat's field always has the focus, so `goes_back` would never hold.
        (_, Some(Overlay::Chat)) if actions.wants_back() => Navigate::Back,
        (Menu::Duel, _) if toggles_duel => Navigate::Back,
        (Menu::Closed, None | Some(Overlay::Closed)) | (Menu::TutorialDone, _) => return,
        // Going back would close the server on its guests, so it takes the button that says so.
        (Menu::Pending | Menu::Error, _) if is_hosting => return,
        _ if goes_back => Navigate::Back,
        _ => return,
    };
    commands.queue(next);
    actions.consume_presses();
}
