//! A door can be walked through.

use glam::Vec2;

use super::{Problem, Rule, objects, written};
use crate::{Area, Door, Map, format::Object};

/// A little less than a witch's, so that a tight fit is not reported.
const RADIUS_M: f32 = 0.3;
/// How far on each side of the doorway there must be room.
const DEPTH_M: f32 = 0.7;
const ON_WALL_M: f32 = 0.05;

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (area, index, object) in objects(map) {
        let (at, size) = match *object {
            Object::Building { at, size, .. } => (at, size),
            Object::Door { at, .. } => (at, Vec2::ZERO),
            _ => continue,
        };
        // A door is in the middle of one of its building's sides.
        let sides = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y].map(|side| at + side * size / 2.0);
        for &door in &area.contents().doors {
            let own = sides.into_iter().find(|&side| side.distance(door.at) < ON_WALL_M);
            if let Some(place) = own.filter(|_| !is_passable(door, area, map)) {
                let cause = format!("the door at {} opens onto a wall or a prop", written(place));
                let fix = "move what is in its way, or put the door on another side";
                problems.push(Problem::of_object(Rule::DoorClear, area, index, place, cause, fix));
            }
        }
    }
    problems
}

/// `door` is in the block's own coordinates.
fn is_passable(door: Door, area: &Area, map: &Map) -> bool {
    let through = door.across.perp() * DEPTH_M;
    let mut lanes = [0.0, -0.3, 0.3, -0.6, 0.6].into_iter().map(|aside| door.at + door.across * aside);
    lanes.any(|lane| map.has_straight_way(area.to_map(lane - through), area.to_map(lane + through), RADIUS_M))
}
