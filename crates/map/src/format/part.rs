use std::{
    f32::consts::{PI, TAU},
    sync::Arc,
};

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use witch_files::within;

use super::{Colour, Face, is_default, is_one, limits, mesh, one};

/// One coloured primitive or mesh. Its vectors are `(east, up, south)`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub shape: Shape,
    pub size: Vec3,
    /// The middle of its underside.
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Vec3,
    /// Degrees about `at`: round the east axis first, then south, then up.
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn: Vec3,
    pub colour: Colour,
    #[serde(default = "seven", skip_serializing_if = "is_seven")]
    pub sides: u32,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub taper: f32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub glow: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub motion: Motion,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Motion {
    #[default]
    Still,
    Sway,
    Flicker,
    Bob,
}

fn seven() -> u32 {
    7
}

fn is_seven(sides: &u32) -> bool {
    *sides == seven()
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Shape {
    Box,
    Cylinder,
    Cone,
    Ball,
    Roof,
    /// Triangles of its own, which fill the part's box as any other shape does.
    Mesh {
        /// From the box's west, lowest and north corner, in [`super::MESH_STEPS`] to a side.
        points: Arc<[[u16; 3]]>,
        /// Indices of `points`, anticlockwise seen from outside.
        triangles: Arc<[[u16; 3]]>,
        /// None, or one for each triangle, which tints the part's colour.
        #[serde(default, skip_serializing_if = "is_default")]
        colours: Arc<[Colour]>,
    },
}

impl Shape {
    pub const PRIMITIVES: [Self; 5] = [Self::Box, Self::Cylinder, Self::Cone, Self::Ball, Self::Roof];

    /// The variant's name, as a file spells it.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Box => "Box",
            Self::Cylinder => "Cylinder",
            Self::Cone => "Cone",
            Self::Ball => "Ball",
            Self::Roof => "Roof",
            Self::Mesh { .. } => "Mesh",
        }
    }
}

impl Part {
    /// Upright and still, with its underside at the origin.
    pub fn new(shape: Shape, size: Vec3, colour: Colour) -> Self {
        let at = Vec3::ZERO;
        let turn = Vec3::ZERO;
        let motion = Motion::Still;
        Self { shape, size, at, turn, colour, sides: seven(), taper: 1.0, glow: false, motion }
    }

    /// From a shape that is 1 across and stands from 0 to 1, to this one in its prop.
    pub fn placement(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.size, self.rotation(), self.at)
    }

    pub fn rotation(&self) -> Quat {
        let turn = self.turn.map(f32::to_radians);
        Quat::from_euler(EulerRot::YZX, turn.y, turn.z, turn.x)
    }

    pub fn is_mesh(&self) -> bool {
        matches!(self.shape, Shape::Mesh { .. })
    }

    /// The tint of each of [`Self::triangles`], without end.
    pub fn tints(&self) -> impl Iterator<Item = Colour> {
        let colours = if let Shape::Mesh { colours, .. } = &self.shape { &colours[..] } else { &[] };
        colours.iter().copied().chain(std::iter::repeat(Colour::WHITE))
    }

    /// Its triangles, with their colours.
    pub fn faces(&self) -> impl Iterator<Item = Face> {
        self.triangles().zip(self.tints()).map(|(corners, tint)| Face { corners, colour: self.colour.times(tint) })
    }

    /// The height of the highest corner of the box round it.
    pub fn top(&self) -> f32 {
        let rises = self.placement().matrix3.row(1);
        self.at.y + rises.y.max(0.0) + (rises.x.abs() + rises.z.abs()) / 2.0
    }

    /// Its faces in its prop, each anticlockwise seen from outside. Some have no area.
    pub fn triangles(&self) -> impl Iterator<Item = [Vec3; 3]> {
        let placement = self.placement();
        unit_triangles(self).into_iter().map(move |corners| corners.map(|corner| placement.transform_point3(corner)))
    }

    /// Whether a point is surely inside it. The point is in the coordinates that [`Self::placement`] starts from.
    pub fn encloses(&self, point: Vec3) -> bool {
        // Its flat sides come this near to its axis, as a share of its corners' distance.
        let flats = (PI / self.sides as f32).cos();
        let up = point.y;
        let half = (1.0 + (self.taper - 1.0) * up) * 0.499;
        let across = Vec2::new(point.x, point.z);
        (0.001..0.999).contains(&up)
            && match self.shape {
                Shape::Box => across.abs().max_element() < half,
                Shape::Cylinder => across.length() < half * flats,
                Shape::Cone => across.length() < (1.0 - up) * 0.499 * flats,
                Shape::Roof => across.x.abs() < 0.499 && across.y.abs() < (1.0 - up) * 0.499,
                Shape::Ball => point.distance(Vec3::Y * 0.5) < 0.499 * flats * flats,
                Shape::Mesh { .. } => false,
            }
    }

    /// How many of its faces have an area.
    pub fn triangle_count(&self) -> usize {
        let sides = self.sides as usize;
        match &self.shape {
            Shape::Mesh { triangles, .. } => triangles.len(),
            Shape::Box => 12,
            Shape::Roof => 8,
            Shape::Cylinder => 4 * sides - 4,
            Shape::Cone => 2 * sides - 2,
            Shape::Ball => 2 * sides * (sides.div_ceil(2) - 1),
        }
    }

    pub fn check(&self) -> Result<(), String> {
        for axis in 0..3 {
            within("size", self.size[axis], limits::PART_SIZE)?;
            within("at", self.at[axis], limits::PART_AT)?;
            within("turn", self.turn[axis], limits::TURN_DEG)?;
        }
        within("sides", self.sides, limits::PART_SIDES)?;
        if let Shape::Mesh { points, triangles, colours } = &self.shape {
            mesh::check(points, triangles, colours)?;
        }
        within("taper", self.taper, limits::PART_TAPER)
    }
}

/// A shape that is 1 across and stands from 0 to 1. Each primitive is a stack of rings of one outline.
fn unit_triangles(part: &Part) -> Vec<[Vec3; 3]> {
    let outline: Vec<Vec2> = match &part.shape {
        Shape::Mesh { points, triangles, .. } => return mesh::unit_triangles(points, triangles),
        Shape::Box | Shape::Roof => [(0.5, 0.5), (0.5, -0.5), (-0.5, -0.5), (-0.5, 0.5)].map(Vec2::from).to_vec(),
        _ => (0..part.sides).map(|side| Vec2::from_angle(-TAU * side as f32 / part.sides as f32) / 2.0).collect(),
    };
    // Each ring is a height and a scale of the outline.
    let rings: Vec<(f32, Vec2)> = match part.shape {
        Shape::Cone => vec![(0.0, Vec2::ONE), (1.0, Vec2::ZERO)],
        Shape::Roof => vec![(0.0, Vec2::ONE), (1.0, Vec2::X)],
        Shape::Ball => {
            let bands = part.sides.div_ceil(2);
            let latitudes = (0..=bands).map(|band| PI * band as f32 / bands as f32);
            latitudes.map(|angle| (0.5 - angle.cos() / 2.0, Vec2::splat(angle.sin().max(0.0)))).collect()
        }
        _ => vec![(0.0, Vec2::ONE), (1.0, Vec2::splat(part.taper))],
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
