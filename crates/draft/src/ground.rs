//! Picks places on unfinished work, for a fix or a playtest.

use glam::Vec2;
use witch_map::{Map, format::Zone};

/// A place that is picked is open this far round, and this far from the block's edge.
const ROOM_M: f32 = 0.8;
const INSET_M: f32 = 3.0;

/// Roomy places in the largest stretch of a map that can be walked.
pub(crate) fn open_ground(map: &Map) -> Vec<Vec2> {
    let inside = Zone::rect(map.size() / 2.0, map.size() - 2.0 * INSET_M);
    let mut open: Vec<Vec2> =
        map.open_ground(inside).step_by(1 + 2 * map.areas().len()).filter(|&at| map.is_free(at, ROOM_M)).collect();
    let samples: Vec<Vec2> = open.iter().copied().step_by(open.len() / 24 + 1).collect();
    let hub = samples.iter().max_by_key(|&&one| samples.iter().filter(|&&other| map.connects(one, other)).count());
    open.retain(|&at| hub.is_some_and(|&hub| map.connects(hub, at)));
    open
}

/// Picks up to `count` of the `open` places, each as far as can be from those `taken`, and adds them to `taken`.
pub(crate) fn farthest(open: &[Vec2], taken: &mut Vec<Vec2>, count: usize) -> Vec<Vec2> {
    let first = taken.len();
    for _ in 0..count {
        let room = |at: &&Vec2| (taken.iter().map(|other| other.distance(**at)).fold(1e4, f32::min) * 100.0) as u32;
        taken.extend(open.iter().max_by_key(room).filter(|at| room(at) > 0));
    }
    taken[first..].to_vec()
}

/// A place in the largest stretch that can be walked.
pub fn hub(map: &Map) -> Option<Vec2> {
    open_ground(map).first().copied()
}
