//! Pools of lamplight, which walls cut into.

use std::f32::consts::TAU;

use bevy::prelude::*;
use witch_map::Map;

use super::Canvas;
use crate::mesh_builder::linear;

const RAYS: usize = 360;
/// Light carries this far past what stops it, to fall on the face of a wall.
const SLACK_M: f32 = 0.25;
/// Light carries this far within a prop that stops it, so that a statue or a tree is lit all over.
const INTO_PROP_M: f32 = 2.5;

/// Each pool has an edge at `share` of its radius, where it stops showing players up.
pub(super) fn paint(canvas: &mut Canvas<Vec3>, map: &Map, share: f32) {
    for placed in &map.contents().props {
        let Some(light) = placed.prop.light else { continue };
        let start = placed.shines_from_m();
        let reach: [f32; RAYS] = std::array::from_fn(|ray| {
            let direction = Vec2::from_angle(TAU * ray as f32 / RAYS as f32);
            start + map.sight_reach(placed.at + direction * start, direction, light.radius)
        });
        let colour = linear(light.colour);
        canvas.paint((placed.at - light.radius, placed.at + light.radius), |point, texel| {
            let offset = point - placed.at;
            let distance = point.distance(placed.at);
            let nearness = 1.0 - distance / light.radius;
            if nearness > 0.0 {
                let ray = (offset.to_angle() / TAU * RAYS as f32 + RAYS as f32 + 0.5) as usize % RAYS;
                let past_m = distance - reach[ray];
                let is_in_prop =
                    (0.0..INTO_PROP_M).contains(&past_m) && !map.is_free(point, 0.0) && !map.is_rock(point);
                let unblocked =
                    if is_in_prop { 1.0 - past_m / INTO_PROP_M } else { ((SLACK_M - past_m) * 4.0).clamp(0.0, 1.0) };
                let in_pool = ((light.radius * share - distance) * 1.2 + 0.5).clamp(0.0, 1.0);
                *texel += colour * unblocked * (0.32 + 0.68 * in_pool) * nearness * nearness.sqrt();
            }
        });
    }
}
