//! An item that a witch is seen to drop falls from her hand and bounces, and then rises to where the rules put it.
//!
//! The view only says which items lie where. One is taken to be dropped when it appears beside a witch, on ground
//! that the player was already watching.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use witch_art::lift;
use witch_net::client::Stage;
use witch_sim::{Item, Loot, Margin, Place, Sight, View};

use super::body::thrown;
use crate::view::{Focus, RenderView};

/// Longer than an item takes to arrive once the player has turned to it.
const WATCHED_S: f32 = 0.5;
/// The rules drop an item 0.6 m from a witch, who may have run on by the time that it is seen.
const BESIDE_M: f32 = 1.2;
/// An item this near to where the map makes them has been made, and not dropped.
const SOURCE_M: f32 = 0.3;
const HAND_M: f32 = 1.1;
const RADIUS_M: f32 = 0.22;
/// An item tumbles until the first of these ages, and is in its place by the second.
const TUMBLE_S: f32 = 0.9;
const SETTLED_S: f32 = 1.25;

/// A body with no mesh. `items` draws the item at it.
#[derive(Component)]
pub(in crate::world) struct DroppedItem {
    at: Place,
    item: Item,
    age_s: f32,
}

impl DroppedItem {
    pub fn is(&self, loot: &Loot) -> bool {
        self.at == loot.at && self.item == loot.item
    }

    /// From 0 while it tumbles to 1 once it is in its place.
    pub fn settled(&self) -> f32 {
        SmoothStepCurve.sample_clamped((self.age_s - TUMBLE_S) / (SETTLED_S - TUMBLE_S))
    }
}

/// The views of the last [`WATCHED_S`], oldest first, with their times.
#[derive(Resource, Default)]
pub(super) struct RecentViews(VecDeque<(f64, View)>);

pub(super) fn spawn_dropped(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    mut recent: ResMut<RecentViews>,
    mut dropped: Query<&mut DroppedItem>,
) {
    for mut item in &mut dropped {
        item.age_s += time.delta_secs();
    }
    let Some(view) = &shown.0 else { return recent.0.clear() };
    let now_s = time.elapsed_secs_f64();
    let is_old = |&(then_s, _): &(f64, View)| now_s - then_s >= f64::from(WATCHED_S);
    while recent.0.get(1).is_some_and(is_old) {
        recent.0.pop_front();
    }
    if recent.0.front().is_some_and(is_old) {
        for loot in view.items.iter().filter(|loot| focus.visible_ground.contains(loot.at.metres())) {
            let Some(from) = dropper(loot, &recent, &stage) else { continue };
            let way = loot.at.metres() - from;
            let velocity = Vec3::new(way.x, 2.0, way.y);
            let shape = Collider::cuboid(RADIUS_M, RADIUS_M, RADIUS_M);
            commands.spawn((
                Name::new("dropped item"),
                DroppedItem { at: loot.at, item: loot.item, age_s: 0.0 },
                thrown(shape, velocity, Vec3::Y.cross(velocity) * 6.0, 0.7, SETTLED_S),
                Transform::from_translation(lift(from, &stage.map) + Vec3::Y * HAND_M),
            ));
        }
    }
    recent.0.push_back((now_s, view.clone()));
}

/// Where the witch stood who has just dropped this, if one has.
fn dropper(loot: &Loot, recent: &RecentViews, stage: &Stage) -> Option<Vec2> {
    let at = loot.at.metres();
    let mut views = recent.0.iter().rev().map(|(_, view)| view);
    if views.clone().any(|view| view.items.iter().any(|known| known.at == loot.at && known.item == loot.item)) {
        return None;
    }
    let contents = stage.map.contents();
    let mut sources =
        contents.generators.iter().map(|generator| generator.at).chain(contents.potion_points.iter().copied());
    let watches = |view: &View| {
        view.me
            .is_none_or(|me| Sight::new(&me.body, Margin::NONE, view.surroundings(&stage.map, &stage.rules)).sees(at))
    };
    if sources.any(|source| source.distance(at) < SOURCE_M) || !views.clone().all(watches) {
        return None;
    }
    // A witch who has gone out is no longer in the newest view.
    views.find_map(|view| {
        let places = view.witches.iter().map(|witch| witch.pose.at).chain(view.me.map(|me| me.body.pose.at));
        places
            .filter(|place| place.distance(at) < BESIDE_M)
            .min_by(|one, other| one.distance(at).total_cmp(&other.distance(at)))
    })
}
