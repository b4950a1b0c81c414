//! Gives Rapier the ground and the props, in tiles, and only round the things that are tumbling. With none, it has
//! nothing to do, however large the map.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use witch_art::lift;
use witch_map::{Map, format::Footprint};
use witch_net::client::Stage;

use crate::world::scene::MapEntity;

/// The ground is sampled once a metre.
const TILE_M: usize = 8;
/// A tile is there before a body gets this near to it.
const REACH_M: f32 = 2.0;
/// The height of a prop that blocks sight. Nothing here is thrown as high.
const TALL_M: f32 = 6.0;
/// A user's map may heap thousands of props in one place.
const MAX_SOLIDS_PER_TILE: usize = 128;

#[derive(Component)]
#[require(MapEntity)]
pub(super) struct GroundTile(IVec2);

pub(super) fn follow_bodies(
    mut commands: Commands,
    stage: If<Res<Stage>>,
    bodies: Query<&Transform, With<RigidBody>>,
    tiles: Query<(Entity, &GroundTile)>,
) {
    let mut wanted = HashSet::new();
    for body in &bodies {
        for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
            wanted.insert(((body.translation.xz() + corner * REACH_M) / TILE_M as f32).floor().as_ivec2());
        }
    }
    for (entity, tile) in &tiles {
        let is_wanted = wanted.remove(&tile.0);
        if !is_wanted {
            commands.entity(entity).try_despawn();
        }
    }
    for tile in wanted {
        let area = Rect::from_center_size((tile.as_vec2() + 0.5) * TILE_M as f32, Vec2::splat(TILE_M as f32));
        let middle = Vec3::new(area.center().x, 0.0, area.center().y);
        let mut entity =
            commands.spawn((GroundTile(tile), terrain(area, &stage.map), Transform::from_translation(middle)));
        if let Some(solids) = solids(area, &stage.map) {
            entity.with_child((solids, Transform::from_translation(-middle)));
        }
    }
}

/// The ground as a heightfield, centred on the area.
fn terrain(area: Rect, map: &Map) -> Collider {
    let mut heights = Vec::new();
    for east in 0..=TILE_M {
        for south in 0..=TILE_M {
            heights.push(map.height_at(area.min + Vec2::new(east as f32, south as f32)));
        }
    }
    Collider::heightfield(heights, TILE_M + 1, TILE_M + 1, Vec3::new(area.width(), 1.0, area.height()))
}

/// The footprints that reach into the area and the map's edge, in the map's coordinates. One compound shape, since
/// Rapier would list every pair of separate colliders that overlap.
fn solids(area: Rect, map: &Map) -> Option<Collider> {
    let near = map.contents().solids().filter(|(solid, _)| area.inflate(solid.footprint.reach()).contains(solid.at));
    let mut shapes = Vec::new();
    for (solid, height) in near.take(MAX_SOLIDS_PER_TILE) {
        // Each reaches as far below the ground as above, so that nothing slips under it on a slope.
        let height = height.unwrap_or(TALL_M).max(0.05);
        let shape = match solid.footprint {
            Footprint::Circle(radius) => Collider::cylinder(height, radius),
            Footprint::Rect(east, south) => Collider::cuboid(east / 2.0, height, south / 2.0),
        };
        shapes.push((lift(solid.at, map), Quat::from_rotation_y(-solid.axis.to_angle()), shape));
    }
    // Beyond the edge is the sea, which a hat would lie on.
    if !Rect::from_corners(Vec2::ZERO, map.size()).contains(area.center()) {
        let block = Collider::cuboid(area.half_size().x, TALL_M, area.half_size().y);
        shapes.push((lift(area.center(), map), Quat::IDENTITY, block));
    }
    (!shapes.is_empty()).then(|| Collider::compound(shapes))
}
