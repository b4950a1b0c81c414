//! The ground as facets, coloured by biome and surface, and cut where one surface meets another.

use bevy::prelude::*;
use witch_map::{Area, BLOCK_M, Map, format::Surface, ground_colour};

use super::ChunkContext;
use crate::{
    lift,
    mesh_builder::{MeshBuilder, Vertex, linear},
    noise::{noise, smooth_noise},
};

/// How far a corner strays from its whole metre, so that the facets do not form a grid.
const JITTER_M: f32 = 0.28;
/// How much lighter or darker than its neighbours a facet may be.
const MOTTLE: f32 = 0.05;
/// Biomes blend over this distance from their border.
const BLEND_M: f32 = 4.0;
/// What shows between floorboards is this much darker than they are.
const CRACK_SHADE: f32 = 0.42;
const EDGE_SHADE: f32 = 0.72;
const SHIMMER: f32 = 0.22;
const SHALLOWS_M: f32 = 1.6;

/// A surface of one area.
#[derive(Clone, Copy)]
struct Patch<'a> {
    area: &'a Area,
    surface: Surface,
}

impl<'a> Patch<'a> {
    fn at(point: Vec2, map: &'a Map) -> Self {
        Self { area: map.area_at(point), surface: map.ground_at(point) }
    }
}

pub(super) fn add(builder: &mut MeshBuilder, context: &ChunkContext) {
    for cell in context.squares(1) {
        let [north_west, north_east, south_west, south_east] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|step| grid_point(cell + IVec2::from(step), context.map));
        let facets = if noise(cell, 2) > 0.0 {
            [[north_west, south_west, north_east], [north_east, south_west, south_east]]
        } else {
            [[north_west, south_west, south_east], [north_west, south_east, north_east]]
        };
        for (salt, corners) in (3..).zip(facets) {
            if !corners.iter().all(|&corner| is_deep_in_rock(corner, context.map)) {
                add_facet(builder, corners, 1.0 + MOTTLE * noise(cell, salt), context);
            }
        }
    }
}

fn is_deep_in_rock(point: Vec2, map: &Map) -> bool {
    // When a cliff fades to reveal the player's witch, a little of the ground under it shows.
    [Vec2::ZERO, Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y, Vec2::NEG_Y * 2.0]
        .into_iter()
        .all(|step| map.is_rock(point + step * 1.5))
}

/// Each corner takes the part of the facet that has its own surface.
fn add_facet(builder: &mut MeshBuilder, corners: [Vec2; 3], brightness: f32, context: &ChunkContext) {
    let patches = corners.map(|at| Patch::at(at, context.map));
    let points = corners.map(|at| lift(at, context.map));
    let paint = |at: Vec3, patch: Patch, is_edge: bool| {
        let colour = colour_of(patch, at.xz(), context) * brightness;
        let is_water = patch.surface == Surface::ShallowWater;
        match (is_water, is_edge) {
            (true, true) => Vertex::new(at, colour.lerp(linear(context.biomes.surf), 0.3)).shimmering(SHIMMER),
            (true, false) => Vertex::new(at, colour).shimmering(SHIMMER),
            (false, _) => {
                let paving_m =
                    context.biomes.looks[&patch.area.biome].paving_m.filter(|_| patch.surface == Surface::Stone);
                Vertex::new(at, colour * if is_edge { EDGE_SHADE } else { 1.0 }).paved(paving_m.unwrap_or(0.0))
            }
        }
    };
    let crossings: [Option<Vec3>; 3] = std::array::from_fn(|from| {
        let to = (from + 1) % 3;
        (patches[from].surface != patches[to].surface).then(|| crossing(points[from], points[to], context.map))
    });
    let count = crossings.iter().flatten().count();
    if count == 0 {
        return builder.add_triangle(std::array::from_fn(|index| paint(points[index], patches[index], false)));
    }
    for start in 0..3 {
        let Some(entry) = crossings[(start + 2) % 3] else { continue };
        let is_edge = patches.iter().all(|patch| patch.area.place == patches[0].area.place);
        let mut face = vec![paint(entry, patches[start], is_edge)];
        for index in [start, (start + 1) % 3] {
            face.push(paint(points[index], patches[index], false));
            if let Some(exit) = crossings[index] {
                face.push(paint(exit, patches[index], is_edge));
                break;
            }
        }
        if count == 3 {
            face.push(paint(crossings.iter().flatten().sum::<Vec3>() / 3.0, patches[start], is_edge));
        }
        builder.add_face(&face);
    }
}

/// Where the surface changes between two points. It is the same whichever is given first.
fn crossing(one: Vec3, other: Vec3, map: &Map) -> Vec3 {
    let (mut near, mut far) = if (one.x, one.z) < (other.x, other.z) { (one, other) } else { (other, one) };
    let surface = map.ground_at(near.xz());
    for _ in 0..4 {
        let middle = near.midpoint(far);
        if map.ground_at(middle.xz()) == surface { near = middle } else { far = middle }
    }
    near.midpoint(far)
}

/// The colour of the ground at a point, for what grows or lies there.
pub(super) fn colour_at(point: Vec2, map: &Map) -> Vec3 {
    blended(Patch::at(point, map), point, map, |patch| base_colour(patch, point))
}

fn colour_of(patch: Patch, point: Vec2, context: &ChunkContext) -> Vec3 {
    blended(patch, point, context.map, |patch| {
        let shade = match patch.surface {
            Surface::Wood => CRACK_SHADE,
            Surface::ShallowWater => {
                let around =
                    (0..6).map(|step| point + Vec2::from_angle(step as f32 * std::f32::consts::FRAC_PI_3) * SHALLOWS_M);
                1.25 - 0.09 * around.filter(|&at| context.map.ground_at(at) == Surface::ShallowWater).count() as f32
            }
            _ => 1.0,
        };
        base_colour(patch, point) * shade
    })
}

/// A patch's colour before blending, with broad drifts of lighter and darker, warmer and cooler.
fn base_colour(patch: Patch, point: Vec2) -> Vec3 {
    let strength = if patch.surface == Surface::Snow { 0.4 } else { 1.0 };
    let drift =
        Vec3::splat(0.16 * smooth_noise(point, 3.7, 1)) + Vec3::new(0.2, 0.06, -0.14) * smooth_noise(point, 8.3, 2);
    linear(ground_colour(patch.area.biome, patch.surface)) * (1.0 + drift * strength)
}

/// Near the edge of an area, its colour runs into its neighbour's.
fn blended(patch: Patch, point: Vec2, map: &Map, colour: impl Fn(Patch) -> Vec3) -> Vec3 {
    let offset = point - patch.area.centre;
    let outward = if offset.x.abs() > offset.y.abs() { Vec2::X } else { Vec2::Y } * offset.signum();
    let to_edge = BLOCK_M / 2.0 - offset.dot(outward);
    let share = 0.5 - to_edge / (BLEND_M * (1.6 + smooth_noise(point, 2.5, 3)));
    if share <= 0.0 {
        return colour(patch);
    }
    colour(patch).lerp(colour(Patch::at(point + outward * (to_edge + 0.01), map)), share)
}

fn grid_point(cell: IVec2, map: &Map) -> Vec2 {
    let whole = cell.as_vec2();
    let on_edge = whole.cmpeq(Vec2::ZERO) | whole.cmpeq(map.size());
    Vec2::select(on_edge, whole, whole + Vec2::new(noise(cell, 0), noise(cell, 1)) * JITTER_M)
}
