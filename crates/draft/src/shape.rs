//! Where objects are, and how they are reshaped. Any object will do, however invalid.

use std::f32::consts::TAU;

use glam::Vec2;
use witch_map::{
    BLOCK_M, Floor, door_near, doors_of,
    format::{Object, Outline, Zone, limits},
};

const CIRCLE_SIDES: usize = 24;
pub const HALF_M: f32 = BLOCK_M / 2.0;

/// Rounds to the centimetre, so that files stay short.
pub fn round(value: f32) -> f32 {
    // Adding 0 turns -0 into 0.
    if value.is_nan() { 0.0 } else { (value.clamp(-1e6, 1e6) * 100.0).round() / 100.0 + 0.0 }
}

pub fn tidy(point: Vec2) -> Vec2 {
    point.map(round)
}

pub fn inside(point: Vec2) -> Vec2 {
    tidy(point.clamp(Vec2::splat(-HALF_M), Vec2::splat(HALF_M)))
}

/// The points that a file gives for an object.
pub fn points_mut(object: &mut Object) -> Vec<&mut Vec2> {
    use Object::*;
    match object {
        Prop { at, .. }
        | Building { at, .. }
        | Door { at, .. }
        | Books { at, .. }
        | Hill { at, .. }
        | Potion { at, .. }
        | HidingSpot { at, .. }
        | Generator { at, .. } => vec![at],
        Row { from, to, .. } => vec![from, to],
        House { outline, doors, .. } => outline.0.iter_mut().chain(doors).collect(),
        Wall { .. } | Path { .. } | Spawn { .. } | Cliff { .. } | Fill { .. } => {
            list_mut(object).into_iter().flatten().collect()
        }
        Scatter { zone, .. } | Patch { zone, .. } | ItemZone { zone, .. } => {
            let (Zone::Rect { at, .. } | Zone::Circle { at, .. }) = zone;
            vec![at]
        }
    }
}

pub fn points(object: &Object) -> Vec<Vec2> {
    points_mut(&mut object.clone()).into_iter().map(|point| *point).collect()
}

/// The ground that an object covers, if that is a rectangle or a circle.
pub fn zone(object: &Object) -> Option<Zone> {
    match *object {
        Object::Scatter { zone, .. } | Object::Patch { zone, .. } | Object::ItemZone { zone, .. } => Some(zone),
        Object::Building { at, size, turn, .. } => Some(Zone::Rect { at, size, turn }),
        Object::Hill { at, radius, .. } | Object::HidingSpot { at, radius, .. } => Some(Zone::Circle { at, radius }),
        _ => None,
    }
}

/// Reshapes an object. An object that cannot take that shape is left alone.
pub fn set_zone(object: &mut Object, to: Zone) {
    match (object, to) {
        (Object::Scatter { zone, .. } | Object::Patch { zone, .. } | Object::ItemZone { zone, .. }, _) => {
            *zone = fit(to)
        }
        (Object::Building { at: own, size: extent, .. }, _) => {
            if let Zone::Rect { at, size, .. } = fit(to) {
                *own = at;
                *extent = size;
            }
        }
        (Object::Hill { radius: own, .. }, Zone::Circle { radius, .. }) => {
            *own = round(limits::clamp(radius, limits::HILL_RADIUS))
        }
        (Object::HidingSpot { radius: own, .. }, Zone::Circle { radius, .. }) => {
            *own = round(limits::clamp(radius, limits::HIDING_RADIUS))
        }
        _ => {}
    }
}

/// The list of an object's points, if it can have any number of them.
pub fn list_mut(object: &mut Object) -> Option<&mut Vec<Vec2>> {
    use Object::*;
    match object {
        Wall { along: points, .. }
        | Path { along: points, .. }
        | Spawn { points, .. }
        | Cliff { outline: Outline(points), .. }
        | Fill { outline: Outline(points), .. }
        | House { outline: Outline(points), .. } => Some(points),
        _ => None,
    }
}

/// A zone's outline as a closed line: the last point is the first.
pub fn ring(zone: Zone) -> Vec<Vec2> {
    match zone {
        Zone::Rect { .. } => zone.corners().0.into_iter().cycle().take(5).collect(),
        Zone::Circle { at, radius } => (0..=CIRCLE_SIDES)
            .map(|side| at + Vec2::from_angle(TAU * side as f32 / CIRCLE_SIDES as f32) * radius)
            .collect(),
    }
}

/// The line along an object or round it. An object that stands on points has none.
pub fn line(object: &Object) -> Vec<Vec2> {
    match object {
        Object::Row { .. } | Object::Wall { .. } | Object::Path { .. } => points(object),
        Object::Cliff { outline, .. } | Object::Fill { outline, .. } | Object::House { outline, .. } => {
            outline.0.iter().chain(outline.0.first()).copied().collect()
        }
        _ => zone(object).map(ring).unwrap_or_default(),
    }
}

/// The north-west and south-east corners of what must stay inside the block.
pub fn bounds<'a>(objects: impl IntoIterator<Item = &'a Object>) -> Option<(Vec2, Vec2)> {
    let corners = |object: &Object| match (object, zone(object)) {
        (Object::Hill { .. } | Object::HidingSpot { .. }, _) | (_, None) => points(object),
        (_, Some(zone)) => <[Vec2; 2]>::from(zone.bounds()).into(),
    };
    objects.into_iter().flat_map(corners).map(|at| (at, at)).reduce(|(min, max), (at, _)| (min.min(at), max.max(at)))
}

/// As much of a shift as keeps those bounds inside the block.
pub fn shift_within((min, max): (Vec2, Vec2), shift: Vec2) -> Vec2 {
    shift.min(HALF_M - max).max(-HALF_M - min)
}

/// The zone, made to fit inside the block as far as moving it can.
pub fn fit(zone: Zone) -> Zone {
    let size = tidy(zone.size().clamp(Vec2::splat(0.2), Vec2::splat(BLOCK_M)));
    let placed = |at| match zone {
        Zone::Rect { turn, .. } => Zone::Rect { at, size, turn },
        Zone::Circle { .. } => Zone::Circle { at, radius: round(size.x / 2.0) },
    };
    // A hair inside, or rounding could put an edge outside.
    let room = (HALF_M - 0.01 - placed(Vec2::ZERO).bounds().1).max(Vec2::ZERO);
    placed(tidy(zone.centre().clamp(-room, room)))
}

/// Turns a `Building` into the `House` that looks the same. Any other object is left alone.
pub fn make_house(object: &mut Object) {
    if let (Some(ground), Object::Building { wall, roof, style, floor, group, .. }) =
        (Floor::of(object), object.clone())
    {
        let outline = Outline(ground.outline().0.into_iter().map(tidy).collect());
        let doors = doors_of(object).into_iter().map(|door| tidy(door.at)).collect();
        *object = Object::House { wall, outline, doors, roof, style, floor, group };
    }
}

/// Puts each door of a house back in its walls, once either has moved.
pub fn settle_doors(object: &mut Object) {
    if let Object::House { outline, doors, .. } = object {
        for at in doors {
            *at = door_near(outline, *at).map_or(*at, |door| tidy(door.at));
        }
    }
}
