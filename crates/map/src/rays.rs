//! Rays among props and cliffs, answered by Rapier: sight lines, and the flight of thrown things.
//! Hills stop neither, so a height here is measured from the ground.

use glam::{Vec2, Vec3};
use rapier3d::{
    parry::partitioning::{Bvh, BvhBuildStrategy},
    prelude::{Collider, ColliderBuilder, Ray},
};

use crate::{Contents, collision::Obstacle, format::Footprint};

/// Nothing is thrown over what blocks sight, because a wall may have a roof on it.
const TALL_M: f32 = 30.0;

/// Where a thrown thing meets something.
#[derive(Debug, Clone, Copy)]
pub struct Contact {
    pub distance: f32,
    /// Out of the surface. Zero when the thing began inside it.
    pub normal: Vec3,
}

/// A bare tree and not a `PhysicsWorld`, whose first step lists every pair of colliders that
/// overlap: on a heap of props, that exhausts memory.
pub(crate) struct Colliders {
    all: Vec<Collider>,
    tree: Bvh,
}

impl Colliders {
    /// What blocks sight, for rays at height 0. There a ball does for a cylinder, and is quicker.
    pub fn for_sight(contents: &Contents) -> Self {
        let blockers = contents.solids().filter(|(_, height)| height.is_none());
        Self::new(blockers.map(|(obstacle, _)| collider(obstacle, ColliderBuilder::ball, TALL_M)).collect())
    }

    /// All that is solid, at its height.
    pub fn for_throws(contents: &Contents) -> Self {
        let solids = contents.solids().map(|(obstacle, height)| {
            let height = height.map_or(TALL_M, |height| height.max(0.05));
            collider(obstacle, |radius| ColliderBuilder::cylinder(height, radius), height)
        });
        Self::new(solids.collect())
    }

    fn new(all: Vec<Collider>) -> Self {
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, all.iter().map(Collider::compute_aabb).enumerate());
        Self { all, tree }
    }

    /// The corners of the box of ground under each collider.
    pub fn ground_bounds(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        let bounds = self.all.iter().map(Collider::compute_aabb);
        bounds.map(|aabb| (Vec2::new(aabb.mins.x, aabb.mins.z), Vec2::new(aabb.maxs.x, aabb.maxs.z)))
    }

    /// The first collider that a ray meets within `range`, and how far off it is.
    fn first(&self, ray: &Ray, range: f32) -> Option<(&Collider, f32)> {
        let (index, distance) = self.tree.cast_ray(ray, range, |index, nearest| {
            let collider = &self.all[index as usize];
            collider.shape().cast_ray(collider.position(), ray, nearest, true)
        })?;
        Some((&self.all[index as usize], distance))
    }

    /// How far a level ray gets along a unit `direction`, up to `range`.
    pub fn reach(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        self.first(&Ray::new(level(from), level(direction)), range).map_or(range, |(_, distance)| distance)
    }

    pub fn contact(&self, from: Vec3, direction: Vec3, range: f32) -> Option<Contact> {
        let ray = Ray::new(from, direction);
        let (collider, distance) = self.first(&ray, range)?;
        let hit = collider.shape().cast_ray_and_get_normal(collider.position(), &ray, f32::MAX, true);
        Some(Contact { distance, normal: hit.map_or(Vec3::ZERO, |hit| hit.normal) })
    }
}

/// The collider reaches as far below the ground as above, so no ray slips under it.
fn collider(obstacle: Obstacle, round: impl Fn(f32) -> ColliderBuilder, height: f32) -> Collider {
    let shape = match obstacle.footprint {
        Footprint::Circle(radius) => round(radius),
        Footprint::Rect(east, south) => ColliderBuilder::cuboid(east / 2.0, height, south / 2.0),
    };
    shape.translation(level(obstacle.at)).rotation(Vec3::NEG_Y * obstacle.axis.to_angle()).build()
}

fn level(flat: Vec2) -> Vec3 {
    Vec3::new(flat.x, 0.0, flat.y)
}
