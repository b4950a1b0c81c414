//! Builds flat-shaded, vertex-coloured meshes for the [`crate::SceneMaterial`] material.

use bevy::{
    asset::RenderAssetUsages,
    math::Affine3A,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};
use witch_map::format::{Colour, Motion, Part};

/// The camera is always above, so scenery's faces that look further down than this are left out.
const UNSEEN_BELOW: f32 = -0.8;
/// The camera always looks north, too. These are the directions to it from the corners of a wide screen.
const TO_CAMERA: [Vec3; 4] = [
    Vec3::new(0.62, 0.42, 0.66),
    Vec3::new(-0.62, 0.42, 0.66),
    Vec3::new(0.56, 0.79, 0.25),
    Vec3::new(-0.56, 0.79, 0.25),
];
const MIDDLE_TO_CAMERA: Vec3 = Vec3::new(0.0, 0.79, 0.62);
/// No slope shows what is this far below the foot of a prop.
const BURIED_M: f32 = -0.15;
/// The way that the brightest facets of a glowing part face.
const GLINT: Vec3 = Vec3::new(-0.7, 0.4, 0.6);
const OUTLINE_COLOUR: Vec3 = Vec3::new(0.006, 0.003, 0.016);
/// Baked light and shadow do not reach this high. Roofs and the sea claim it, to be spared them.
pub(crate) const OUT_OF_LIGHT_M: f32 = 20.0;
/// How far things move, in metres. Whatever sways is rooted, and moves fully from `SWAY_FROM_M` up.
const SWAY_M: f32 = 0.09;
const SWAY_FROM_M: f32 = 0.7;
const BOB_M: f32 = 0.12;
/// As a share of a flame's height.
const FLICKER: f32 = 0.2;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MeshKind {
    Scenery,
    /// Always lit, and never faded for standing in the way.
    Figure,
}

