//! What lies on the ground and tells one surface from another: paving, blades, leaves and pebbles.

use std::f32::consts::TAU;

use bevy::prelude::*;
use witch_map::{Map, format::Surface};

use super::{CHUNK_M, Site, ground};
use crate::{
    biomes::Cover,
    lift,
    noise::{Seed, noise, sprinkle, swell},
    sculpt::{Corner, Sculpt, linear},
};

/// The ground's facets stray a little from its true height, except where it is level.
const RAISED_M: f32 = 0.035;
const RAISED_ON_LEVEL_M: f32 = 0.008;
const CRACK_M: f32 = 0.045;

pub(super) fn add(sculpt: &mut Sculpt, site: &Site) {
    let look = site.biomes.at(site.corner.as_vec2(), site.map);
    for (salt, cover) in (10..).zip(site.biomes.cover.iter().chain(&look.cover)) {
        for (at, seed) in sprinkle(site.corner, CHUNK_M as f32, cover.per_m2 * site.quality.density(), salt) {
            // In clumps, which look grown and not sprinkled.
            let is_in_clump = swell(at, 2.6, salt) > seed.share(0) - 0.9;
            if is_in_clump && site.map.surface_at(at) == cover.on && !site.map.is_rock(at) {
                add_speck(sculpt, at, seed, cover, site.map);
            }
        }
    }
    if let Some(size) = look.paving_m {
        pave(sculpt, size, site);
    }
}

/// Just above the ground, and below any rug.
pub(super) fn resting(point: Vec2, map: &Map) -> Vec3 {
    let ground = lift(point, map);
    let is_level = [Vec2::splat(0.4), Vec2::splat(-0.4)]
        .into_iter()
        .all(|step| (map.height_at(point + step) - ground.y).abs() < 0.002);
    ground + Vec3::Y * if is_level { RAISED_ON_LEVEL_M } else { RAISED_M }
}

fn add_speck(sculpt: &mut Sculpt, at: Vec2, seed: Seed, cover: &Cover, map: &Map) {
    let (ground, size) = (ground::colour_at(at, map), cover.size * (0.6 + 0.8 * seed.share(1)));
    let colour = seed.pick(&cover.colours).map_or(ground * (0.65 + 0.9 * seed.share(2)), |&colour| linear(colour));
    if cover.upright {
        // Two blades that face the camera, lit like the ground that they grow from.
        let foot = lift(at, map);
        for lean in [-0.45 * seed.share(3), 0.2 + 0.4 * seed.share(4)] {
            let root = |east: f32| Corner::new(foot + Vec3::X * (east + lean * 0.5) * size, ground * 0.8);
            let tip = Corner::new(foot + Vec3::new(lean * 1.4, 1.2, -0.2) * size, ground * (1.4 + 0.6 * seed.share(2)));
            sculpt.add_facing([root(-0.17), root(0.17), tip.at_height(size * 1.2).swaying()], Vec3::Y);
        }
    } else {
        let along = Vec2::from_angle(TAU * seed.share(3)) * size;
        let outline = [(0.6, 0.0), (0.0, -0.4), (-0.6, 0.0), (0.0, 0.4)];
        let raised = Vec3::Y * 0.01 * seed.share(4);
        sculpt.add_face(
            &outline.map(|corner| Corner::new(resting(at + along.rotate(corner.into()), map) + raised, colour)),
        );
    }
}

/// In courses, each half a stone along from the last.
fn pave(sculpt: &mut Sculpt, size: f32, site: &Site) {
    let size = Vec2::new(1.2, 0.9) * size;
    let first = (site.corner.as_vec2() / size).floor().as_ivec2() - 1;
    let count = (CHUNK_M as f32 / size).ceil().as_ivec2() + 2;
    for stone in (0..count.y).flat_map(|south| (0..count.x).map(move |east| first + IVec2::new(east, south))) {
        let middle = (stone.as_vec2() + Vec2::new(0.5 * (stone.y & 1) as f32, 0.5)) * size;
        let is_paved =
            |at: Vec2| site.map.ground_at(at) == Surface::Stone && at.clamp(Vec2::ZERO, site.map.size()) == at;
        // A stone at the edge of the paving is cut to fit it.
        let mut spots =
            [Vec2::ZERO, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].into_iter().map(|side| middle + side * size * 0.3);
        let Some(anchor) = spots.find(|&at| site.holds(middle) && is_paved(at) && !site.map.is_rock(at)) else {
            continue;
        };
        let colour = ground::colour_at(anchor, site.map)
            * (1.0 + 0.2 * noise(stone, 5) + Vec3::new(0.06, 0.0, -0.06) * noise(stone, 6));
        let corner = |(salt, side): (u32, Vec2)| {
            let at = middle
                + side * (size / 2.0 - CRACK_M * (1.0 + 0.9 * Vec2::new(noise(stone, salt), noise(stone, salt + 4))));
            let at = (0..6).map(|step| at.lerp(anchor, step as f32 / 6.0)).find(|&at| is_paved(at)).unwrap_or(anchor);
            Corner::new(resting(at, site.map), colour * (1.0 - 0.1 * side.y))
        };
        let sides = [(10, (-1.0, -1.0)), (11, (-1.0, 1.0)), (12, (1.0, 1.0)), (13, (1.0, -1.0))];
        sculpt.add_face(&sides.map(|(salt, side)| corner((salt, side.into()))));
    }
}
