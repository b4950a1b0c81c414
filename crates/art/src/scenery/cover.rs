//! What lies on the ground and tells one surface from another: blades, leaves and pebbles.

use std::f32::consts::TAU;

use bevy::prelude::*;
use witch_map::Map;

use super::{CHUNK_M, ChunkContext, ground};
use crate::{
    biomes::Cover,
    lift,
    mesh_builder::{MeshBuilder, Vertex, linear},
    noise::{Seed, scatter, smooth_noise},
};

/// The ground's facets stray a little from its true height, except where it is level.
const RAISED_M: f32 = 0.035;
const RAISED_ON_LEVEL_M: f32 = 0.008;

pub(super) fn add(builder: &mut MeshBuilder, context: &ChunkContext) {
    let look = context.biomes.at(context.corner.as_vec2(), context.map);
    for (salt, cover) in (10..).zip(context.biomes.cover.iter().chain(&look.cover)) {
        for (at, seed) in scatter(context.corner, CHUNK_M as f32, cover.per_m2 * context.quality.density(), salt) {
            // In clumps, which look grown and not sprinkled.
            let is_in_clump = smooth_noise(at, 2.6, salt) > seed.share(0) - 0.9;
            if is_in_clump && context.map.surface_at(at) == cover.on && !context.map.is_rock(at) {
                add_speck(builder, at, seed, cover, context.map);
            }
        }
    }
}

/// Where something flat lies: just above the ground, and below any rug.
pub(super) fn resting(point: Vec2, map: &Map) -> Vec3 {
    let ground = lift(point, map);
    let is_level = [Vec2::splat(0.4), Vec2::splat(-0.4)]
        .into_iter()
        .all(|step| (map.height_at(point + step) - ground.y).abs() < 0.002);
    ground + Vec3::Y * if is_level { RAISED_ON_LEVEL_M } else { RAISED_M }
}

fn add_speck(builder: &mut MeshBuilder, at: Vec2, seed: Seed, cover: &Cover, map: &Map) {
    let ground = ground::colour_at(at, map);
    let size = cover.size * (0.6 + 0.8 * seed.share(1));
    let colour = seed.pick(&cover.colours).map_or(ground * (0.65 + 0.9 * seed.share(2)), |&colour| linear(colour));
    if cover.upright {
        // Two blades that face the camera, lit like the ground that they grow from.
        let foot = lift(at, map);
        for lean in [-0.45 * seed.share(3), 0.2 + 0.4 * seed.share(4)] {
            let root = |east: f32| Vertex::new(foot + Vec3::X * (east + lean * 0.5) * size, ground * 0.8);
            let tip = Vertex::new(foot + Vec3::new(lean * 1.4, 1.2, -0.2) * size, ground * (1.4 + 0.6 * seed.share(2)));
            builder.add_facing([root(-0.17), root(0.17), tip.at_height(size * 1.2).swaying()], Vec3::Y);
        }
    } else {
        let along = Vec2::from_angle(TAU * seed.share(3)) * size;
        let outline = [(0.6, 0.0), (0.0, -0.4), (-0.6, 0.0), (0.0, 0.4)];
        let raised = Vec3::Y * 0.01 * seed.share(4);
        builder.add_face(
            &outline.map(|corner| Vertex::new(resting(at + along.rotate(corner.into()), map) + raised, colour)),
        );
    }
}
