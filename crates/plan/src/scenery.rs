//! The ground, the cliffs and the props.

use glam::{Vec2, Vec3, Vec3Swizzles};
use witch_map::{Map, Placed, format::Colour, ground_colour};

use crate::canvas::{Canvas, Rgba};

/// Towards the light, as `(east, up, south)`.
const SUN: Vec3 = Vec3::new(-0.42, 0.8, -0.43);
/// Ground where nobody can stand is darkened by this much.
const BLOCKED_SHADE: f32 = 0.45;
const BODY_M: f32 = 0.3;
/// A triangle that covers less than this is not worth its time.
const LEAST_PIXELS: f32 = 0.3;

pub(crate) fn draw(canvas: &mut Canvas, map: &Map) {
    canvas.shade(|at| {
        let slope = map.height_at(at + Vec2::splat(0.5)) - map.height_at(at - Vec2::splat(0.5));
        let shade = if map.is_free(at, BODY_M) { 0.9 } else { BLOCKED_SHADE };
        lit(ground_colour(map.area_at(at).biome, map.surface_at(at)), shade * (1.0 + 0.4 * slope).clamp(0.6, 1.3))
    });
    for cliff in &map.contents().cliffs {
        canvas.fill(&cliff.outline.0, lit(cliff.top, 0.8), true);
        canvas.outline(&cliff.outline.0, lit(cliff.rock, 1.0), 2.0 * witch_map::CLIFF_FOOT_M * canvas.scale);
    }
    let mut props: Vec<&Placed> = map.contents().props.iter().collect();
    props.sort_by(|one, other| (one.raised_m + one.height()).total_cmp(&(other.raised_m + other.height())));
    for placed in props {
        draw_prop(canvas, placed);
    }
}

fn draw_prop(canvas: &mut Canvas, placed: &Placed) {
    let placement = placed.placement(0.0);
    let mut faces = Vec::new();
    for part in &placed.prop.parts {
        for face in part.faces() {
            let corners @ [a, b, c] = face.corners.map(|corner| placement.transform_point3(corner));
            let (normal, twice_area) = (b - a).cross(c - a).normalize_and_length();
            if normal.y > 0.05 && twice_area * normal.y * canvas.scale.powi(2) > 2.0 * LEAST_PIXELS {
                let colour = lit(face.colour, if part.glow { 1.0 } else { 0.6 + 0.45 * normal.dot(SUN) });
                faces.push((a.y + b.y + c.y, corners.map(|corner| corner.xz()), colour));
            }
        }
    }
    faces.sort_by(|(one, ..), (other, ..)| one.total_cmp(other));
    for (_, corners, colour) in faces {
        canvas.fill(&corners, colour, false);
    }
}

pub(crate) fn lit(Colour(colour): Colour, light: f32) -> Rgba {
    let [red, green, blue] = colour.map(|part| (f32::from(part) * light) as u8);
    [red, green, blue, 0xff]
}
