//! A scatter finds room for the props that it asks for.

use super::{Problem, Rule, blocks};
use crate::{Map, format::Object};

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (area, block) in blocks(map) {
        let mut placed = vec![0; block.objects.len()];
        for &source in &area.layout.prop_sources {
            placed[source] += 1;
        }
        for (index, (object, placed)) in block.objects.iter().zip(placed).enumerate() {
            if let Object::Scatter { zone, count, at_most: false, .. } = *object
                && placed < count
            {
                let cause = format!("{placed} of {count} fit in {}", object.title());
                let fix = "give it more room, or `at_most: true` if that is enough";
                problems.push(Problem::of_object(Rule::ScatterCount, area, index, zone.centre(), cause, fix));
            }
        }
    }
    problems
}
