//! Blocks meet gate to gate, and nothing stands in a gate.

use super::{Culprit, Problem, Rule, area_title, block_of};
use crate::{BLOCK_M, GATE_M, HALF_BLOCK_M, Map, format::Side};

/// A gate is clear this far into its block.
const DEPTH_M: f32 = 1.0;
const PROBES: usize = 21;

pub(super) fn check_match(map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (area, side) in map.areas().iter().flat_map(|area| [(area, Side::East), (area, Side::South)]) {
        if map.pack().map.neighbour(area.place, side).is_none() {
            continue;
        }
        let mut pair = [(area, side), (map.area_at(area.centre + side.outward() * BLOCK_M), side.turned(2))];
        let gates = pair.map(|(area, side)| block_of(area, map).has_gate(side, area.quarter_turns));
        if gates[0] == gates[1] {
            continue;
        }
        pair.rotate_left(gates[0].into());
        let [(shut, side), (open, _)] = pair;
        problems.push(Problem {
            rule: Rule::GatesMatch,
            culprit: Culprit::Area(shut.place),
            at: Some(shut.centre + side.outward() * HALF_BLOCK_M),
            cause: format!(
                "{} has no gate to the {}, where {} has one",
                area_title(shut),
                side.name(),
                area_title(open)
            ),
            fix: "change its `quarter_turns`, or put another block there".into(),
        });
    }
    problems
}

pub(super) fn check_clear(map: &Map) -> Vec<Problem> {
    let mut problems = Vec::new();
    for area in map.areas() {
        let block = block_of(area, map);
        for side in &block.gates {
            let middle = side.outward() * (HALF_BLOCK_M - DEPTH_M / 2.0);
            let along = side.outward().perp();
            for probe in 0..PROBES {
                let at = middle + along * (GATE_M - DEPTH_M) * (probe as f32 / (PROBES - 1) as f32 - 0.5);
                let mut objects: Vec<_> = area.layout.objects_touching(at, DEPTH_M / 2.0).collect();
                objects.dedup();
                problems.extend(objects.into_iter().map(|index| {
                    let cause = format!("{} stands in the {} gate", block.objects[index].title(), side.name());
                    let fix =
                        format!("keep the middle {GATE_M} m of that edge clear, or take `{side:?}` out of `gates`");
                    Problem::of_object(Rule::GatesClear, area, index, at, cause, fix)
                }));
            }
        }
    }
    problems
}
