//! Turns the player's buttons, sticks and pointer into an intent.

use bevy::{prelude::*, window::PrimaryWindow};
use witch_art::lift;
use witch_net::client::{Autopilot, Controls, Stage};
use witch_sim::{Deed, Intent, Item, Pace};

use crate::{
    core::{FrameSet, settings::Act},
    input::Actions,
    state::{Overlay, Screen},
    view::{HeldItem, MainCamera, RenderView, ThrownItem},
};

/// Pointing nearer to the witch than this leaves her facing as it is.
const DEAD_ZONE_M: f32 = 0.3;
/// The pointer aims at this height, so that pointing at a witch faces her. A throw is aimed at the ground.
const WAIST_M: f32 = 0.8;
/// A stick throws as far as it is tilted. At rest, it throws this share of the full range.
const RESTING_TILT: f32 = 0.7;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (choose_slot, walk, act).chain().in_set(FrameSet::Control).run_if(not(resource_exists::<Autopilot>)),
    );
}

/// Changing slot is also how the player calls off a throw.
fn choose_slot(actions: Res<Actions>, stage: If<Res<Stage>>, screen: Screen, mut held_item: ResMut<HeldItem>) {
    if screen.overlay() != Some(Overlay::Closed) {
        return;
    }
    let slots = stage.rules.slots;
    let typed = actions.typed_slot().filter(|&slot| slot < slots);
    let previous = actions.scroll > 0.0 || actions.pressed(Act::PreviousSlot);
    let next = actions.scroll < 0.0 || actions.pressed(Act::NextSlot);
    let slot = typed
        .unwrap_or((usize::from(held_item.slot) + if previous { slots - 1 } else { usize::from(next) }) % slots)
        as u8;
    if slot != held_item.slot {
        *held_item = HeldItem { slot, ..default() };
    }
}

/// A pace that outlasts its button.
#[derive(Default)]
struct PaceLatch {
    /// The witch stays crouched while the player types and until she moves, or chatting would end her hiding.
    crouches: bool,
    /// A stick is hard to hold in while it is tilted, so one click runs until the witch stops.
    runs: bool,
}

fn walk(
    actions: Res<Actions>,
    screen: Screen,
    shown: Res<RenderView>,
    mut controls: ResMut<Controls>,
    mut latch: Local<PaceLatch>,
) {
    let intent = &mut controls.0;
    intent.tends = actions.holds(Act::Door) && !screen.ui_has_keyboard();
    if shown.me().is_none() {
        *intent = Intent::default();
        *latch = PaceLatch::default();
    } else if screen.ui_has_keyboard() {
        intent.heading = Vec2::ZERO;
        latch.crouches = intent.pace == Pace::Sneak;
    } else {
        let is_moving = actions.heading != Vec2::ZERO;
        let sneaks = actions.holds(Act::Sneak);
        latch.crouches &= !is_moving && !sneaks && !actions.holds(Act::Run);
        latch.runs = actions.holds(Act::Run) || latch.runs && is_moving && !sneaks && actions.uses_pad;
        intent.heading = actions.heading;
        intent.pace = match (sneaks || latch.crouches, latch.runs) {
            (true, _) => Pace::Sneak,
            (false, true) => Pace::Run,
            (false, false) => Pace::Walk,
        };
    }
}

fn act(
    actions: Res<Actions>,
    window: Single<&Window, With<PrimaryWindow>>,
    camera: Single<(&Camera, &GlobalTransform), With<MainCamera>>,
    stage: If<Res<Stage>>,
    screen: Screen,
    shown: Res<RenderView>,
    mut held_item: ResMut<HeldItem>,
    mut controls: ResMut<Controls>,
) {
    let was_aiming = held_item.aim_m.take();
    let Some(me) = shown.me().filter(|_| !screen.ui_has_keyboard()) else { return };
    let intent = &mut controls.0;
    let simple = [(Act::Drink, Deed::Drink), (Act::Door, Deed::Door), (Act::Drop, Deed::Drop { slot: held_item.slot })];
    intent.deed = intent.deed.or(simple.into_iter().find_map(|(act, deed)| actions.pressed(act).then_some(deed)));
    // The notebook and the wheel have the pointer and the right stick.
    if !matches!(screen.overlay(), Some(Overlay::Closed | Overlay::Map)) {
        return;
    }

    let held = me.body.inventory.get(held_item.slot);
    let range_m = stage.rules.throw_range_m;
    let takes_aim = actions.pressed(Act::Use);
    let aims = (was_aiming.is_some() || takes_aim) && held.is_some_and(|item| item != Item::Potion);
    let origin = lift(me.body.pose.at, &stage.map) + Vec3::Y * if aims { 0.0 } else { WAIST_M };
    let pointed = if actions.uses_pad {
        Some(actions.right_stick * range_m).filter(|&offset| offset != Vec2::ZERO)
    } else {
        pointed_from(origin, &window, *camera)
    };
    let ahead = Some(actions.heading).filter(|&heading| actions.uses_pad && heading != Vec2::ZERO);
    intent.face = pointed.filter(|offset| offset.length() > DEAD_ZONE_M).or(ahead).map(Vec2::to_angle);

    let distance_m = pointed.map(Vec2::length).or(was_aiming).unwrap_or(RESTING_TILT * range_m);
    let still_aims = aims && actions.holds(Act::Use);
    let uses = aims && !still_aims || takes_aim && held == Some(Item::Potion);
    let strikes = actions.pressed(Act::Strike);
    intent.deed =
        intent.deed.or(strikes.then_some(Deed::Strike)).or(uses.then(|| Deed::throw(held_item.slot, distance_m)));
    held_item.aim_m = still_aims.then_some(distance_m);
    if uses {
        held_item.thrown = held.map(|item| ThrownItem { item, distance_m });
    }
}

/// The way from `origin` to the pointer, on the level.
pub(super) fn pointed_from(origin: Vec3, window: &Window, (camera, eye): (&Camera, &GlobalTransform)) -> Option<Vec2> {
    let ray = camera.viewport_to_world(eye, window.cursor_position()?).ok()?;
    Some((ray.get_point(ray.intersect_plane(origin, InfinitePlane3d::new(Vec3::Y))?) - origin).xz())
}
