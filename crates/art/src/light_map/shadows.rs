//! The shadows that the moon throws, and the darker ground close round whatever stands on it.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use witch_map::{
    Map, Placed,
    format::{Footprint, Part, Prop},
};

use super::Canvas;

/// Where the shadow of something 1 m up falls, for the moon of `night.wgsl`.
const SHADOW_PER_M: Vec2 = Vec2::new(0.65, -0.375);
/// How much of the sky is left in the moon's shadow, and hard against a wall.
const IN_SHADOW: f32 = 0.42;
const AT_CONTACT: f32 = 0.15;
const CONTACT_M: f32 = 0.7;
/// A part that is lower or thinner than these throws no shadow.
const LOW_M: f32 = 0.4;
const THIN_M: f32 = 0.14;
/// No more than this many times a map's area is shaded, however its props are heaped up.
const MOST_LAYERS: f32 = 12.0;

pub(super) fn paint(canvas: &mut Canvas<f32>, map: &Map) {
    let contents = map.contents();
    for cliff in &contents.cliffs {
        for edge in cliff.outline.edges() {
            canvas.paint_between(&swept(edge, SHADOW_PER_M * cliff.height), |at, sky| {
                *sky = if map.is_rock(at) { *sky } else { sky.min(IN_SHADOW) }
            });
        }
    }
    for building in &contents.buildings {
        for edge in building.floor.outline().edges() {
            canvas.paint_between(&swept(edge, SHADOW_PER_M * (building.eaves_m + 0.6)), |at, sky| {
                *sky = if building.floor.contains(at) { *sky } else { sky.min(IN_SHADOW) }
            });
        }
    }
    let mut casters = HashMap::new();
    let mut texels_left = (canvas.texels.len() as f32 * MOST_LAYERS) as isize;
    let mut edges = Vec::new();
    for placed in &contents.props {
        let parts = casters.entry(Arc::as_ptr(&placed.prop)).or_insert_with(|| casting_edges(&placed.prop));
        let placement = placed.placement(-placed.raised_m);
        let project = |corner| {
            let at = placement.transform_point3(corner);
            at.xz() + SHADOW_PER_M * at.y.max(0.0)
        };
        for part in parts.iter().take_while(move |_| texels_left > 0) {
            edges.clear();
            edges.extend(part.iter().map(|edge| edge.map(project)));
            canvas.paint_between(&edges, |_, sky| {
                *sky = sky.min(IN_SHADOW);
                texels_left -= 1;
            });
        }
    }
    canvas.blur();
    for placed in &contents.props {
        darken_round(canvas, placed);
    }
}

/// The sides of the ground that an edge passes over, as it moves by `offset`.
fn swept([from, to]: [Vec2; 2], offset: Vec2) -> [[Vec2; 2]; 4] {
    [[from, to], [from + offset, to + offset], [from, from + offset], [to, to + offset]]
}

/// The edges of each convex piece that throws a shadow, which is all that lies between them. A primitive is one such
/// piece, and a mesh has one for each triangle that faces the moon.
fn casting_edges(prop: &Prop) -> Vec<Vec<[Vec3; 2]>> {
    let casts = |part: &&Part| !part.glow && part.top() > LOW_M && part.size.xz().max_element() > THIN_M;
    let to_moon = Vec3::new(-SHADOW_PER_M.x, 1.0, -SHADOW_PER_M.y);
    let pieces = |part: &Part| {
        if part.is_mesh() {
            let lit = part.triangles().filter(|&[a, b, c]| (b - a).cross(c - a).dot(to_moon) > 0.0);
            return lit.map(|[a, b, c]| vec![[a, b], [b, c], [c, a]]).collect();
        }
        let all = part.triangles().flat_map(|[a, b, c]| [[a, b], [b, c], [c, a]]);
        // Two faces share each edge, and run along it opposite ways.
        vec![all.filter(|[from, to]| from.to_array() < to.to_array()).collect()]
    };
    prop.parts.iter().filter(casts).flat_map(pieces).collect()
}

fn darken_round(canvas: &mut Canvas<f32>, placed: &Placed) {
    // A box with round corners: all box under a wall, all corner under a tree.
    let (half_box, corner) = match placed.prop.footprint {
        Some(Footprint::Rect(east, south)) => (Vec2::new(east * placed.stretch, south) * placed.scale / 2.0, 0.0),
        Some(Footprint::Circle(radius)) => (Vec2::ZERO, radius * placed.scale),
        None if placed.prop.hides => (Vec2::ZERO, 0.6 * placed.scale),
        None => return,
    };
    let softness = CONTACT_M * placed.height().clamp(0.3, 1.0);
    let to_local = Vec2::from_angle(-placed.turn);
    let reach = half_box.length() + corner + softness;
    canvas.paint((placed.at - reach, placed.at + reach), |point, sky| {
        let outside = (to_local.rotate(point - placed.at).abs() - half_box).max(Vec2::ZERO).length() - corner;
        // Not under the prop itself, whose own faces read these texels.
        let darkness = (1.0 - outside / softness).clamp(0.0, 1.0) * (outside / 0.1).clamp(0.3, 1.0);
        *sky = sky.min(sky.lerp(AT_CONTACT, darkness * 0.8));
    });
}
