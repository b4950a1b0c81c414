//! Sight lines, answered by Rapier. Hills hide nobody, so every line is cast at one height.

use glam::{Vec2, Vec3};
use rapier3d::prelude::{ColliderBuilder, PhysicsWorld, QueryFilter, Ray};

use crate::{collision::Obstacle, format::Footprint};

const HALF_HEIGHT_M: f32 = 1.0;

pub(crate) struct SightBlockers(PhysicsWorld);

impl SightBlockers {
    pub fn new(blockers: impl Iterator<Item = Obstacle>) -> Self {
        let mut world = PhysicsWorld::new();
        for blocker in blockers {
            let shape = match blocker.footprint {
                Footprint::Circle(radius) => ColliderBuilder::ball(radius),
                Footprint::Rect(east, south) => ColliderBuilder::cuboid(east / 2.0, HALF_HEIGHT_M, south / 2.0),
            };
            world.insert_collider(
                shape.translation(lift(blocker.at)).rotation(Vec3::NEG_Y * blocker.axis.to_angle()),
                None,
            );
        }
        // Queries see colliders only after a step. Nothing moves, so this is the only one.
        world.step();
        Self(world)
    }

    /// How far sight reaches along a unit `direction`, up to `range`.
    pub fn reach(&self, from: Vec2, direction: Vec2, range: f32) -> f32 {
        let ray = Ray::new(lift(from), lift(direction));
        self.0.cast_ray(&ray, range, true, QueryFilter::default()).map_or(range, |(_, distance)| distance)
    }
}

fn lift(flat: Vec2) -> Vec3 {
    Vec3::new(flat.x, 0.0, flat.y)
}
