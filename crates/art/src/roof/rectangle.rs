//! The roof of a rectangle.

use std::f32::consts::FRAC_PI_2;

use bevy::{math::Affine3A, prelude::*};
use witch_map::{
    Building,
    format::{RoofStyle, Shape, Zone},
};

use super::{LAP_M, MERLON_M, OVERHANG_M, PITCH, TALLEST_M, TILE_M, add_chimney, add_shape};
use crate::{
    mesh_builder::{MeshBuilder, OUT_OF_LIGHT_M, Vertex, linear},
    noise::noise,
};

/// The ridge runs the long way.
pub(super) fn add(builder: &mut MeshBuilder, building: &Building, rect: Zone, has_chimney: bool) {
    let size = rect.size();
    let turn = Quat::from_rotation_y(if size.x >= size.y { 0.0 } else { FRAC_PI_2 } - rect.axis().to_angle());
    let placement = Affine3A::from_rotation_translation(turn, rect.centre().extend(0.0).xzy());
    let half = Vec2::new(size.max_element(), size.min_element()) / 2.0;
    let mut roof = RoofBuilder { builder, building, placement, half, has_chimney };
    match building.style {
        RoofStyle::Gable => roof.add_pitched(false),
        RoofStyle::Hip => roof.add_pitched(true),
        RoofStyle::Flat => roof.add_flat(),
    }
}

/// Builds a roof as if the rectangle's long way were east to west, and moves the result by `placement`.
struct RoofBuilder<'a> {
    builder: &'a mut MeshBuilder,
    building: &'a Building,
    placement: Affine3A,
    half: Vec2,
    has_chimney: bool,
}

impl RoofBuilder<'_> {
    fn add_pitched(&mut self, is_hipped: bool) {
        let eaves = self.half + OVERHANG_M;
        let tiles = linear(self.building.roof);
        let height = (2.0 * eaves.y * PITCH).min(TALLEST_M);
        let ridge = if is_hipped { (eaves.x - eaves.y * 0.85).max(0.1) } else { eaves.x };
        for side in [1.0, -1.0] {
            let at = |east: f32, up: f32, south: f32| Vec3::new(east * side, up, south * side);
            let (left, right) = (at(-eaves.x, 0.0, eaves.y), at(eaves.x, 0.0, eaves.y));
            self.add_tiles([left, right], [at(-ridge, height, 0.0), at(ridge, height, 0.0)]);
            if is_hipped {
                self.add_tiles([right, at(eaves.x, 0.0, -eaves.y)], [at(ridge, height, 0.0); 2]);
            }
        }
        if !is_hipped {
            let gable = Vec3::new(2.0 * self.half.x + 0.3, height - 0.2, 2.0 * eaves.y - 0.6);
            self.add(Shape::Roof, gable, Vec3::ZERO, linear(self.building.wall));
            self.add(Shape::Box, Vec3::new(gable.x + 0.08, height * 0.8, 0.2), Vec3::ZERO, tiles * 0.3);
        }
        self.add(Shape::Box, Vec3::new(2.0 * eaves.x - 0.2, 0.16, 2.0 * eaves.y - 0.1), Vec3::Y * -0.15, tiles * 0.25);
        self.add(Shape::Box, Vec3::new(2.0 * ridge + 0.3, 0.26, 0.36), Vec3::Y * (height - 0.08), tiles * 1.3);
        if self.has_chimney {
            let foot = Vec3::new(ridge * 0.55, height * 0.5, -eaves.y * 0.25);
            add_chimney(
                self.builder,
                self.building,
                self.placement * Affine3A::from_translation(foot),
                height * 0.5 + 0.6,
            );
        }
    }

    /// Covers a slope. Each edge runs from left to right, seen from outside.
    fn add_tiles(&mut self, eave: [Vec3; 2], ridge: [Vec3; 2]) {
        let rows = (eave[0].midpoint(eave[1]).distance(ridge[0].midpoint(ridge[1])) / TILE_M.y).ceil();
        let point =
            |along: f32, up: f32| eave[0].lerp(ridge[0], up).lerp(eave[1].lerp(ridge[1], up), along.clamp(0.0, 1.0));
        for row in 0..rows as i32 {
            let (low, high) = (row as f32 / rows, (row + 1) as f32 / rows);
            let columns = (point(0.0, low).distance(point(1.0, low)) / TILE_M.x).ceil();
            for column in 0..columns as i32 + (row & 1) {
                let [left, right] = [0.0, 1.0].map(|end| (column as f32 + end - 0.5 * (row & 1) as f32) / columns);
                let seed = IVec2::new(column, row);
                let colour = linear(self.building.roof) * (0.9 + 0.3 * low + 0.2 * noise(seed, 0));
                let lap = Vec3::Y * LAP_M * (1.0 + 0.4 * noise(seed, 1));
                let corner = |at: Vec3, shade: f32| {
                    Vertex::new(self.placement.transform_point3(at), colour * shade).at_height(OUT_OF_LIGHT_M)
                };
                let [low_left, low_right] = [left, right].map(|along| point(along, low));
                self.builder.add_face(&[
                    corner(low_left + lap, 1.1),
                    corner(low_right + lap, 1.1),
                    corner(point(right, high), 0.7),
                    corner(point(left, high), 0.7),
                ]);
            }
        }
        // What shows between the tiles.
        let felt = |at: Vec3| {
            Vertex::new(self.placement.transform_point3(at - Vec3::Y * 0.02), linear(self.building.roof) * 0.25)
                .at_height(OUT_OF_LIGHT_M)
        };
        self.builder.add_face(&[eave[0], eave[1], ridge[1], ridge[0]].map(felt));
    }

    fn add_flat(&mut self) {
        let half = self.half + 0.3;
        let stone = linear(self.building.wall);
        self.add(Shape::Box, Vec3::new(2.0 * half.x, 0.5, 2.0 * half.y), Vec3::Y * -0.3, stone * 0.45);
        let slabs = (half / 0.8).ceil();
        let inner = half - 0.3;
        for slab in (0..slabs.y as i32).flat_map(|south| (0..slabs.x as i32).map(move |east| IVec2::new(east, south))) {
            let colour = linear(self.building.roof).lerp(stone, 0.35) * (0.9 + 0.15 * noise(slab, 2));
            let corners = [(0.03, 0.03), (0.03, 0.97), (0.97, 0.97), (0.97, 0.03)].map(|step| {
                let flat = ((slab.as_vec2() + Vec2::from(step)) / slabs * 2.0 - 1.0) * inner;
                Vertex::new(self.placement.transform_point3(Vec3::new(flat.x, 0.22, flat.y)), colour)
                    .at_height(OUT_OF_LIGHT_M)
            });
            self.builder.add_face(&corners);
        }
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)]
            .map(|side| Vec3::new(side.0 * half.x, 0.0, side.1 * half.y));
        for &[from, to] in corners.array_windows() {
            let count = (from.distance(to) / MERLON_M).round();
            self.add(Shape::Box, (to - from).abs() + Vec3::new(0.4, 0.55, 0.4), from.midpoint(to), stone * 0.9);
            self.add(Shape::Box, Vec3::new(1.1, 1.5, 1.1), from, stone * 1.1);
            for merlon in 1..count as usize {
                self.add(Shape::Box, Vec3::new(0.62, 0.95, 0.62), from.lerp(to, merlon as f32 / count), stone * 1.15);
            }
        }
    }

    fn add(&mut self, shape: Shape, size: Vec3, at: Vec3, colour: Vec3) {
        add_shape(self.builder, shape, size, self.placement * Affine3A::from_translation(at), colour);
    }
}
