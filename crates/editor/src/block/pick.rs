//! What is under the pointer.

use bevy::math::Vec2;
use bevy_egui::egui::{Pos2, Rect};
use witch_draft::{
    AssetLibrary,
    shape::{self, HALF_M},
};
use witch_map::format::{Footprint, Object, Side};

use super::ToolContext;
use crate::projection::ScreenProjection;

/// How near on screen counts as on a point or a line.
pub const REACH: f32 = 9.0;

pub fn is_on(projection: &ScreenProjection, point: Vec2, place: Pos2) -> bool {
    projection.project(point).is_some_and(|own| own.distance(place) < REACH)
}

/// Where its switch is, just outside the block.
pub fn gate_switch(side: Side) -> Vec2 {
    side.outward() * (HALF_M + 2.0)
}

pub fn gate_at(projection: &ScreenProjection, place: Pos2) -> Option<Side> {
    let is_hit = |at: Pos2| Rect::from_center_size(at, [50.0, 20.0].into()).contains(place);
    Side::ALL.into_iter().find(|&side| projection.project(gate_switch(side)).is_some_and(is_hit))
}

fn distance(place: Pos2, from: Pos2, to: Pos2) -> f32 {
    place.distance(from.lerp(to, ((place - from).dot(to - from) / from.distance_sq(to).max(1e-3)).clamp(0.0, 1.0)))
}

/// How far a prop reaches from its middle, and how high it is.
pub fn extent(object: &Object, assets: &AssetLibrary) -> Option<(f32, f32)> {
    let Object::Prop { name, scale, .. } = object else { return None };
    let prop = assets.prop(name)?;
    Some((prop.footprint.map_or(0.5, Footprint::reach) * scale, prop.height() * scale))
}

/// Of several, the smallest, so that nothing is hidden for good behind something large.
pub(super) fn object_at(cx: &ToolContext, place: Pos2) -> Option<usize> {
    let (objects, assets, projection, ground) =
        (cx.tab.objects(), cx.assets, cx.projection, cx.projection.ground(place));
    let buildings = objects.iter().filter(|object| !cx.hides_roofs && matches!(object, Object::Building { .. }));
    let roofs: Vec<_> = buildings.filter_map(shape::zone).collect();
    let rank = |object: &Object| {
        if let (&Object::Prop { at, .. }, Some((reach_m, height_m))) = (object, extent(object, assets)) {
            let reach = (reach_m / projection.metres_per_point(at)).max(REACH);
            let gap = distance(place, projection.project(at)?, projection.project_above(at, 0.8 * height_m)?);
            return (gap < reach && !roofs.iter().any(|roof| roof.contains(at))).then_some(reach + gap);
        }
        let line = shape::line(object);
        if line.is_empty() {
            return shape::points(object).into_iter().any(|at| is_on(projection, at, place)).then_some(0.0);
        }
        let gaps = line
            .windows(2)
            .filter_map(|ends| Some(distance(place, projection.project(ends[0])?, projection.project(ends[1])?)));
        let is_inside = match object {
            Object::Building { .. } | Object::HidingSpot { .. } => {
                shape::zone(object).is_some_and(|zone| zone.contains(ground))
            }
            Object::Cliff { outline, .. } => outline.contains(ground),
            _ => false,
        };
        gaps.filter(|&gap| gap < REACH).map(|gap| 100.0 + gap).reduce(f32::min).or(is_inside.then_some(1000.0))
    };
    let ranks = objects.iter().enumerate().rev().filter_map(|(index, object)| Some((index, rank(object)?)));
    ranks.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(index, _)| index)
}

/// Those that are wholly in a box on screen.
pub fn within(objects: &[Object], projection: &ScreenProjection, frame: Rect) -> Vec<usize> {
    let is_in = |object: &Object| {
        shape::points(object)
            .into_iter()
            .chain(shape::line(object))
            .all(|at| projection.project(at).is_some_and(|at| frame.contains(at)))
    };
    (0..objects.len()).filter(|&index| is_in(&objects[index])).collect()
}
