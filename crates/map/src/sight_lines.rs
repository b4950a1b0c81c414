//! Whether anything blocks sight between two points. Every view asks this of every witch and item in range.

use glam::Vec2;

use crate::{Contents, grid::Grid, rays::Colliders};

const CELL_M: f32 = 0.5;
/// A line is sampled this often, so each point on it is within half of this of a sample.
const STEP_M: f32 = 1.0;
/// Along a longer line the samples would cost more than a ray.
const LONGEST_SAMPLED_M: f32 = 32.0;

pub(crate) struct SightLines {
    pub blockers: Colliders,
    /// A line whose samples all miss these cells is clear, and needs no ray.
    is_near_blocker: Grid<bool>,
}

impl SightLines {
    pub fn new(extent: Vec2, contents: &Contents) -> Self {
        let blockers = Colliders::for_sight(contents);
        let mut is_near_blocker = Grid::new(Vec2::ZERO, extent, CELL_M, false);
        // A little over a half, for rounding.
        let margin = STEP_M * 0.51;
        for (min, max) in blockers.ground_bounds() {
            is_near_blocker.paint((min - margin, max + margin), true, |_| true);
        }
        Self { blockers, is_near_blocker }
    }

    pub fn is_clear(&self, from: Vec2, to: Vec2) -> bool {
        let (direction, distance) = (to - from).normalize_and_length();
        let is_near = |step: u32| *self.is_near_blocker.at(from + direction * (step as f32 * STEP_M).min(distance));
        distance == 0.0
            || distance < LONGEST_SAMPLED_M && !(0..=(distance / STEP_M) as u32 + 1).any(is_near)
            || self.blockers.reach(from, direction, distance) >= distance
    }
}
