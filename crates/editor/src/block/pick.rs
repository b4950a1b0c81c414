//! What is under the pointer.

use bevy::math::Vec2;
use bevy_egui::egui::{Pos2, Rect};
use witch_draft::{
    AssetLibrary,
    shape::{self, HALF_M},
};
use witch_map::{
    Floor,
    format::{Footprint, Object, Side},
};

use crate::{projection::ScreenProjection, tools::ToolContext};

/// How near on screen counts as on a point or a line.
pub const REACH: f32 = 9.0;

pub fn is_on(projection: &ScreenProjection, point: Vec2, place: Pos2) -> bool {
    projection.project(point).is_some_and(|own| own.distance(place) < REACH)
}

/// Where the switch of a side's gate is, just outside the block.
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

/// How far a prop reaches from its middle.
pub fn reach_m(object: &Object, assets: &AssetLibrary) -> Option<f32> {
    let Object::Prop { name, scale, .. } = object else { return None };
    Some(assets.prop(name)?.footprint.map_or(0.5, Footprint::reach) * scale)
}

/// A marker comes first, since it is drawn over everything. Then comes the nearest prop that the pointer is on, and
/// then whatever it is only near, or inside.
pub fn object_at(cx: &mut ToolContext, place: Pos2) -> Option<usize> {
    let projection = cx.projection;
    let roofs: Vec<Floor> =
        cx.tab.shown().filter(|_| !cx.hides_roofs).filter_map(|(_, object)| Floor::of(object)).collect();
    let ray = projection.ray(place);
    let ground = projection.ground(place);

    let mut best: Option<(Hit, usize)> = None;
    for (index, object) in cx.tab.editable() {
        if matches!(*object, Object::Prop { at, .. } if roofs.iter().any(|roof| roof.contains(at))) {
            continue;
        }
        let hit = match cx.prop_shapes.cast_ray(object, cx.assets, projection, ray) {
            Some(distance) => Some(Hit::Prop { distance }),
            None => near_miss(object, projection, place, ground),
        };
        // Of two that are equal, the later was placed on top.
        if let Some(hit) = hit
            && best.is_none_or(|(best, _)| hit <= best)
        {
            best = Some((hit, index));
        }
    }
    best.map(|(_, index)| index)
}

/// How the pointer is on an object. The least wins.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Hit {
    Marker,
    Prop {
        distance: f32,
    },
    /// So many points on screen from its foot, for a prop too thin to hit.
    NearProp(f32),
    NearLine(f32),
    Inside,
}

fn near_miss(object: &Object, projection: &ScreenProjection, place: Pos2, ground: Vec2) -> Option<Hit> {
    if let Object::Prop { at, .. } = *object {
        let gap = projection.project(at)?.distance(place);
        return (gap < REACH).then_some(Hit::NearProp(gap));
    }
    let line = shape::line(object);
    if line.is_empty() {
        return shape::points(object).into_iter().any(|at| is_on(projection, at, place)).then_some(Hit::Marker);
    }
    let gaps = line
        .windows(2)
        .filter_map(|ends| Some(distance(place, projection.project(ends[0])?, projection.project(ends[1])?)));
    let is_inside = match object {
        Object::Building { .. } | Object::HidingSpot { .. } => {
            shape::zone(object).is_some_and(|zone| zone.contains(ground))
        }
        Object::Cliff { outline, .. } | Object::House { outline, .. } => outline.contains(ground),
        _ => false,
    };
    gaps.filter(|&gap| gap < REACH).reduce(f32::min).map(Hit::NearLine).or(is_inside.then_some(Hit::Inside))
}

/// The indices of the objects that are wholly in a box on screen.
pub fn within(cx: &ToolContext, frame: Rect) -> Vec<usize> {
    let is_in = |object: &Object| {
        shape::points(object)
            .into_iter()
            .chain(shape::line(object))
            .all(|at| cx.projection.project(at).is_some_and(|at| frame.contains(at)))
    };
    cx.tab.editable().filter(|(_, object)| is_in(object)).map(|(index, _)| index).collect()
}