impl MeshKind {
    /// A vertex colour, whose alpha tells the shader what it is.
    pub fn vertex_colour(self, colour: Vec3, glow: bool) -> Vec4 {
        colour.extend(match self {
            Self::Scenery => f32::from(glow),
            Self::Figure => -1.0 - f32::from(glow),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Vertex {
    pub at: Vec3,
    /// From [`MeshKind::vertex_colour`].
    pub colour: Vec4,
    /// The height above what the vertex stands on. Baked light and shadow fade out with it.
    pub height_m: f32,
    /// How far the vertex sways, bobs and flickers, in metres. Paving and water use the negatives of the last two.
    pub motion: Vec3,
}

impl Vertex {
    /// Still scenery, on the ground.
    pub fn new(at: Vec3, colour: Vec3) -> Self {
        Self { at, colour: MeshKind::Scenery.vertex_colour(colour, false), height_m: 0.0, motion: Vec3::ZERO }
    }

    pub fn at_height(self, height_m: f32) -> Self {
        Self { height_m, ..self }
    }

    pub fn swaying(self) -> Self {
        Self { motion: Vec3::X * SWAY_M * (self.height_m / SWAY_FROM_M).clamp(0.0, 1.0), ..self }
    }

    pub fn paved(self, stone_m: f32) -> Self {
        Self { motion: Vec3::NEG_Y * stone_m, ..self }
    }

    /// Makes the vertex's brightness swing by that share.
    pub fn shimmering(self, share: f32) -> Self {
        Self { motion: Vec3::NEG_Z * share, ..self }
    }
}

#[derive(Default)]
pub(crate) struct MeshBuilder {
    /// Each with its normal.
    vertices: Vec<(Vertex, Vec3)>,
    indices: Vec<u32>,
    is_in_place: bool,
    /// Whether triangles that face away from the game's camera are kept.
    is_seen_all_round: bool,
    /// Triangles narrower than this are left out.
    thinnest_m: f32,
}

pub(crate) fn linear(Colour([red, green, blue]): Colour) -> Vec3 {
    Color::srgb_u8(red, green, blue).to_linear().to_vec3()
}

impl MeshBuilder {
    /// For a mesh that is never moved or turned. It leaves out slivers, and whatever no camera faces.
    pub fn in_place(thinnest_m: f32, is_seen_all_round: bool) -> Self {
        Self { is_in_place: true, is_seen_all_round, thinnest_m, ..default() }
    }

    pub fn has_paving(&self) -> bool {
        self.vertices.iter().any(|(corner, _)| corner.motion.y < 0.0)
    }

    /// The corners run anticlockwise, seen from outside. A triangle of no area is dropped.
    pub fn add_triangle(&mut self, corners: [Vertex; 3]) {
        if let Some(normal) = normal_of(corners.map(|corner| corner.at)) {
            self.add_facing(corners, normal);
        }
    }

    /// Adds a triangle that is lit by `normal`, whichever way it really faces.
    pub fn add_facing(&mut self, corners: [Vertex; 3], normal: Vec3) {
        let [a, b, c] = corners.map(|corner| corner.at);
        let width = (b - a).cross(c - a).length() / a.distance(b).max(b.distance(c)).max(c.distance(a));
        let is_unseen = !self.is_seen_all_round && TO_CAMERA.iter().all(|way| way.dot(normal) < 0.0);
        if self.is_in_place && (width < self.thinnest_m || is_unseen) {
            return;
        }
        for corner in corners {
            // The triangles of one face come together and share corners, which spares a software renderer a third of them.
            let mut recent = self.vertices.iter().enumerate().rev().take(8);
            let same = recent
                .find(|(_, (other, facing))| *other == corner && facing.dot(normal) > 0.9999)
                .map(|(index, _)| index);
            let index = same.unwrap_or(self.vertices.len());
            if same.is_none() {
                self.vertices.push((corner, normal));
            }
            self.indices.push(index as u32);
        }
    }

    /// A convex face, with its corners anticlockwise.
    pub fn add_face(&mut self, corners: &[Vertex]) {
        for &[second, third] in corners[1..].array_windows() {
            self.add_triangle([corners[0], second, third]);
        }
    }

    /// The part's own origin is on the ground.
    pub fn add_part(&mut self, part: &Part, placement: Affine3A, colour: Vec3, kind: MeshKind) {
        self.add_part_unless(part, placement, colour, kind, |_| false);
    }

    /// Like [`Self::add_part`], without the triangles that something else covers.
    pub fn add_part_unless(
        &mut self,
        part: &Part,
        placement: Affine3A,
        colour: Vec3,
        kind: MeshKind,
        is_covered: impl Fn([Vec3; 3]) -> bool,
    ) {
        let corner = |local: Vec3, colour: Vec3| {
            let at = placement.transform_point3(local);
            let height_m = at.y - placement.translation.y;
            let up_part = ((local.y - part.at.y) / part.size.y).clamp(0.0, 1.0);
            // Tall parts are darker at the foot, where less of the sky reaches.
            let shade = if part.glow { 1.0 } else { 1.0 + (0.45 * up_part - 0.35) * part.size.y.min(1.0) };
            let still =
                Vertex { at, colour: kind.vertex_colour(colour * shade, part.glow), height_m, motion: Vec3::ZERO };
            match part.motion {
                Motion::Still => still,
                Motion::Sway => still.swaying(),
                Motion::Bob => Vertex { motion: Vec3::Y * BOB_M, ..still },
                Motion::Flicker => {
                    Vertex { motion: Vec3::Z * FLICKER * (0.1 + up_part) * part.size.y.min(1.5), ..still }
                }
            }
        };
        // A mesh may be all slivers, and would have holes without them.
        let thinnest_m = self.thinnest_m;
        if part.is_mesh() {
            self.thinnest_m = 0.0;
        }
        for (corners, tint) in part.triangles().zip(part.tints()) {
            let colour = if tint == Colour::WHITE { colour } else { colour * linear(tint) };
            let corners = corners.map(|local| corner(local, colour));
            if let Some(normal) = normal_of(corners.map(|corner| corner.at))
                && (kind == MeshKind::Figure || normal.y > UNSEEN_BELOW)
                && !(self.is_in_place
                    && (corners.iter().all(|corner| corner.height_m < BURIED_M)
                        || is_covered(corners.map(|corner| corner.at))))
            {
                // No light shades what glows, so its facets are told apart here.
                let facet =
                    if part.glow { Vec3::splat(0.82 + 0.26 * normal.dot(GLINT)).extend(1.0) } else { Vec4::ONE };
                self.add_facing(corners.map(|corner| Vertex { colour: corner.colour * facet, ..corner }), normal);
            }
        }
        self.thinnest_m = thinnest_m;
    }

    /// A dark line round a part of a figure: the part again, a little larger and inside out.
    pub fn add_outline(&mut self, part: &Part, placement: Affine3A, width_m: f32) {
        let down = part.placement().transform_vector3(Vec3::NEG_Y).normalize();
        let hull = Part { size: part.size + 2.0 * width_m, at: part.at + down * width_m, ..part.clone() };
        let corner = |at| Vertex {
            colour: MeshKind::Figure.vertex_colour(OUTLINE_COLOUR, true),
            ..Vertex::new(placement.transform_point3(at), OUTLINE_COLOUR)
        };
        for [a, b, c] in hull.triangles() {
            self.add_triangle([a, c, b].map(corner));
        }
    }

    pub fn into_mesh(mut self) -> Mesh {
        // Nearest first, so that little is drawn only to be covered. Rough steps keep a face's triangles together.
        let depth = |corners: &[u32; 3]| {
            -corners.map(|index| self.vertices[index as usize].0.at.dot(MIDDLE_TO_CAMERA)).iter().sum::<f32>() as i32
        };
        self.indices.as_chunks_mut().0.sort_by_cached_key(depth);
        let each = |of: fn(&Vertex) -> Vec4| self.vertices.iter().map(|(corner, _)| of(corner)).collect::<Vec<_>>();
        let (positions, normals): (Vec<_>, Vec<_>) =
            self.vertices.iter().map(|&(corner, normal)| (corner.at, normal)).unzip();
        Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, normals)
            // Nothing here has a use for tangents, and Bevy's pipeline already passes them on.
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, each(|corner| corner.motion.extend(corner.height_m)))
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, each(|corner| corner.colour))
            .with_inserted_indices(Indices::U32(self.indices))
    }

    /// `None` for an empty mesh, which the renderer cannot hold.
    pub fn into_mesh_if_any(self) -> Option<Mesh> {
        (!self.indices.is_empty()).then(|| self.into_mesh())
    }
}

fn normal_of([a, b, c]: [Vec3; 3]) -> Option<Vec3> {
    let normal = (b - a).cross(c - a);
    (normal.length() > 1e-6).then(|| normal.normalize())
}
