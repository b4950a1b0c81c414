//! Keys and pointer become her intent.

use bevy::{prelude::*, window::PrimaryWindow};
use witch_art::lift;
use witch_net::client::{Autopilot, Controls, Stage};
use witch_sim::{Intent, Pace};

use crate::{Frame, screens::Screen, shown::Shown};

/// Pointing nearer to her than this leaves her facing as it is.
const DEAD_ZONE_M: f32 = 0.3;

pub(crate) const HELP: [(&str, &str); 7] = [
    ("WASD", "move"),
    ("Pointer", "face"),
    ("Shift", "run"),
    ("Ctrl or C", "sneak"),
    ("Left button", "strike"),
    ("Q or right button", "drink"),
    ("Esc", "menu"),
];

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, read.in_set(Frame::Control).run_if(not(resource_exists::<Autopilot>)));
}

/// The way that the movement keys point. The camera always looks north, so up is north.
pub(crate) fn heading(keys: &ButtonInput<KeyCode>) -> Vec2 {
    use KeyCode::*;
    let held = |codes: [KeyCode; 2]| f32::from(keys.any_pressed(codes));
    Vec2::new(held([KeyD, ArrowRight]) - held([KeyA, ArrowLeft]), held([KeyS, ArrowDown]) - held([KeyW, ArrowUp]))
        .normalize_or_zero()
}

fn read(
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&Camera, &GlobalTransform)>,
    stage: If<Res<Stage>>,
    screen: Res<Screen>,
    shown: Res<Shown>,
    mut controls: ResMut<Controls>,
) {
    let Some(me) = shown.0.as_ref().and_then(|view| view.me).filter(|_| *screen == Screen::Match) else {
        controls.0 = Intent::default();
        return;
    };
    // She aims at the height of a body, so that pointing at a witch points at her.
    let waist = lift(me.body.pose.at, &stage.map) + Vec3::Y * 0.8;
    let pointed = window.cursor_position().and_then(|pointer| {
        let ray = camera.0.viewport_to_world(camera.1, pointer).ok()?;
        Some((ray.get_point(ray.intersect_plane(waist, InfinitePlane3d::new(Vec3::Y))?) - waist).xz())
    });
    controls.0 = Intent {
        heading: heading(&keys),
        pace: if keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::KeyC]) {
            Pace::Sneak
        } else if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) {
            Pace::Run
        } else {
            Pace::Walk
        },
        face: pointed.filter(|offset| offset.length() > DEAD_ZONE_M).map(Vec2::to_angle),
        strike: controls.0.strike || buttons.just_pressed(MouseButton::Left),
        drink: controls.0.drink || keys.just_pressed(KeyCode::KeyQ) || buttons.just_pressed(MouseButton::Right),
        rewind_ticks: 0,
    };
}
