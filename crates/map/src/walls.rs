//! Fits props end to end to make a wall.

use std::sync::Arc;

use glam::Vec2;

use crate::{
    DOOR_WIDTH_M, Placed,
    format::{Footprint, Object, Prop, Side},
};

/// The straight stretches of a wall or a building, each from one end to the other.
pub(crate) fn runs(object: &Object) -> Vec<[Vec2; 2]> {
    match object {
        Object::Wall { along, .. } => along.array_windows().copied().collect(),
        Object::Building { at, size, doors, .. } => Side::ALL
            .into_iter()
            .flat_map(|side| {
                let middle = at + side.outward() * size / 2.0;
                let along = side.outward().perp();
                let corner = along * size / 2.0;
                let jamb = along * DOOR_WIDTH_M / 2.0;
                if doors.contains(&side) {
                    vec![[middle - corner, middle - jamb], [middle + jamb, middle + corner]]
                } else {
                    vec![[middle - corner, middle + corner]]
                }
            })
            .collect(),
        _ => Vec::new(),
    }
}

pub(crate) fn piece_count([from, to]: [Vec2; 2], piece_length: f32) -> usize {
    ((from.distance(to) / piece_length).round() as usize).max(1)
}

/// The pieces that fill a run exactly. A prop that cannot make a wall gives none.
pub(crate) fn pieces(run @ [from, to]: [Vec2; 2], prop: &Arc<Prop>) -> Vec<Placed> {
    let Some(Footprint::Rect(length, _)) = prop.footprint else { return Vec::new() };
    let count = piece_count(run, length);
    (0..count)
        .map(|piece| Placed {
            stretch: from.distance(to) / (length * count as f32),
            ..Placed::new(prop, from.lerp(to, (piece as f32 + 0.5) / count as f32), (to - from).to_angle(), 1.0)
        })
        .collect()
}
