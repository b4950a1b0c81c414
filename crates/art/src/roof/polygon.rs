//! The roof of any outline, from its convex pieces.
//!
//! Tiles and slabs are laid out from the mesh's origin, and not from a piece's corner. So where two pieces lie in one
//! plane, they draw the same tiles, and nothing flickers.

use bevy::{math::Affine3A, prelude::*};
use witch_map::{
    Building,
    format::{Outline, Shape},
};

use super::{
    LAP_M, MERLON_M, OVERHANG_M, PITCH, TALLEST_M, TILE_M, add_chimney, add_shape,
    convex::{clip, depth, grown},
};
use crate::{
    mesh_builder::{MeshBuilder, OUT_OF_LIGHT_M, Vertex, linear},
    noise::noise,
};

const SLAB_M: f32 = 1.6;
/// How far a flat roof reaches past the middle of the walls.
const LEDGE_M: f32 = 0.3;

/// The part of a piece that is nearer to this eave than to any other.
struct Slope {
    eave: [Vec2; 2],
    ground: Outline,
}

pub(super) fn add_hipped(builder: &mut MeshBuilder, building: &Building, pieces: &[Outline]) {
    let mut slopes = Vec::new();
    for piece in pieces.iter().map(|piece| grown(piece, OVERHANG_M)) {
        for eave in piece.edges() {
            let others = piece.edges().filter(|&other| other != eave);
            let ground = others.fold(piece.clone(), |kept, other| clip(&kept, |at| depth(other, at) - depth(eave, at)));
            slopes.push(Slope { eave, ground });
        }
    }
    let corners = slopes.iter().flat_map(|slope| slope.ground.0.iter().map(|&at| (depth(slope.eave, at), at)));
    let Some((deepest_m, peak)) = corners.max_by(|one, other| one.0.total_cmp(&other.0)) else { return };
    let rise = (2.0 * PITCH).min(TALLEST_M / deepest_m);
    let tiles = linear(building.roof);
    for slope in &slopes {
        let lift = |at: Vec2| at.extend(rise * depth(slope.eave, at)).xzy();
        add_polygon(builder, &slope.ground, |at| (lift(at) - Vec3::Y * 0.02, tiles * 0.25));
        add_tiles(builder, slope, rise, deepest_m, tiles);
        for [from, to] in slope.ground.edges().map(|edge| edge.map(lift)) {
            if from.y.max(to.y) < 0.01 {
                add_beam(builder, [from, to].map(|end| end - Vec3::Y * 0.15), Vec2::new(0.1, 0.16), tiles * 0.25);
            } else {
                add_beam(builder, [from, to], Vec2::new(0.26, 0.17), tiles * 1.3);
            }
        }
    }
    add_chimney(builder, building, Affine3A::from_translation(peak.extend(rise * deepest_m - 0.5).xzy()), 1.2);
}

fn add_tiles(builder: &mut MeshBuilder, Slope { eave, ground }: &Slope, rise: f32, deepest_m: f32, colour: Vec3) {
    let along = (eave[1] - eave[0]).normalize();
    let row_m = TILE_M.y / rise.hypot(1.0);
    for row in 0..(deepest_m / row_m).ceil() as i32 {
        let up_tile = |at| depth(*eave, at) / row_m - row as f32;
        let course = clip(&clip(ground, up_tile), |at| 1.0 - up_tile(at));
        let columns_to = |at: Vec2| along.dot(at) / TILE_M.x + 0.5 * (row & 1) as f32;
        for (column, tile) in strips(&course, columns_to) {
            let seed = IVec2::new(column, row);
            let colour = colour * (0.9 + 0.3 * row as f32 * row_m / deepest_m + 0.2 * noise(seed, 0));
            let lap_m = LAP_M * (1.0 + 0.4 * noise(seed, 1));
            add_polygon(builder, &tile, |at| {
                let height = rise * depth(*eave, at) + lap_m * (1.0 - up_tile(at));
                (at.extend(height).xzy(), colour * (1.1 - 0.4 * up_tile(at)))
            });
        }
    }
}

pub(super) fn add_flat(builder: &mut MeshBuilder, building: &Building, outline: &Outline, pieces: &[Outline]) {
    let stone = linear(building.wall);
    let axis = building.floor.frame().axis();
    for piece in pieces {
        add_polygon(builder, &grown(piece, LEDGE_M), |at| (at.extend(0.2).xzy(), stone * 0.45));
        for (south, course) in strips(piece, |at| axis.perp_dot(at) / SLAB_M) {
            for (east, slab) in strips(&course, |at| axis.dot(at) / SLAB_M) {
                let colour = linear(building.roof).lerp(stone, 0.35) * (0.9 + 0.15 * noise(IVec2::new(east, south), 2));
                add_polygon(builder, &slab, |at| (at.extend(0.22).xzy(), colour));
            }
        }
    }
    for [from, to] in outline.edges() {
        let (along, length) = (to - from).normalize_and_length();
        let outward = -along.perp() * LEDGE_M;
        let on_ledge = |at: Vec2| {
            Affine3A::from_rotation_translation(Quat::from_rotation_y(-along.to_angle()), at.extend(0.0).xzy())
        };
        add_beam(builder, [from, to].map(|end| (end + outward).extend(-0.3).xzy()), Vec2::new(0.4, 0.85), stone * 0.9);
        add_shape(builder, Shape::Box, Vec3::new(1.3, 1.5, 1.3), on_ledge(from), stone * 1.1);
        let count = (length / MERLON_M).round();
        for merlon in 1..count as usize {
            let at = from.lerp(to, merlon as f32 / count) + outward;
            add_shape(builder, Shape::Box, Vec3::new(0.62, 0.95, 0.62), on_ledge(at), stone * 1.15);
        }
    }
}

/// A convex polygon, cut wherever a linear function is a whole number. Each strip comes with the number below it.
fn strips(polygon: &Outline, measure: impl Fn(Vec2) -> f32) -> Vec<(i32, Outline)> {
    let floors = || polygon.0.iter().map(|&at| measure(at).floor() as i32);
    let Some((first, last)) = floors().min().zip(floors().max()) else { return Vec::new() };
    let strip =
        |index: i32| clip(&clip(polygon, |at| measure(at) - index as f32), |at| (index + 1) as f32 - measure(at));
    (first..=last).map(|index| (index, strip(index))).collect()
}

/// `corner` gives each corner its place and its colour. The face is seen from above.
fn add_polygon(builder: &mut MeshBuilder, polygon: &Outline, corner: impl Fn(Vec2) -> (Vec3, Vec3)) {
    let corners = polygon.0.iter().rev().map(|&at| corner(at));
    let corners: Vec<_> = corners.map(|(at, colour)| Vertex::new(at, colour).at_height(OUT_OF_LIGHT_M)).collect();
    if corners.len() >= 3 {
        builder.add_face(&corners);
    }
}

/// A bar whose underside runs between two points. `section` is its width and its height.
fn add_beam(builder: &mut MeshBuilder, [from, to]: [Vec3; 2], section: Vec2, colour: Vec3) {
    if from.xz().distance(to.xz()) > 0.05 {
        let placement = Transform::from_translation(from.midpoint(to)).looking_at(to, Vec3::Y).compute_affine();
        add_shape(builder, Shape::Box, section.extend(from.distance(to)), placement, colour);
    }
}
