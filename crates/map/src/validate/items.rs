//! A map starts with enough to throw, and has room for its potions.

use super::{Problem, Rule};
use crate::Map;

pub const LEAST_THROWABLES: usize = 60;
/// Five potions always lie on the map, and a sixth point is free for the next.
const LEAST_POTION_POINTS: usize = 6;

pub(super) fn check_throwables(map: &Map) -> Vec<Problem> {
    let count = map.pack().throwables();
    if count >= LEAST_THROWABLES {
        return Vec::new();
    }
    let cause = format!("the map starts with {count} of the {LEAST_THROWABLES} throwables that it needs");
    let extra = map.pack().map.extra_throwables + LEAST_THROWABLES - count;
    let fix = format!("give it `extra_throwables: {extra}`, or add an `ItemZone` to its blocks");
    vec![Problem::of_map(Rule::Throwables, cause, fix)]
}

pub(super) fn check_potions(map: &Map) -> Vec<Problem> {
    let count = map.contents().potion_points.len();
    if count >= LEAST_POTION_POINTS {
        return Vec::new();
    }
    let cause = format!("the map has {count} of the {LEAST_POTION_POINTS} potion points that it needs");
    vec![Problem::of_map(Rule::PotionPoints, cause, "add a `Potion` to its blocks")]
}
