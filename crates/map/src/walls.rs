//! Fits props end to end to make a wall, and leaves gaps for its doors.

use std::sync::Arc;

use glam::Vec2;

use crate::{
    DOOR_WIDTH_M, Door, Placed,
    format::{Footprint, Object, Outline, Prop, Side, limits, nearest_on},
};

/// What is left of a wall between two doors is not built if it is shorter than this.
const SHORTEST_RUN_M: f32 = 0.1;
/// Rounding may leave a wall this much short of the length that a door needs.
const SLACK_M: f32 = 0.03;

/// The straight stretches of a wall or a building, each from one end to the other.
pub(crate) fn runs(object: &Object) -> Vec<[Vec2; 2]> {
    match object {
        Object::Wall { along, .. } => along.array_windows().copied().collect(),
        Object::Building { at, size, turn, doors, .. } => {
            let axis = Vec2::from_angle(turn.to_radians());
            let of_side = |side: Side| {
                let middle = at + axis.rotate(side.outward() * size / 2.0);
                let along = side.outward().perp();
                let corner = axis.rotate(along * size / 2.0);
                let jamb = axis.rotate(along * DOOR_WIDTH_M / 2.0);
                if doors.contains(&side) {
                    vec![[middle - corner, middle - jamb], [middle + jamb, middle + corner]]
                } else {
                    vec![[middle - corner, middle + corner]]
                }
            };
            Side::ALL.into_iter().flat_map(of_side).collect()
        }
        Object::House { outline, .. } => {
            let doors = doors_of(object);
            outline.clockwise().edges().flat_map(|edge| runs_between_doors(edge, &doors)).collect()
        }
        _ => Vec::new(),
    }
}

fn runs_between_doors(edge @ [from, to]: [Vec2; 2], doors: &[Door]) -> Vec<[Vec2; 2]> {
    let (along, length) = (to - from).normalize_and_length();
    let own = doors.iter().filter(|door| nearest_on(edge, door.at).distance(door.at) < SLACK_M);
    let mut middles: Vec<f32> = own.map(|door| door.at.distance(from)).collect();
    middles.sort_by(f32::total_cmp);
    let starts = [0.0].into_iter().chain(middles.iter().map(|middle| middle + DOOR_WIDTH_M / 2.0));
    let ends = middles.iter().map(|middle| middle - DOOR_WIDTH_M / 2.0).chain([length]);
    let spans = starts.zip(ends).filter(|(start, end)| end - start >= SHORTEST_RUN_M);
    spans.map(|(start, end)| [from + along * start, from + along * end]).collect()
}

/// The doors of a building, or the one that a `Door` is.
pub fn doors_of(object: &Object) -> Vec<Door> {
    match *object {
        Object::Building { at, size, turn, ref doors, .. } => {
            let axis = Vec2::from_angle(turn.to_radians());
            let sides = Side::ALL.into_iter().filter(|side| doors.contains(side)).map(Side::outward);
            sides
                .map(|outward| Door { at: at + axis.rotate(outward * size / 2.0), across: axis.rotate(outward.perp()) })
                .collect()
        }
        Object::House { ref outline, ref doors, .. } => doors.iter().filter_map(|&at| door_near(outline, at)).collect(),
        Object::Door { at, turn, .. } => vec![Door { at, across: Vec2::from_angle(turn.to_radians()) }],
        _ => Vec::new(),
    }
}

/// The door in an outline's walls that is nearest to a point. `None` if every wall is too short for one.
pub fn door_near(outline: &Outline, point: Vec2) -> Option<Door> {
    let least_m = *limits::BUILDING_SIDE.start();
    let in_wall = |[from, to]: [Vec2; 2]| {
        let (across, length) = (to - from).normalize_and_length();
        let margin = across * least_m / 2.0;
        (length >= least_m - SLACK_M).then(|| Door { at: nearest_on([from + margin, to - margin], point), across })
    };
    outline
        .clockwise()
        .edges()
        .filter_map(in_wall)
        .min_by(|one, other| one.at.distance(point).total_cmp(&other.at.distance(point)))
}

pub(crate) fn piece_count([from, to]: [Vec2; 2], piece_length: f32) -> usize {
    ((from.distance(to) / piece_length).round() as usize).max(1)
}

/// The pieces that fill a run exactly. A prop that cannot make a wall gives none.
pub(crate) fn pieces(run @ [from, to]: [Vec2; 2], prop: &Arc<Prop>) -> Vec<Placed> {
    let Some(Footprint::Rect(length, _)) = prop.footprint else { return Vec::new() };
    let count = piece_count(run, length);
    (0..count)
        .map(|piece| Placed {
            stretch: from.distance(to) / (length * count as f32),
            ..Placed::new(prop, from.lerp(to, (piece as f32 + 0.5) / count as f32), (to - from).to_angle(), 1.0)
        })
        .collect()
}
