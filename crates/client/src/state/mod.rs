//! Where the player is. [`AppState`] says what the client is doing, a [`Menu`] may cover that, and an [`Overlay`] may
//! lie over a match. Change them with [`Navigate`], and read them with `in_state` or [`Screen`].

mod editor;
mod navigate;
mod screen;
mod states;

use bevy::{prelude::*, state::state::StateTransition};

use self::navigate::BackStack;
pub use self::{editor::EditorStatus, screen::Screen, states::AppState};
pub(crate) use self::{
    navigate::{Navigate, reset},
    states::{Menu, Online, Overlay},
};
use crate::core::FrameSet;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<AppState>()
        .add_computed_state::<Online>()
        .add_sub_state::<Menu>()
        .add_sub_state::<Overlay>()
        .init_resource::<BackStack>()
        .add_systems(Update, (apply_transitions, log_screen).chain().in_set(FrameSet::Transition));
}

/// Bevy would wait for the next frame, in which a key that opened a menu is already stale.
fn apply_transitions(world: &mut World) {
    world.run_schedule(StateTransition);
}

fn log_screen(screen: Screen, mut last: Local<String>) {
    let name = screen.name();
    if name != *last {
        debug!("showing {name}");
        *last = name;
    }
}
