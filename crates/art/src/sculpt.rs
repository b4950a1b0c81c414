//! Builds flat-shaded, vertex-coloured meshes from primitives.

use std::f32::consts::{PI, TAU};

use bevy::{asset::RenderAssetUsages, math::Affine3A, mesh::PrimitiveTopology, prelude::*};
use witch_map::format::{Colour, Part, Shape};

/// The camera is always above, so scenery's faces that look further down than this are left out.
const UNSEEN_BELOW: f32 = -0.8;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Finish {
    Scenery,
    /// Always lit, and never faded for standing in the way.
    Figure,
}

impl Finish {
    /// A vertex colour, whose alpha tells the shader what it is.
    pub fn mark(self, colour: Vec3, glow: bool) -> Vec4 {
        colour.extend(match self {
            Self::Scenery => f32::from(glow),
            Self::Figure => -1.0 - f32::from(glow),
        })
    }
}

#[derive(Default)]
pub(crate) struct Sculpt {
    positions: Vec<Vec3>,
    normals: Vec<Vec3>,

    colours: Vec<Vec4>,
}

pub(crate) fn linear(Colour([red, green, blue]): Colour) -> Vec3 {
    Color::srgb_u8(red, green, blue).to_linear().to_vec3()
}

impl Sculpt {
    /// The corners run anticlockwise, seen from outside. A triangle of no area is dropped.
    pub fn add_triangle(&mut self, corners: [Vec3; 3], colours: [Vec4; 3]) {
        if let Some(normal) = normal_of(corners) {
            self.positions.extend(corners);
            self.normals.extend([normal; 3]);
            self.colours.extend(colours);
        }
    }

    pub fn add_part(&mut self, part: &Part, placement: Affine3A, colour: Vec3, finish: Finish) {
        let turn = part.turn.map(f32::to_radians);
        let rotation = Quat::from_euler(EulerRot::YZX, turn.y, turn.z, turn.x);
        let to_world = placement * Affine3A::from_scale_rotation_translation(part.size, rotation, part.at);
        let colour = finish.mark(colour, part.glow);
        for corners in triangles(part) {
            let corners = corners.map(|corner| to_world.transform_point3(corner));
            if finish == Finish::Figure || normal_of(corners).is_some_and(|normal| normal.y > UNSEEN_BELOW) {
                self.add_triangle(corners, [colour; 3]);
            }
        }
    }

    pub fn into_mesh(self) -> Mesh {
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, self.normals)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }
}

fn normal_of([a, b, c]: [Vec3; 3]) -> Option<Vec3> {
    let normal = (b - a).cross(c - a);
    (normal.length() > 1e-7).then(|| normal.normalize())
}

/// A shape that is 1 across and stands from 0 to 1. Each is a stack of rings of one outline.
fn triangles(part: &Part) -> Vec<[Vec3; 3]> {
    let outline: Vec<Vec2> = match part.shape {
        Shape::Box | Shape::Roof => [(0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)].map(Vec2::from).to_vec(),
        _ => (0..part.sides).map(|side| Vec2::from_angle(-TAU * side as f32 / part.sides as f32) / 2.0).collect(),
    };
    // Each ring is a height and a scale of the outline.
    let rings: Vec<(f32, Vec2)> = match part.shape {
        Shape::Box | Shape::Cylinder => vec![(0.0, Vec2::ONE), (1.0, Vec2::splat(part.taper))],
        Shape::Cone => vec![(0.0, Vec2::ONE), (1.0, Vec2::ZERO)],
        Shape::Roof => vec![(0.0, Vec2::ONE), (1.0, Vec2::X)],
        Shape::Ball => {
            let bands = part.sides.div_ceil(2);
            let latitudes = (0..=bands).map(|band| PI * band as f32 / bands as f32);
            latitudes.map(|angle| (0.5 - angle.cos() / 2.0, Vec2::splat(angle.sin().max(0.0)))).collect()
        }
    };
    let corner = |(height, scale): (f32, Vec2), index: usize| {
        let flat = outline[index % outline.len()] * scale;
        Vec3::new(flat.x, height, flat.y)
    };
    let mut triangles = Vec::new();
    for &[low, high] in rings.array_windows() {
        for side in 0..outline.len() {
            triangles.push([corner(low, side), corner(low, side + 1), corner(high, side + 1)]);
            triangles.push([corner(low, side), corner(high, side + 1), corner(high, side)]);
        }
    }
    let (bottom, top) = (rings[0], rings[rings.len() - 1]);
    for side in 1..outline.len() - 1 {
        triangles.push([corner(top, 0), corner(top, side), corner(top, side + 1)]);
        triangles.push([corner(bottom, 0), corner(bottom, side + 1), corner(bottom, side)]);
    }
    triangles
}
