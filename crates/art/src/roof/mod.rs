//! A building's roof. It is one mesh of its own, so that it lifts as one.
//!
//! An outline is covered with convex pieces that overlap, and each gets a roof. Where they pass through each other, the
//! depth buffer makes the valleys.

mod convex;
mod polygon;
mod rectangle;

use bevy::{math::Affine3A, prelude::*};
use witch_map::{
    Building, Floor,
    format::{Colour, Outline, Part, RoofStyle, Shape, Zone},
};

use crate::mesh_builder::{MeshBuilder, MeshKind, OUT_OF_LIGHT_M, linear};

const OVERHANG_M: f32 = 0.45;
/// A roof's height as a share of its width, up to a limit. A steeper one would hide more of what is behind it.
const PITCH: f32 = 0.32;
const TALLEST_M: f32 = 3.2;
const TILE_M: Vec2 = Vec2::new(0.85, 0.7);
/// How far the lower edge of a tile stands proud of the tile below.
const LAP_M: f32 = 0.09;
const MERLON_M: f32 = 1.5;

/// The mesh's origin is the middle of the floor's frame, at the height of the eaves.
pub fn roof(building: &Building) -> Mesh {
    let frame = building.floor.frame();
    let mut builder = MeshBuilder::default();
    if let Floor::Rect(Zone::Rect { size, turn, .. }) = building.floor {
        rectangle::add(&mut builder, building, Zone::Rect { at: Vec2::ZERO, size, turn }, true);
        return builder.into_mesh();
    }
    let outline = Outline(building.floor.outline().0.iter().map(|&corner| corner - frame.centre()).collect());
    let pieces = convex::cover(&outline);
    match (building.style, pieces.iter().map(convex::as_rectangle).collect::<Option<Vec<_>>>()) {
        (style, Some(rects)) if style == RoofStyle::Gable || rects.len() == 1 => {
            for (index, &rect) in rects.iter().enumerate() {
                rectangle::add(&mut builder, building, rect, index == 0);
            }
        }
        (RoofStyle::Flat, _) => polygon::add_flat(&mut builder, building, &outline, &pieces),
        // Only a rectangle has ends for gables.
        _ => polygon::add_hipped(&mut builder, building, &pieces),
    }
    builder.into_mesh()
}

fn add_shape(builder: &mut MeshBuilder, shape: Shape, size: Vec3, placement: Affine3A, colour: Vec3) {
    // Built high up and moved back down, so that it counts as far above the ground.
    let part = Part { at: Vec3::Y * OUT_OF_LIGHT_M, ..Part::new(shape, size, Colour::WHITE) };
    builder.add_part(
        &part,
        placement * Affine3A::from_translation(Vec3::NEG_Y * OUT_OF_LIGHT_M),
        colour,
        MeshKind::Scenery,
    );
}

fn add_chimney(builder: &mut MeshBuilder, building: &Building, foot: Affine3A, height: f32) {
    let stone = linear(building.wall).lerp(Vec3::splat(0.3), 0.7);
    let top = foot * Affine3A::from_translation(Vec3::Y * height);
    add_shape(builder, Shape::Box, Vec3::new(0.75, height, 0.75), foot, stone);
    add_shape(builder, Shape::Box, Vec3::new(0.95, 0.18, 0.95), top, stone * 1.3);
    add_shape(builder, Shape::Box, Vec3::new(0.5, 0.2, 0.5), top, stone * 0.1);
}
