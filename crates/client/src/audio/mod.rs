//! Plays what she perceives. With no audio device the orders go nowhere, and all else is the same.

mod cues;
mod device;
mod mood;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{FrameSet, UiSet, Options, camera, per_match};

/// A sound of the menus, which comes from no place.
#[derive(Message)]
pub(crate) struct UiSound(pub witch_sound::Cue);

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<UiSound>();
    if app.world().resource::<Options>().photo.is_some() {
        return;
    }
    app.add_plugins((device::plugin, per_match::plugin::<cues::Before>))
        .add_systems(
            Update,
            (cues::of_notices, cues::of_changes, cues::of_ui_sounds, mood::follow)
                .in_set(FrameSet::Draw)
                .after(camera::follow),
        )
        .add_systems(EguiPrimaryContextPass, cues::of_menus.in_set(UiSet::Review));
}
