//! Plays what she perceives. With no audio device the orders go nowhere, and all else is the same.

mod cues;
mod device;
mod mood;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::core::{FrameSet, Options, UiSet, per_match};

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().photo.is_some() || !app.is_plugin_added::<bevy::audio::AudioPlugin>() {
        return;
    }
    app.add_plugins((device::plugin, per_match::plugin::<cues::Before>))
        .add_systems(
            Update,
            (cues::of_notices, cues::of_changes, cues::of_ui_sounds, mood::follow).in_set(FrameSet::Draw),
        )
        .add_systems(EguiPrimaryContextPass, cues::of_menus.in_set(UiSet::Review));
}
