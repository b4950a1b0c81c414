//! No wall lies along another, where the two would flicker, and no building's wall runs through another building.

use glam::Vec2;

use super::{Problem, Rule, blocks, written};
use crate::{Floor, Map, format::Object, walls::runs};

/// Walls whose middles are this near are in one place.
const APART_M: f32 = 0.15;
/// An overlap this short is a joint.
const JOINT_M: f32 = 0.5;

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (area, block) in blocks(map) {
        let mut earlier_runs: Vec<(&Object, [Vec2; 2])> = Vec::new();
        let mut earlier_floors: Vec<(&Object, Floor)> = Vec::new();
        for (index, object) in block.objects.iter().enumerate() {
            let floor = Floor::of(object);
            let mut found = floor.as_ref().and_then(|floor| {
                earlier_floors.iter().find_map(|(other, its)| {
                    Some((*other, wall_inside(floor, its).or_else(|| wall_inside(its, floor))?))
                })
            });
            for run in runs(object) {
                found = found
                    .or_else(|| earlier_runs.iter().find_map(|&(other, its)| Some((other, shared_stretch(run, its)?))));
                earlier_runs.push((object, run));
            }
            earlier_floors.extend(floor.map(|floor| (object, floor)));
            if let Some((other, at)) = found {
                let other = if std::ptr::eq(other, object) { "itself".into() } else { other.title() };
                let cause = format!("{} overlaps {other} at {}", object.title(), written(at));
                let fix = "move them apart, or make one `House` or `Wall` of them";
                problems.push(Problem::of_object(Rule::WallOverlap, area, index, at, cause, fix));
            }
        }
    }
    problems
}

/// The middle of the stretch where one run lies along another.
fn shared_stretch([from, to]: [Vec2; 2], other: [Vec2; 2]) -> Option<Vec2> {
    let (along, length) = (to - from).normalize_and_length();
    let [first, last] = other.map(|end| Vec2::new(along.dot(end - from), along.perp_dot(end - from)));
    let start = first.x.min(last.x).max(0.0);
    let end = first.x.max(last.x).min(length);
    let is_near = |ahead: f32| first.lerp(last, (ahead - first.x) / (last.x - first.x)).y.abs() < APART_M;
    (end - start > JOINT_M && is_near(start) && is_near(end)).then(|| from + along * start.midpoint(end))
}

/// A place where one floor's wall is well inside another floor.
fn wall_inside(floor: &Floor, other: &Floor) -> Option<Vec2> {
    let other = other.outline();
    let (min, max) = other.bounds();
    let places = |[from, to]: [Vec2; 2]| {
        (0..=from.distance(to) as usize).map(move |metres| from.move_towards(to, metres as f32))
    };
    let is_inside = |&at: &Vec2| at.clamp(min, max) == at && other.contains(at) && other.distance_to_edge(at) > JOINT_M;
    floor.outline().edges().flat_map(places).find(is_inside)
}
