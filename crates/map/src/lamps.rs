//! Finds the lamps that shine on a point.

use glam::Vec2;

use crate::{Placed, grid::Grid, rays::Colliders};

const BUCKET_M: f32 = 8.0;

#[derive(Clone, Copy)]
struct Lamp {
    at: Vec2,
    radius: f32,
    shines_from_m: f32,
}

pub(crate) struct Lamps(Grid<Vec<Lamp>>);

impl Lamps {
    pub fn new(extent: Vec2, props: &[Placed]) -> Self {
        let mut buckets = Grid::new(Vec2::ZERO, extent, BUCKET_M, Vec::new());
        for placed in props {
            let Some(light) = placed.prop.light else { continue };
            for cell in buckets.cells_in(placed.at - light.radius, placed.at + light.radius) {
                buckets[cell].push(Lamp { at: placed.at, radius: light.radius, shines_from_m: placed.shines_from_m() });
            }
        }
        Self(buckets)
    }

    /// Whether a point is within that `share` of some lamp's radius, and not in a shadow of it.
    pub fn light(&self, point: Vec2, share: f32, blockers: &Colliders) -> bool {
        self.0.at(point).iter().any(|lamp| {
            let (direction, distance) = (point - lamp.at).normalize_and_length();
            let way = distance - lamp.shines_from_m;
            distance < lamp.radius * share
                && (way <= 0.0 || blockers.reach(lamp.at + direction * lamp.shines_from_m, direction, way) >= way)
        })
    }
}
