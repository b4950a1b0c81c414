//! How a prop's parts move, turn, scale and mirror, and how placed props become one. Vectors are `(east, up, south)`.

use std::{collections::BTreeMap, f32::consts::PI};

use glam::{Affine3A, EulerRot, Quat, Vec2, Vec3};
use witch_files::Format;
use witch_map::{
    Placed,
    format::{Face, MAX_MESH_TRIANGLES, MAX_PARTS, MESH_STEPS, Motion, Part, Prop, Shape, limits},
};

/// Rounds to the millimetre, so that files stay short. Adding 0 turns -0 into 0.
pub fn tidy(figures: Vec3) -> Vec3 {
    (figures.clamp(Vec3::splat(-1e6), Vec3::splat(1e6)) * 1000.0).round() / 1000.0 + 0.0
}

pub fn middle(part: &Part) -> Vec3 {
    part.placement().transform_point3(Vec3::Y * 0.5)
}

/// The corners of the box that a part fills. Bit 0 of an index is east, bit 1 up and bit 2 south.
pub fn corners(part: &Part) -> [Vec3; 8] {
    let bit = |index: usize, bit: usize| (index >> bit & 1) as f32;
    std::array::from_fn(|index| {
        part.placement().transform_point3(Vec3::new(bit(index, 0) - 0.5, bit(index, 1), bit(index, 2) - 0.5))
    })
}

pub fn bounds<'a>(parts: impl IntoIterator<Item = &'a Part>) -> Option<(Vec3, Vec3)> {
    parts.into_iter().flat_map(corners).map(|at| (at, at)).reduce(|(min, max), (at, _)| (min.min(at), max.max(at)))
}

fn set_at(part: &mut Part, at: Vec3) {
    part.at = tidy(at.map(|figure| limits::clamp(figure, limits::PART_AT)));
}

fn set_size(part: &mut Part, size: Vec3) {
    part.size = tidy(size.map(|figure| limits::clamp(figure, limits::PART_SIZE)));
}

fn set_rotation(part: &mut Part, rotation: Quat) {
    let (up, south, east) = rotation.normalize().to_euler(EulerRot::YZX);
    let usual = Vec3::new(east, up, south);
    // Every rotation has two sets of angles, and the smaller is the easier to read.
    let other = Vec3::new(east - PI.copysign(east), up - PI.copysign(up), PI.copysign(south) - south);
    let turn = if other.abs().element_sum() < usual.abs().element_sum() - 0.001 { other } else { usual };
    part.turn = turn.map(|turn| (turn.to_degrees() * 10.0).round() / 10.0 + 0.0);
}

pub fn shift(part: &mut Part, by: Vec3) {
    set_at(part, part.at + by);
}

pub fn turn(part: &mut Part, pivot: Vec3, by: Quat) {
    set_at(part, pivot + by * (part.at - pivot));
    set_rotation(part, by * part.rotation());
}

pub fn scale(part: &mut Part, pivot: Vec3, by: f32) {
    set_at(part, pivot + (part.at - pivot) * by);
    set_size(part, part.size * by);
}

/// Moves one face of a part's box out by `metres`, and leaves the opposite one. `face` is along one of its own axes.
pub fn pull_face(part: &mut Part, face: Vec3, metres: f32) {
    let before = part.size;
    set_size(part, before + face.abs() * metres);
    let grown = part.size - before;
    // `at` is the middle of the underside.
    let own_shift = (face * grown / 2.0).with_y(face.y.min(0.0) * grown.y);
    shift(part, part.rotation() * own_shift);
}

/// Mirrors a part in the plane through the prop's origin that is square to `axis`, which is east or south.
pub fn mirror(part: &mut Part, axis: Vec3) {
    let flip = 1.0 - 2.0 * axis;
    let rotation = part.rotation();
    let mut mirrored = Quat::from_vec4((-rotation.xyz() * flip).extend(rotation.w));
    match &mut part.shape {
        Shape::Mesh { points, triangles, .. } => {
            let flipped = |point: &[u16; 3]| {
                std::array::from_fn(|index| {
                    if axis[index] == 0.0 { point[index] } else { MESH_STEPS.saturating_sub(point[index]) }
                })
            };
            *points = points.iter().map(flipped).collect();
            *triangles = triangles.iter().map(|&[a, b, c]| [c, b, a]).collect();
        }
        // With an odd number of sides, it has a corner to the east and a side to the west.
        Shape::Cylinder | Shape::Cone | Shape::Ball if part.sides % 2 == 1 && axis == Vec3::X => {
            mirrored *= Quat::from_rotation_y(PI)
        }
        _ => {}
    }
    set_at(part, part.at * flip);
    set_rotation(part, mirrored);
}

/// The part in another frame, unless that would skew it.
fn placed_part(part: &Part, placement: Affine3A) -> Option<Part> {
    let whole = placement * part.placement();
    let [east, up, south] = [whole.x_axis, whole.y_axis, whole.z_axis].map(|axis| axis.normalize());
    let is_square = [east.dot(up), up.dot(south), south.dot(east)].iter().all(|skew| skew.abs() < 0.01);
    let (size, rotation, at) = whole.to_scale_rotation_translation();
    let mut placed = Part { at: tidy(at), ..part.clone() };
    set_size(&mut placed, size);
    set_rotation(&mut placed, rotation);
    is_square.then_some(placed)
}

/// One prop that looks like all of these, with its origin at `centre`. Their parts stay parts if a prop can have so
/// many, and are otherwise merged into meshes.
pub fn merge(props: &[&Placed], centre: Vec2) -> Result<Prop, String> {
    let count: usize = props.iter().map(|placed| placed.prop.triangle_count()).sum();
    let parts = || {
        props.iter().flat_map(|placed| {
            let placement = Placed { at: placed.at - centre, ..Placed::clone(placed) }.placement(-placed.raised_m);
            placed.prop.parts.iter().map(move |part| (part, placement))
        })
    };
    let kept: Option<Vec<Part>> =
        parts().take(MAX_PARTS + 1).map(|(part, placement)| placed_part(part, placement)).collect();
    let parts = match kept.filter(|kept| kept.len() <= MAX_PARTS) {
        Some(kept) => kept,
        None if count > MAX_MESH_TRIANGLES => {
            return Err(format!("these have {count} triangles, and a prop may have {MAX_MESH_TRIANGLES}"));
        }
        None => {
            let mut meshes = BTreeMap::<(bool, Motion), Vec<Face>>::new();
            for (part, placement) in parts() {
                let faces = part
                    .faces()
                    .map(|face| Face { corners: face.corners.map(|at| placement.transform_point3(at)), ..face });
                meshes.entry((part.glow, part.motion)).or_default().extend(faces);
            }
            meshes
                .into_iter()
                .filter_map(|((glow, motion), faces)| Some(Part { glow, motion, ..Part::of_faces(&faces)? }))
                .collect()
        }
    };
    let mut prop = Prop::of_parts(parts);
    let any = |has: fn(&Prop) -> bool| props.iter().any(|placed| has(&placed.prop));
    prop.footprint = prop.fitted_footprint().filter(|_| any(|prop| prop.footprint.is_some()));
    prop.blocks_sight = prop.footprint.is_some() && any(|prop| prop.blocks_sight);
    prop.hides = prop.footprint.is_none() && any(|prop| prop.hides);
    prop.light = props.iter().find_map(|placed| placed.prop.light);
    prop.check_all().map(|()| prop).map_err(|flaw| flaw.cause)
}
