//! Every spawn point, item point, hiding spot, building and gate can be walked to from every other.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::{Culprit, Problem, Rule, block_of, objects, written};
use crate::{
    Area, HALF_BLOCK_M, Map,
    format::{Object, Zone},
    walk::Region,
};

/// A body's radius under the default rules.
const BODY_M: f32 = 0.3;
/// A point is reached from open ground this near, in a straight line.
const LAST_STEP_M: f32 = 1.0;

/// In its block's own coordinates.
#[derive(Clone, Copy)]
enum Goal {
    Point(Vec2),
    /// Any part of it will do.
    Zone(Zone),
}

struct Mark<'a> {
    area: &'a Area,
    object: Option<usize>,
    what: String,
    goal: Goal,
}

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let marks: Vec<_> = marks(map).into_iter().map(|mark| (regions(&mark, map), mark)).collect();
    // The larger part of the map is taken to be right, and the rest to be cut off from it.
    let mut votes = BTreeMap::<Region, usize>::new();
    marks.iter().flat_map(|(regions, _)| regions).for_each(|&region| *votes.entry(region).or_default() += 1);
    let main = votes.into_iter().rev().max_by_key(|&(_, votes)| votes).map(|(region, _)| region);
    let cut_off = marks.iter().filter(|(regions, _)| main.is_none_or(|main| !regions.contains(&main)));
    cut_off.map(|(regions, mark)| problem(mark, regions.is_empty(), map)).collect()
}

fn marks(map: &Map) -> Vec<Mark<'_>> {
    let mut marks = Vec::new();
    for (area, index, object) in objects(map) {
        let mut add = |what: &str, goal| marks.push(Mark { area, object: Some(index), what: what.to_owned(), goal });
        match *object {
            Object::Spawn { ref points } => points.iter().for_each(|&at| add("spawn point", Goal::Point(at))),
            Object::Potion { at } => add("potion point", Goal::Point(at)),
            Object::Generator { at, .. } => add("generator", Goal::Point(at)),
            Object::ItemZone { zone, count: 1.. } => add("item zone", Goal::Zone(zone)),
            // Not its doorways, which can be reached though furniture bar the way in.
            Object::Building { at, size, .. } => add("building", Goal::Zone(Zone::Rect { at, size: size - 2.0 })),
            _ => {}
        }
    }
    for area in map.areas() {
        for (&spot, &index) in area.contents().hiding_spots.iter().zip(&area.layout.hiding_sources) {
            marks.push(Mark { area, object: Some(index), what: "hiding spot".into(), goal: Goal::Zone(spot) });
        }
        // A gate at the rim leads nowhere, unless the block is by itself and might be put anywhere.
        for side in &block_of(area, map).gates {
            if map.areas().len() == 1 || map.pack().map.neighbour(area.place, side.turned(area.quarter_turns)).is_some()
            {
                let goal = Goal::Zone(Zone::Circle { at: side.outward() * (HALF_BLOCK_M - 1.0), radius: 1.0 });
                marks.push(Mark { area, object: None, what: format!("{} gate", side.name()), goal });
            }
        }
    }
    marks
}

/// The stretches of open ground from which a mark is reached.
fn regions(mark: &Mark, map: &Map) -> BTreeSet<Region> {
    let of_point = |local| {
        let at = mark.area.to_map(local);
        let near = map.walk.open_in(Zone::Circle { at, radius: LAST_STEP_M }).filter(|_| map.is_free(at, BODY_M));
        near.filter(|&(from, _)| map.slide(from, at - from, BODY_M, &[]).distance(at) < 0.1)
            .map(|(_, region)| region)
            .collect()
    };
    match mark.goal {
        Goal::Point(at) => of_point(at),
        Goal::Zone(zone) => {
            let mut regions: BTreeSet<_> = of_point(zone.centre());
            let mut last = None;
            let open = map.walk.open_in(mark.area.zone_to_map(zone)).map(|(_, region)| region);
            regions.extend(open.filter(|&region| last.replace(region) != Some(region)));
            regions
        }
    }
}

fn problem(mark: &Mark, has_no_room: bool, map: &Map) -> Problem {
    let at = match mark.goal {
        Goal::Point(at) => at,
        Goal::Zone(zone) => zone.centre(),
    };
    let subject = format!("the {} at {}", mark.what, written(at));
    let in_the_way = mark.area.layout.objects_touching(at, BODY_M).next().filter(|_| has_no_room);
    let (cause, fix) = match in_the_way {
        Some(index) => {
            (format!("{subject} is blocked by {}", block_of(mark.area, map).objects[index].title()), "move one of them")
        }
        None => (format!("{subject} cannot be walked to"), "open a way at least 1.5 m wide to it, or move it"),
    };
    let culprit = Culprit::Block(mark.area.block.clone(), mark.object);
    Problem { rule: Rule::Reachable, culprit, at: Some(mark.area.to_map(at)), cause, fix: fix.into() }
}
