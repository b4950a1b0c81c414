//! Draws the items in the view: on the ground, and in the air.

use bevy::prelude::*;
use witch_art::{Thing, lift};
use witch_net::client::Stage;
use witch_sim::Item;

use super::{physics::DroppedItem, scene::SceneAssets};
use crate::{
    core::FrameSet,
    view::{Cutscene, RenderView, Shot},
};

pub(crate) fn plugin(app: &mut App) {
    // After physics has spawned its bodies, or a dropped item would show in its place for a frame.
    app.add_systems(Update, place.after(FrameSet::Draw));
}

/// A pooled entity, which may stand for any item, from one frame to the next.
#[derive(Component)]
struct Drawn;

fn model(item: Item) -> Thing {
    match item {
        Item::Potion => Thing::Potion,
        Item::Rock => Thing::Rock,
        Item::ExplodingEgg => Thing::ExplodingEgg,
        Item::SlimeEgg => Thing::SlimeEgg,
        Item::TrapRune => Thing::TrapRune,
        Item::TeleportRune => Thing::TeleportRune,
    }
}

fn place(
    mut commands: Commands,
    time: Res<Time>,
    stage: If<Res<Stage>>,
    assets: If<Res<SceneAssets>>,
    shown: Res<RenderView>,
    cutscene: Res<Cutscene>,
    dropped: Query<(&DroppedItem, &Transform), Without<Drawn>>,
    mut drawn: Query<(Entity, &mut Mesh3d, &mut Transform), With<Drawn>>,
) {
    let time_s = time.elapsed_secs_wrapped();
    // What the fallen drop would cover whoever the camera is close on.
    let is_close_up = matches!(cutscene.shot, Some(Shot::Fallen(_) | Shot::Victory(_)));
    let lying = shown.0.iter().filter(|_| !is_close_up).flat_map(|view| &view.items).flat_map(|loot| {
        let ground = lift(loot.at.metres(), &stage.map);
        let mut at = ground + Vec3::Y * (0.35 + 0.1 * (time_s * 2.5).sin());
        let mut turn = Quat::from_rotation_y(time_s);
        if let Some((item, body)) = dropped.iter().find(|(item, _)| item.is(loot)) {
            at = body.translation.lerp(at, item.settled());
            turn = body.rotation.slerp(turn, item.settled());
        }
        [(model(loot.item), at, turn), (Thing::Marker, ground + Vec3::Y * 0.2, Quat::from_rotation_y(-time_s))]
    });
    let flying = shown.0.iter().flat_map(|view| &view.missiles).map(|missile| {
        (
            model(missile.item),
            lift(missile.at.xz(), &stage.map) + Vec3::Y * missile.at.y,
            Quat::from_rotation_z(time_s * 12.0),
        )
    });
    let mut wanted =
        lying.chain(flying).map(|(thing, at, turn)| (thing, Transform::from_translation(at).with_rotation(turn)));
    for (entity, mut mesh, mut transform) in &mut drawn {
        match wanted.next() {
            Some((thing, place)) => {
                mesh.set_if_neq(assets.mesh(thing));
                *transform = place;
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for (thing, place) in wanted {
        commands.spawn((Drawn, assets.thing(thing), place));
    }
}
