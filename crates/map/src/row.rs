//! Where the props of a `Row` stand.

use std::sync::Arc;

use glam::Vec2;
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use crate::{
    HALF_BLOCK_M, Placed,
    format::{Object, Prop},
};

/// A row this much short of a whole number of spaces still gets its last prop.
const SLACK_M: f32 = 0.02;

/// The object must have passed its checks. Any but a `Row` has none.
pub(crate) fn count(object: &Object) -> usize {
    match *object {
        Object::Row { count, spacing: 0.0, .. } => count,
        Object::Row { from, to, spacing, .. } => ((from.distance(to) + SLACK_M) / spacing) as usize + 1,
        _ => 0,
    }
}

pub(crate) fn props(object: &Object, prop: &Arc<Prop>) -> Vec<Placed> {
    let Object::Row { from, to, spacing, turn, scale, jitter, turn_jitter, seed, .. } = *object else {
        return Vec::new();
    };
    let count = count(object);
    let along = (to - from).normalize_or(Vec2::X);
    let mut random = ChaCha8Rng::seed_from_u64(seed.into());
    let place = |index: usize| {
        let exact = if spacing == 0.0 {
            from.lerp(to, index as f32 / (count - 1).max(1) as f32)
        } else {
            from + along * spacing * index as f32
        };
        let [ahead, aside, twist] = [(); 3].map(|()| 2.0 * random.random::<f32>() - 1.0);
        // Measured along the row, so that a row keeps its look when it is turned.
        let stray = along.rotate(Vec2::new(ahead, aside).clamp_length_max(1.0)) * jitter;
        let at = (exact + stray).clamp(Vec2::splat(-HALF_BLOCK_M), Vec2::splat(HALF_BLOCK_M));
        Placed::new(prop, at, (turn + twist * turn_jitter).to_radians(), scale)
    };
    (0..count).map(place).collect()
}
