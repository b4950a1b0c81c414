//! Every area has places to hide.

use super::{Culprit, Problem, Rule};
use crate::{Area, Map};

const LEAST_SHELTERS: usize = 3;

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let problem = |area: &Area| {
        let count = area.contents().hiding_spots.len() + area.contents().buildings.len();
        (count < LEAST_SHELTERS).then(|| Problem {
            rule: Rule::Shelter,
            culprit: Culprit::Block(area.block.clone(), None),
            at: Some(area.centre),
            cause: format!("the block has {count} of the {LEAST_SHELTERS} hiding spots or buildings that it needs"),
            fix: "add a `HidingSpot`, a `Building`, or a prop that hides, such as `builtin:bush`".into(),
        })
    };
    map.areas().iter().filter_map(problem).collect()
}
