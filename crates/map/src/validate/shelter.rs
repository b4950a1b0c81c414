//! Every area has places to hide.

use super::{Culprit, Problem, Rule};
use crate::{Area, Map};

const LEAST_SHELTERS: usize = 3;
const SAME_SPOT_M: f32 = 1.0;

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let problem = |area: &Area| {
        let spots = &area.contents().hiding_spots;
        let is_new = |&index: &usize| {
            spots[..index].iter().all(|other| other.centre().distance(spots[index].centre()) > SAME_SPOT_M)
        };
        let count = (0..spots.len()).filter(is_new).count() + area.contents().buildings.len();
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
