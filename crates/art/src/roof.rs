//! A building's roof. It is a mesh of its own, so that it can lift.

use bevy::{math::Affine3A, prelude::*};
use witch_map::{
    Building,
    format::{Part, Shape},
};

use crate::sculpt::{Finish, Sculpt, linear};

const OVERHANG_M: f32 = 0.35;
/// Its height, as a share of its width. A steeper one would hide more of what is behind it.
const PITCH: f32 = 0.26;
const COURSES: usize = 5;

/// Its ridge runs the long way. Its origin is the middle of the building, at the height of the eaves.
pub fn roof(building: &Building) -> Mesh {
    let (min, max) = building.floor.bounds();
    let size = max - min + 2.0 * OVERHANG_M;
    let (length, width, turn) = if size.x >= size.y { (size.x, size.y, 0.0) } else { (size.y, size.x, 90.0) };
    let mut sculpt = Sculpt::default();
    // Each course of tiles is a smaller roof that stands a little proud of the last.
    for course in 0..COURSES {
        let (share, proud) = (1.0 - course as f32 / COURSES as f32, 0.07 * course as f32);
        let part = Part {
            shape: Shape::Roof,
            size: Vec3::new(length + proud, width * PITCH * share, width * share),
            at: Vec3::Y * (width * PITCH * (1.0 - share) + proud),
            turn: Vec3::Y * turn,
            colour: building.roof,
            sides: 4,
            taper: 1.0,
            glow: false,
        };
        let shade = 0.75 + 0.1 * course as f32 + 0.2 * (course % 2) as f32;
        sculpt.add_part(&part, Affine3A::IDENTITY, linear(building.roof) * shade, Finish::Scenery);
    }
    sculpt.into_mesh()
}
