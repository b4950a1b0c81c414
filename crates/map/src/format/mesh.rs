//! A part with triangles of its own. Its points are whole numbers, so a file is short and reads the same everywhere.

use std::collections::BTreeMap;

use glam::Vec3;

use super::{Colour, Part, Shape, limits};

/// In all the meshes of one prop.
pub const MAX_MESH_TRIANGLES: usize = 20_000;
/// Each side of a mesh's box is divided into so many steps.
pub const MESH_STEPS: u16 = 4000;
/// From a box's first corner to the middle of its underside, as a share of its size.
const TO_FOOT: Vec3 = Vec3::new(0.5, 0.0, 0.5);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Face {
    /// Anticlockwise seen from outside.
    pub corners: [Vec3; 3],
    pub colour: Colour,
}

impl Face {
    /// The least and the greatest corner of the box round some faces.
    pub fn bounds(faces: impl IntoIterator<Item = Self>) -> Option<(Vec3, Vec3)> {
        let corners = faces.into_iter().flat_map(|face| face.corners);
        corners.map(|at| (at, at)).reduce(|(min, max), (at, _)| (min.min(at), max.max(at)))
    }
}

impl Part {
    /// A mesh of these faces, without those that are too small to keep their corners apart. `None` if that leaves
    /// none, or if there are more than [`MAX_MESH_TRIANGLES`].
    pub fn of_faces(faces: &[Face]) -> Option<Self> {
        let (min, max) = Face::bounds(faces.iter().copied()).filter(|_| faces.len() <= MAX_MESH_TRIANGLES)?;
        // To the millimetre. Adding 0 turns -0 into 0.
        let tidy = |figures: Vec3| (figures * 1000.0).round() / 1000.0 + 0.0;
        let size = tidy((max - min).max(Vec3::splat(*limits::PART_SIZE.start())));
        let steps = f32::from(MESH_STEPS);
        let mut indices = BTreeMap::new();
        let mut points = Vec::new();
        let mut triangles = Vec::new();
        let mut colours = Vec::new();
        for face in faces {
            let corners @ [a, b, c] = face
                .corners
                .map(|at| ((at - min) / size * steps).round().min(Vec3::splat(steps)).as_u16vec3().to_array());
            if a == b || b == c || c == a {
                continue;
            }
            triangles.push(corners.map(|point| {
                *indices.entry(point).or_insert_with(|| {
                    points.push(point);
                    (points.len() - 1) as u16
                })
            }));
            colours.push(face.colour);
        }
        let first = *colours.first()?;
        let is_plain = colours.iter().all(|&colour| colour == first);
        if is_plain {
            colours.clear();
        }
        let shape = Shape::Mesh { points: points.into(), triangles: triangles.into(), colours: colours.into() };
        Some(Self {
            at: tidy(min + size * TO_FOOT),
            ..Self::new(shape, size, if is_plain { first } else { Colour::WHITE })
        })
    }
}

/// An index past the end, which only an unchecked part has, gives a triangle with no area.
pub(super) fn unit_triangles(points: &[[u16; 3]], triangles: &[[u16; 3]]) -> Vec<[Vec3; 3]> {
    let corner = |index: u16| {
        let point = points.get(usize::from(index))?;
        Some(Vec3::from(point.map(f32::from)) / f32::from(MESH_STEPS) - TO_FOOT)
    };
    let triangle = |&[a, b, c]: &[u16; 3]| Some([corner(a)?, corner(b)?, corner(c)?]);
    triangles.iter().map(|indices| triangle(indices).unwrap_or_default()).collect()
}

pub(super) fn check(points: &[[u16; 3]], triangles: &[[u16; 3]], colours: &[Colour]) -> Result<(), String> {
    if triangles.is_empty() {
        return Err("a `Mesh` needs at least one triangle".into());
    }
    if points.len() > 3 * triangles.len() {
        return Err("a `Mesh` has at most three points to a triangle".into());
    }
    if let Some(figure) = points.as_flattened().iter().find(|&&figure| figure > MESH_STEPS) {
        return Err(format!("a point of the `Mesh` has {figure}, but each figure must be from 0 to {MESH_STEPS}"));
    }
    if let Some(index) = triangles.as_flattened().iter().find(|&&index| usize::from(index) >= points.len()) {
        return Err(format!("a triangle names point {index}, but the `Mesh` has {}, counted from 0", points.len()));
    }
    if !colours.is_empty() && colours.len() != triangles.len() {
        return Err(format!(
            "the `Mesh` has {} triangles and {} `colours`; give one each, or none",
            triangles.len(),
            colours.len()
        ));
    }
    Ok(())
}
