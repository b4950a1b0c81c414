//! A door can be walked through, and has its doorway to itself.

use super::{Problem, Rule, blocks, objects, written};
use crate::{
    Area, DOOR_WIDTH_M, Door, Map, doors_of,
    format::{cross, nearest_on},
};

/// A little less than a witch's, so that a tight fit is not reported.
const RADIUS_M: f32 = 0.3;
/// How far on each side of the doorway there must be room.
const DEPTH_M: f32 = 0.7;
/// Doors that come this near to each other are in one doorway.
const OVERLAP_M: f32 = 0.2;

pub(super) fn check_clear(map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (area, index, object) in objects(map) {
        for door in doors_of(object).into_iter().filter(|&door| !is_passable(door, area, map)) {
            let cause = format!("the door at {} opens onto a wall or a prop", written(door.at));
            let fix = "move what is in its way, or put the door on another side";
            problems.push(Problem::of_object(Rule::DoorClear, area, index, door.at, cause, fix));
        }
    }
    problems
}

pub(super) fn check_overlap(map: &Map) -> Vec<Problem> {
    // Short of the jambs, where two doors side by side meet.
    let leaf = |door: Door| [-1.0, 1.0].map(|side| door.at + door.across * side * (DOOR_WIDTH_M / 2.0 - OVERLAP_M));
    let overlap = |one, other: [_; 2]| {
        cross(one, other) || other.iter().any(|&end| nearest_on(one, end).distance(end) < OVERLAP_M)
    };
    let mut problems = Vec::new();
    for (area, block) in blocks(map) {
        let mut earlier: Vec<Door> = Vec::new();
        for (index, object) in block.objects.iter().enumerate() {
            for door in doors_of(object) {
                if let Some(other) = earlier.iter().find(|&&other| overlap(leaf(door), leaf(other))) {
                    let cause = format!("the door at {} overlaps the one at {}", written(door.at), written(other.at));
                    problems.push(Problem::of_object(
                        Rule::DoorOverlap,
                        area,
                        index,
                        door.at,
                        cause,
                        "remove one, or move them apart",
                    ));
                }
                earlier.push(door);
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
