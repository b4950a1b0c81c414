//! Plays what the player perceives. With no audio device the mixer's commands go nowhere, and all else is the same.

#[cfg(target_family = "wasm")]
mod browser;
mod cues;
mod mood;
#[cfg(not(target_family = "wasm"))]
mod native;
mod output;
mod voice;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::core::{FrameSet, Options, UiSet, per_match};

pub(crate) fn plugin(app: &mut App) {
    if app.world().resource::<Options>().photo.is_some() || !app.is_plugin_added::<bevy::winit::WinitPlugin>() {
        return;
    }
    let (output, mixing) = output::AudioOutput::open();
    let devices = cfg_select! {
        target_family = "wasm" => browser::open(app, mixing),
        _ => native::open(app, mixing),
    };
    app.insert_resource(output)
        .insert_resource(voice::AudioDevices(devices))
        .add_systems(Update, (voice::follow_devices, voice::speak, voice::play).chain().in_set(FrameSet::Draw))
        .add_plugins(per_match::plugin::<cues::PreviousFrame>)
        .add_systems(
            Update,
            (cues::play_notices, cues::play_changes, cues::play_ui_sounds, cues::play_openings, mood::update)
                .in_set(FrameSet::Draw),
        )
        .add_systems(EguiPrimaryContextPass, cues::play_clicks.in_set(UiSet::Review));
}
