//! A small picture of one prop, seen as the game's camera sees it.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use witch_map::format::Prop;

use crate::{Picture, canvas::Canvas, scenery::lit};

/// Towards the light, from the picture: right, up and out.
const LIGHT: Vec3 = Vec3::new(-0.45, 0.7, 0.55);

pub fn portrait(prop: &Prop, pixels: u32) -> Picture {
    let view = Quat::from_rotation_x(0.6) * Quat::from_rotation_y(-0.5);
    let mut faces = Vec::new();
    for part in &prop.parts {
        for face in part.faces() {
            let corners @ [a, b, c] = face.corners.map(|corner| view * corner);
            let normal = (b - a).cross(c - a).normalize_or_zero();
            if normal.z > 0.0 {
                let colour = lit(face.colour, if part.glow { 1.0 } else { 0.65 + 0.4 * normal.dot(LIGHT) });
                faces.push((a.z + b.z + c.z, corners.map(|corner| corner.xy() * Vec2::new(1.0, -1.0)), colour));
            }
        }
    }
    faces.sort_by(|(one, ..), (other, ..)| one.total_cmp(other));
    let corners = faces.iter().flat_map(|(_, corners, _)| corners);
    let (min, max) = corners.fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(min, max), &at| (min.min(at), max.max(at)));
    let mut canvas = Canvas::bare(Vec2::ONE, pixels as f32);
    let side = (max - min).max_element() * 1.1;
    for (_, corners, colour) in faces {
        canvas.fill(&corners.map(|corner| (corner - min.midpoint(max)) / side + 0.5), colour, false);
    }
    canvas.into_picture()
}
