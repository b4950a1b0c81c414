//! Every spawn point, item point, hiding spot, building and gate can be walked to from every other.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;

use super::{Culprit, Problem, Rule, block_of, objects, written};
use crate::{
    Area, HALF_BLOCK_M, Map,
    format::{Object, Outline, Zone},
    walk::Region,
};

/// A body's radius under the default rules.
const BODY_M: f32 = 0.3;
/// A point is reached from open ground this near, in a straight line.
const LAST_STEP_M: f32 = 1.0;
/// Ground this far from a building's walls is inside it, and not in a doorway.
const INDOORS_M: f32 = 1.0;

/// The ground that must be reached, in its block's own coordinates.
#[derive(Clone, Copy)]
enum Goal<'a> {
    Point(Vec2),
    /// Any part of it will do.
    Zone(Zone),
    /// Any part of it that is clear of its edge.
    Outline(&'a Outline),
}

struct Target<'a> {
    area: &'a Area,
    object: Option<usize>,
    what: String,
    goal: Goal<'a>,
}

pub(super) fn check(map: &Map) -> Vec<Problem> {
    let targets: Vec<_> = targets(map).into_iter().map(|target| (regions(&target, map), target)).collect();
    // The larger part of the map is taken to be right, and the rest to be cut off from it.
    let mut votes = BTreeMap::<Region, usize>::new();
    for &region in targets.iter().flat_map(|(regions, _)| regions) {
        *votes.entry(region).or_default() += 1;
    }
    let main = votes.into_iter().rev().max_by_key(|&(_, votes)| votes).map(|(region, _)| region);
    let cut_off = targets.iter().filter(|(regions, _)| main.is_none_or(|main| !regions.contains(&main)));
    cut_off.map(|(regions, target)| problem(target, regions.is_empty(), map)).collect()
}

fn targets(map: &Map) -> Vec<Target<'_>> {
    let mut targets = Vec::new();
    for (area, index, object) in objects(map) {
        let mut add =
            |what: &str, goal| targets.push(Target { area, object: Some(index), what: what.to_owned(), goal });
        match *object {
            Object::Spawn { ref points, .. } => {
                for &at in points {
                    add("spawn point", Goal::Point(at));
                }
            }
            Object::Potion { at, .. } => add("potion point", Goal::Point(at)),
            Object::Generator { at, .. } => add("generator", Goal::Point(at)),
            Object::ItemZone { zone, count: 1.., .. } => add("item zone", Goal::Zone(zone)),
            // Not its doorways, which can be reached though furniture bar the way in.
            Object::Building { at, size, turn, .. } => {
                add("building", Goal::Zone(Zone::Rect { at, size: size - 2.0 * INDOORS_M, turn }))
            }
            Object::House { ref outline, .. } => add("building", Goal::Outline(outline)),
            _ => {}
        }
    }
    for area in map.areas() {
        for (&spot, &index) in area.contents().hiding_spots.iter().zip(&area.layout.hiding_sources) {
            targets.push(Target { area, object: Some(index), what: "hiding spot".into(), goal: Goal::Zone(spot) });
        }
        // A gate at the rim leads nowhere, unless the block is by itself and might be put anywhere.
        for side in &block_of(area, map).gates {
            if map.areas().len() == 1 || map.pack().map.neighbour(area.place, side.turned(area.quarter_turns)).is_some()
            {
                let goal = Goal::Zone(Zone::Circle { at: side.outward() * (HALF_BLOCK_M - 1.0), radius: 1.0 });
                targets.push(Target { area, object: None, what: format!("{} gate", side.name()), goal });
            }
        }
    }
    targets
}

/// The stretches of open ground from which a target is reached.
fn regions(target: &Target, map: &Map) -> BTreeSet<Region> {
    let of_point = |local| {
        let at = target.area.to_map(local);
        let near = map.walk.open_in(Zone::Circle { at, radius: LAST_STEP_M }).filter(|_| map.is_free(at, BODY_M));
        near.filter(|&(from, _)| map.slide(from, at - from, BODY_M, &[]).distance(at) < 0.1)
            .map(|(_, region)| region)
            .collect()
    };
    match target.goal {
        Goal::Point(at) => of_point(at),
        Goal::Outline(outline) => {
            let (min, max) = outline.bounds();
            let open = map.walk.open_in(target.area.zone_to_map(Zone::rect(min.midpoint(max), max - min)));
            let is_indoors = |at| outline.contains(at) && outline.distance_to_edge(at) >= INDOORS_M;
            open.filter(|&(at, _)| is_indoors(target.area.to_local(at))).map(|(_, region)| region).collect()
        }
        Goal::Zone(zone) => {
            let mut regions: BTreeSet<_> = of_point(zone.centre());
            let mut last = None;
            for (_, region) in map.walk.open_in(target.area.zone_to_map(zone)) {
                // Most cells are in the same region as the one before, and need no look-up.
                if last != Some(region) {
                    regions.insert(region);
                    last = Some(region);
                }
            }
            regions
        }
    }
}

fn problem(target: &Target, has_no_room: bool, map: &Map) -> Problem {
    let at = match target.goal {
        Goal::Point(at) => at,
        Goal::Zone(zone) => zone.centre(),
        Goal::Outline(outline) => outline.bounds().0.midpoint(outline.bounds().1),
    };
    let subject = format!("the {} at {}", target.what, written(at));
    let in_the_way = target.area.layout.objects_touching(at, BODY_M).next().filter(|_| has_no_room);
    let (cause, fix) = match in_the_way {
        Some(index) => (
            format!("{subject} is blocked by {}", block_of(target.area, map).objects[index].title()),
            "move one of them",
        ),
        None => (format!("{subject} cannot be walked to"), "open a way at least 1.5 m wide to it, or move it"),
    };
    let culprit = Culprit::Block(target.area.block.clone(), target.object);
    Problem { rule: Rule::Reachable, culprit, at: Some(target.area.to_map(at)), cause, fix: fix.into() }
}
