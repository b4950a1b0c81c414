//! Takes one picture of the match, and leaves.

use std::time::Duration;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    core::{FrameSet, Options, Photo, UiSet},
    session::Quit,
    view::{CameraOverride, RenderView},
};

/// The camera, the roofs and the witches have settled after this long, and this many frames.
const SETTLE: Duration = Duration::from_millis(1500);
const SETTLE_FRAMES: u32 = 12;

pub(crate) fn plugin(app: &mut App) {
    let Some(photo) = app.world().resource::<Options>().photo.clone() else { return };
    app.insert_resource(CameraOverride { distance_m: photo.distance_m, anchor: None, ignores_fights: true })
        .insert_resource(photo)
        .configure_sets(Update, FrameSet::Control.run_if(|| false))
        .configure_sets(EguiPrimaryContextPass, UiSet::Hud.run_if(|photo: Res<Photo>| photo.shows_hud))
        .add_systems(Update, shoot.after(FrameSet::Draw));
}

fn shoot(
    mut commands: Commands,
    time: Res<Time>,
    photo: Res<Photo>,
    shown: Res<RenderView>,
    mut waited: Local<(Duration, u32)>,
    mut is_taken: Local<bool>,
) {
    if shown.0.as_ref().is_some_and(|view| view.me.is_some()) {
        *waited = (waited.0 + time.delta(), waited.1 + 1);
    }
    if waited.0 >= SETTLE + photo.wait && waited.1 >= SETTLE_FRAMES && !*is_taken {
        *is_taken = true;
        commands.spawn(Screenshot::primary_window()).observe(deliver);
    }
}

fn deliver(captured: On<ScreenshotCaptured>, mut commands: Commands, photo: Res<Photo>) {
    if let Ok(picture) = captured.image.clone().try_into_dynamic() {
        _ = photo.deliver.send(([picture.width(), picture.height()], picture.into_rgba8().into_raw()));
    }
    commands.queue(Quit);
}
