//! The ways out of a game and of the client, and what is cleared on the way.

use std::sync::atomic::Ordering;

use bevy::{prelude::*, window::WindowCloseRequested};
use witch_net::client::{self, Session};

use super::{local_server::LocalServer, start::Start};
use crate::{
    core::{FrameSet, Options, per_match::NewMatch},
    state::{AppState, EditorStatus, Menu, Navigate, Online},
    view::{CameraOverride, EditorCamera},
};

pub(super) fn plugin(app: &mut App) {
    for state in [AppState::Title, AppState::Replay, AppState::Editor] {
        app.add_systems(OnExit(state), clear_match);
    }
    app.add_systems(OnExit(Online), clear_match).add_systems(
        Update,
        (quit_when_asked, return_to_editor.run_if(in_state(AppState::Title).and_then(in_state(Menu::Closed))))
            .in_set(FrameSet::Navigate),
    );
}

/// Takes away whatever match was on screen, and says goodbye to its server if it has one.
fn clear_match(world: &mut World) {
    client::disconnect(world);
    world.remove_resource::<EditorCamera>();
    world.resource_mut::<CameraOverride>().anchor = None;
    world.trigger(NewMatch);
    world.flush();
}

/// A command that leaves a game or a replay for where it was started from.
pub(crate) struct Leave;

impl Command for Leave {
    type Out = ();

    fn apply(self, world: &mut World) {
        if *world.resource::<State<AppState>>() == AppState::Review {
            Navigate::To(AppState::Lobby).apply(world);
            return Navigate::Open(Menu::Recap).apply(world);
        }
        if let Some(browser) = &world.resource::<Options>().browser {
            browser.remember_game(None);
        }
        if world.get_resource::<EditorStatus>().is_some_and(EditorStatus::is_open) {
            return Start::Editor.apply(world);
        }
        Start::Title.apply(world);
        if *world.resource::<State<AppState>>() == AppState::Replay {
            Navigate::Open(Menu::Replays).apply(world);
        }
    }
}

/// Like [`Leave`], but a host is asked first if that would close the server on guests.
pub(crate) struct AskToLeave;

impl Command for AskToLeave {
    type Out = ();

    fn apply(self, world: &mut World) {
        if world.contains_resource::<LocalServer>() && world.resource::<Session>().lobby.guests.len() > 1 {
            Navigate::Open(Menu::ConfirmLeave).apply(world);
        } else {
            Leave.apply(world);
        }
    }
}

/// A command that closes the client. Its goodbye to a server is sent as the frame ends.
pub struct Quit;

impl Command for Quit {
    type Out = ();

    fn apply(self, world: &mut World) {
        client::leave(world);
        world.write_message(AppExit::Success);
    }
}

fn quit_when_asked(
    mut commands: Commands,
    options: Res<Options>,
    editor: Option<Res<EditorStatus>>,
    mut close_requests: MessageReader<WindowCloseRequested>,
) {
    let editor_asks_first = editor.is_some_and(|editor| editor.has_unsaved_work);
    let is_closed = close_requests.read().count() > 0 && !editor_asks_first;
    if is_closed || options.should_quit.load(Ordering::Relaxed) {
        commands.queue(Quit);
    }
}

/// A playtest that fails shows its error over the title, and the editor is what comes after that.
fn return_to_editor(mut commands: Commands, editor: If<Res<EditorStatus>>) {
    if editor.is_open() {
        commands.queue(Start::Editor);
    }
}
