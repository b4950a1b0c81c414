//! Takes one picture of the match, and leaves.

use std::{sync::mpsc::Sender, time::Duration};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use bevy_egui::EguiPrimaryContextPass;

use crate::{FrameSet, UiSet, activity::Go, camera::CameraOverride, shown::RenderView};

/// The camera, the roofs and the witches have settled after this long, and this many frames.
const SETTLE: Duration = Duration::from_millis(1500);
const SETTLE_FRAMES: u32 = 12;

#[derive(Resource, Clone)]
pub struct Photo {
    /// Without one, the camera is where it is in play.
    pub distance_m: Option<f32>,
    pub shows_hud: bool,
    /// How much longer than it must it stays first.
    pub wait: Duration,
    /// Is sent the picture's size, and its rows of red, green, blue and alpha bytes.
    pub deliver: Sender<([u32; 2], Vec<u8>)>,
}

pub(crate) fn plugin(app: &mut App) {
    let distance_m = app.world().resource::<Photo>().distance_m;
    app.insert_resource(CameraOverride { distance_m, anchor: None })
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
    if waited.0 >= SETTLE + photo.wait && waited.1 >= SETTLE_FRAMES && !std::mem::replace(&mut is_taken, true) {
        commands.spawn(Screenshot::primary_window()).observe(deliver);
    }
}

fn deliver(captured: On<ScreenshotCaptured>, mut commands: Commands, photo: Res<Photo>) {
    if let Ok(picture) = captured.image.clone().try_into_dynamic() {
        _ = photo.deliver.send(([picture.width(), picture.height()], picture.into_rgba8().into_raw()));
    }
    commands.insert_resource(Go::Quit);
}
