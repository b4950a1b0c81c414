//! Turns keys, mouse and gamepads into [`Actions`] by the player's bindings, and steers the menus with a gamepad.

mod actions;
mod button_names;
mod menu_focus;

use bevy::prelude::*;

pub(crate) use self::{
    actions::Actions,
    button_names::{ButtonNames, name_of_act},
    menu_focus::{MenuFocus, is_steered_by_pad, take_sideways_steps},
};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((actions::plugin, menu_focus::plugin));
}
