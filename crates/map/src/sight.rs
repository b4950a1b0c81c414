//! Sight lines, answered by Rapier. Hills hide nobody, so every line is cast at one height.

use glam::{Vec2, Vec3};
use rapier3d::{
    parry::partitioning::{Bvh, BvhBuildStrategy},
    prelude::{Collider, ColliderBuilder, Ray},
};

use crate::{collision::Obstacle, format::Footprint};

const HALF_HEIGHT_M: f32 = 1.0;

/// A bare tree and not a `PhysicsWorld`, whose first step lists every pair of colliders that
/// overlap: on a heap of props, that exhausts memory.
pub(crate) struct SightBlockers {
    colliders: Vec<Collider>,
    tree: Bvh,
}

impl SightBlockers {
    pub fn new(blockers: impl Iterator<Item = Obstacle>) -> Self {
        let collider = |blocker: Obstacle| {
            let shape = match blocker.footprint {
                Footprint::Circle(radius) => ColliderBuilder::ball(radius),
                Footprint::Rect(east, south) => ColliderBuilder::cuboid(east / 2.0, HALF_HEIGHT_M, south / 2.0),
            };
            shape.translation(lift(blocker.at)).rotation(Vec3::NEG_Y * blocker.axis.to_angle()).build()
        };
        let colliders: Vec<Collider> = blockers.map(collider).collect();
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, colliders.iter().map(Collider::compute_aabb).enumerate());
        Self { colliders, tree }
    }

    /// How far sight reaches along a unit `direction`, up to `range`.
    pub fn reach(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        let ray = Ray::new(lift(from), lift(direction));
        let hit = self.tree.cast_ray(&ray, range, |index, nearest| {
            let collider = &self.colliders[index as usize];
            collider.shape().cast_ray(collider.position(), &ray, nearest, true)
        });
        hit.map_or(range, |(_, distance)| distance)
    }
}

fn lift(flat: Vec2) -> Vec3 {
    Vec3::new(flat.x, 0.0, flat.y)
}
