//! Keys and pointer become her intent.

use bevy::{input::mouse::AccumulatedMouseScroll, prelude::*, window::PrimaryWindow};
use witch_art::lift;
use witch_net::client::{Autopilot, Controls, Stage};
use witch_sim::{Deed, Intent, Item, MAX_SLOTS, Pace};

use crate::{Frame, per_match, screens::Screen, shown::Shown};

/// Pointing nearer to her than this leaves her facing as it is.
const DEAD_ZONE_M: f32 = 0.3;
/// She faces at the height of a body, so that pointing at a witch points at her. She throws at the ground.
const WAIST_M: f32 = 0.8;
const SLOT_KEYS: [KeyCode; MAX_SLOTS] = {
    use KeyCode::*;
    [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

pub(crate) const HELP: [(&str, &str); 12] = [
    ("WASD", "move"),
    ("Pointer", "face"),
    ("Shift", "run"),
    ("Ctrl or C", "sneak, hide"),
    ("Left button", "strike"),
    ("Right button", "aim and throw"),
    ("1–6, G", "choose, drop"),
    ("Q", "drink a potion"),
    ("E", "door"),
    ("Enter, hold V", "chat, phrases"),
    ("Tab", "notebook"),
    ("Esc", "menu"),
];

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(per_match::plugin::<Hand>).add_systems(
        Update,
        (choose_slot, read).chain().in_set(Frame::Control).run_if(not(resource_exists::<Autopilot>)),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Hand {
    /// From 0.
    pub slot: u8,
    /// While she aims a throw, how far.
    pub aim_m: Option<f32>,
}

/// The way that the movement keys point. The camera always looks north, so up is north.
pub(crate) fn heading(keys: &ButtonInput<KeyCode>) -> Vec2 {
    use KeyCode::*;
    let held = |codes: [KeyCode; 2]| f32::from(keys.any_pressed(codes));
    Vec2::new(held([KeyD, ArrowRight]) - held([KeyA, ArrowLeft]), held([KeyS, ArrowDown]) - held([KeyW, ArrowUp]))
        .normalize_or_zero()
}

fn pace(keys: &ButtonInput<KeyCode>) -> Pace {
    if keys.any_pressed([KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::KeyC]) {
        Pace::Sneak
    } else if keys.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) {
        Pace::Run
    } else {
        Pace::Walk
    }
}

/// Changing slot is also how she calls off a throw.
fn choose_slot(
    keys: Res<ButtonInput<KeyCode>>,
    scroll: Res<AccumulatedMouseScroll>,
    stage: If<Res<Stage>>,
    screen: Res<Screen>,
    mut hand: ResMut<Hand>,
) {
    if *screen != Screen::Match {
        return;
    }
    let slots = stage.rules.slots;
    let typed = SLOT_KEYS[..slots].iter().position(|&key| keys.just_pressed(key));
    let step = if scroll.delta.y > 0.0 { slots - 1 } else { usize::from(scroll.delta.y < 0.0) };
    let slot = typed.unwrap_or((usize::from(hand.slot) + step) % slots) as u8;
    if slot != hand.slot {
        *hand = Hand { slot, aim_m: None };
    }
}

fn read(
    keys: Res<ButtonInput<KeyCode>>,
    buttons: Res<ButtonInput<MouseButton>>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&Camera, &GlobalTransform)>,
    stage: If<Res<Stage>>,
    screen: Res<Screen>,
    shown: Res<Shown>,
    mut hand: ResMut<Hand>,
    mut controls: ResMut<Controls>,
    mut keeps_crouching: Local<bool>,
) {
    let was_aiming = hand.aim_m.take().is_some();
    let Some(me) = shown.0.as_ref().and_then(|view| view.me) else { return controls.0 = Intent::default() };
    let intent = &mut controls.0;
    // She stays crouched while she types and until she moves, or a word would give her hiding place away.
    if screen.takes_keys() {
        (intent.heading, *keeps_crouching) = (Vec2::ZERO, intent.pace == Pace::Sneak);
    } else {
        *keeps_crouching &= heading(&keys) == Vec2::ZERO && pace(&keys) == Pace::Walk;
        (intent.heading, intent.pace) = (heading(&keys), if *keeps_crouching { Pace::Sneak } else { pace(&keys) });
    }
    if screen.takes_keys() {
        return;
    }
    let typed =
        [(KeyCode::KeyQ, Deed::Drink), (KeyCode::KeyE, Deed::Door), (KeyCode::KeyG, Deed::Drop { slot: hand.slot })];
    intent.deed = intent.deed.or(typed.into_iter().find_map(|(key, deed)| keys.just_pressed(key).then_some(deed)));
    // The notebook and the wheel have the pointer.
    if *screen != Screen::Match {
        return;
    }

    let held = me.body.inventory.get(hand.slot);
    let takes_aim = buttons.just_pressed(MouseButton::Right);
    let aims = (was_aiming || takes_aim) && held.is_some_and(|item| item != Item::Potion);
    let origin = lift(me.body.pose.at, &stage.map) + Vec3::Y * if aims { 0.0 } else { WAIST_M };
    let pointed = window.cursor_position().and_then(|pointer| {
        let ray = camera.0.viewport_to_world(camera.1, pointer).ok()?;
        Some((ray.get_point(ray.intersect_plane(origin, InfinitePlane3d::new(Vec3::Y))?) - origin).xz())
    });
    intent.face = pointed.filter(|offset| offset.length() > DEAD_ZONE_M).map(Vec2::to_angle);

    let distance_m = pointed.map_or(stage.rules.throw_range_m, Vec2::length);
    let still_aims = aims && buttons.pressed(MouseButton::Right);
    let uses = aims && !still_aims || takes_aim && held == Some(Item::Potion);
    let strikes = buttons.just_pressed(MouseButton::Left);
    intent.deed = intent.deed.or(strikes.then_some(Deed::Strike)).or(uses.then(|| Deed::throw(hand.slot, distance_m)));
    hand.aim_m = still_aims.then_some(distance_m);
}
