//! Stands a model's triangles on the ground, as the parts of a prop.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use witch_files::Format;
use witch_map::format::{Face, MAX_PARTS, Part, Prop, limits};

use crate::{Notes, Size, primitive::Triangle};

/// A model that is too large or too small to be a prop was made in other units, and is given this size.
const FITTED_M: f32 = 4.0;
const SMALLEST_M: f32 = 0.05;
/// A prop that is lower than this is walked over.
const UNDERFOOT_M: f32 = 0.3;

/// Each material becomes a part, so that it can be given a colour or a motion of its own.
pub(crate) fn of_triangles(triangles: Vec<Triangle>, size: Size, notes: &mut Notes) -> Result<Prop, String> {
    let (min, max) = Face::bounds(triangles.iter().map(|triangle| triangle.face)).unwrap_or_default();
    let scale = scale(max - min, size, notes)?;
    let foot = min.midpoint(max).with_y(min.y);
    let mut groups = BTreeMap::<_, Vec<Face>>::new();
    for Triangle { face, material, glows, .. } in triangles {
        // Two parts are left for all the other materials: one that glows, and one that does not.
        let has_room = groups.len() < MAX_PARTS - 2 || groups.contains_key(&(material, glows));
        let face = Face { corners: face.corners.map(|corner| (corner - foot) * scale), ..face };
        groups.entry((material.filter(|_| has_room), glows)).or_default().push(face);
    }
    let parts = groups.into_iter().filter_map(|((_, glow), faces)| Some(Part { glow, ..Part::of_faces(&faces)? }));
    let mut prop = Prop::of_parts(parts.collect());
    // A footprint is centred, so it is the trunk that goes in the middle, and not the crown.
    let (west, east) =
        prop.low_corners().fold((Vec2::INFINITY, Vec2::NEG_INFINITY), |(min, max), at| (min.min(at), max.max(at)));
    let middle = Some(west.midpoint(east)).filter(|middle| middle.is_finite()).unwrap_or_default();
    for part in &mut prop.parts {
        part.at = ((part.at - Vec3::new(middle.x, 0.0, middle.y)) * 1000.0).round() / 1000.0 + 0.0;
    }
    prop.footprint = prop.fitted_footprint().filter(|_| prop.height() >= UNDERFOOT_M);
    prop.check_all().map(|()| prop).map_err(|flaw| format!("it makes no valid prop: {}", flaw.cause))
}

fn scale(extent: Vec3, size: Size, notes: &mut Notes) -> Result<f32, String> {
    let largest_m = *limits::PART_SIZE.end();
    let scale = match size {
        Size::Scale(scale) => scale,
        Size::HeightM(height_m) => height_m / extent.y,
    };
    let across_m = extent.max_element() * scale;
    match size {
        _ if (SMALLEST_M..=largest_m).contains(&across_m) => Ok(scale),
        _ if !across_m.is_normal() => Err("this model has no size that can be measured".into()),
        Size::Scale(1.0) => {
            notes.add(format!(
                "it was {across_m:.3} m across, and is now {FITTED_M} m; a prop is from {SMALLEST_M} to {largest_m} m"
            ));
            Ok(FITTED_M / across_m)
        }
        _ => Err(format!("it would be {across_m:.3} m across, and a prop is from {SMALLEST_M} to {largest_m} m")),
    }
}
