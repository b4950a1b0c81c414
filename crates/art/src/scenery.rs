//! A map's ground and props, merged by chunk: few enough meshes to draw quickly, small enough to
//! skip when off screen.

use std::collections::BTreeMap;

use bevy::{math::Affine3A, prelude::*};
use witch_map::Map;

use crate::{
    Catalogue, ground,
    sculpt::{Finish, Sculpt, linear},
};

const CHUNK_M: i32 = 8;
/// How much lighter or darker one prop may be than another of its kind.
const VARIETY: f32 = 0.12;

/// The place on the ground for a position on the map.
pub fn lift(point: Vec2, map: &Map) -> Vec3 {
    Vec3::new(point.x, map.height_at(point), point.y)
}

pub fn scenery_meshes(map: &Map, catalogue: &Catalogue) -> Vec<Mesh> {
    let mut chunks = BTreeMap::<[i32; 2], Sculpt>::new();
    for placed in &map.contents().props {
        let chunk = chunks.entry((placed.at.as_ivec2() / CHUNK_M).into()).or_default();
        let scale = Vec3::new(placed.stretch, 1.0, 1.0) * placed.scale;
        let placement =
            Affine3A::from_scale_rotation_translation(scale, Quat::from_rotation_y(-placed.turn), lift(placed.at, map));
        let brightness = 1.0 + VARIETY * ground::noise((placed.at * 4.0).as_ivec2(), 0);
        for part in &placed.prop.parts {
            chunk.add_part(part, placement, linear(part.colour) * brightness, Finish::Scenery);
        }
    }
    // The ground goes last, so that what stands on it has already hidden some of it.
    let size = map.size().as_ivec2();
    for cell in (0..size.y).flat_map(|south| (0..size.x).map(move |east| IVec2::new(east, south))) {
        ground::add_cell(chunks.entry((cell / CHUNK_M).into()).or_default(), cell, map, catalogue);
    }
    chunks.into_values().filter(|chunk| !chunk.is_empty()).map(Sculpt::into_mesh).collect()
}
