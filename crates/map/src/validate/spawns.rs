//! Players begin a few to an area, and out of each other's sight.

use glam::Vec2;

use super::{Problem, Rule, area_title, objects, written};
use crate::{Area, Map, format::Object};

const LEAST_ON_A_MAP: usize = 2;
pub const MOST_IN_AN_AREA: usize = 5;
/// Under the default rules nobody is seen from farther off, even by lamplight.
const SIGHT_M: f32 = 20.0;

fn spawn_areas(map: &Map) -> impl Iterator<Item = (&Area, usize, &[Vec2])> {
    objects(map).filter_map(|(area, index, object)| match object {
        Object::Spawn { points, .. } => Some((area, index, &points[..])),
        _ => None,
    })
}

pub(super) fn check_count(map: &Map) -> Vec<Problem> {
    let count = map.contents().spawn_points.len();
    let cause = format!("the map has {count} of the {LEAST_ON_A_MAP} spawn points that the smallest match needs");
    (count < LEAST_ON_A_MAP)
        .then(|| Problem::of_map(Rule::SpawnPoints, cause, "add a `Spawn` to its blocks"))
        .into_iter()
        .collect()
}

pub(super) fn check_areas(map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    let mut last_place = None;
    for (area, index, points) in spawn_areas(map) {
        let mut blame =
            |cause, fix| problems.push(Problem::of_object(Rule::SpawnArea, area, index, points[0], cause, fix));
        let is_repeat = last_place == Some(area.place);
        last_place = Some(area.place);
        if is_repeat {
            blame("there is more than one `Spawn`".into(), "take this one out, or move its points to the first");
        }
        if points.len() > MOST_IN_AN_AREA {
            let cause = format!("the `Spawn` has {} points, and holds at most {MOST_IN_AN_AREA}", points.len());
            blame(cause, "move the rest to other blocks");
        }
    }
    problems
}

pub(super) fn check_sight(map: &Map) -> Vec<Problem> {
    let all: Vec<_> =
        spawn_areas(map).flat_map(|(area, index, points)| points.iter().map(move |&at| (area, index, at))).collect();
    let problem = |(count, &(area, index, at)): (usize, &(&Area, usize, Vec2))| {
        let here = area.to_map(at);
        let sees = |there: Vec2| here.distance(there) <= SIGHT_M && map.has_clear_line(here, there);
        let &(other_area, _, other) = all[..count].iter().find(|(area, _, at)| sees(area.to_map(*at)))?;
        let elsewhere =
            if other_area.place == area.place { String::new() } else { format!(" in {}", area_title(other_area)) };
        let cause = format!("the spawn point {} sees the one at {}{elsewhere}", written(at), written(other));
        let fix = format!("put something that blocks sight between them, or move them over {SIGHT_M} m apart");
        Some(Problem::of_object(Rule::SpawnSight, area, index, at, cause, fix))
    };
    all.iter().enumerate().filter_map(problem).collect()
}
