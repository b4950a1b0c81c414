//! The arc of a thrown thing. The server flies it, and a client runs it ahead to show the player's aim.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::{Pose, Rules, Surroundings, TICK_S};

/// The height at which an item leaves the thrower's hand.
const HAND_M: f32 = 1.2;
const SHORTEST_THROW_M: f32 = 1.0;
/// A short throw is a lob that takes this long, and not a smash at her feet.
const SHORTEST_FLIGHT_S: f32 = 0.3;
/// A thrown item stops this far short of what it hits, so that it never lands inside or beyond it.
const SKIN_M: f32 = 0.1;

/// A thrown item's motion. Its vectors are `(east, above the ground, south)`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Flight {
    pub at: Vec3,
    velocity: Vec3,
    pub has_landed: bool,
}

impl Flight {
    /// A throw along the pose's facing, to land `distance` away if the rules allow that and nothing is in the way.
    pub fn launch(from: Pose, distance: f32, rules: &Rules) -> Self {
        // Written so that NaN gives the shortest.
        let distance = if distance > SHORTEST_THROW_M { distance.min(rules.throw_range_m) } else { SHORTEST_THROW_M };
        let time_s = (distance / rules.throw_mps).max(SHORTEST_FLIGHT_S);
        let level = from.forward() * distance / time_s;
        let rise = rules.throw_gravity * time_s / 2.0 - HAND_M / time_s;
        Self {
            at: Vec3::new(from.at.x, HAND_M, from.at.y),
            velocity: Vec3::new(level.x, rise, level.y),
            has_landed: false,
        }
    }

    /// The point on the ground that the item is over.
    pub fn ground(&self) -> Vec2 {
        self.at.xz()
    }

    /// Plays one tick. Nothing it meets slows its fall, so it always lands.
    pub fn step(&mut self, around: Surroundings) {
        let pull = Vec3::NEG_Y * around.rules.throw_gravity * TICK_S;
        let mut movement = (self.velocity + pull / 2.0) * TICK_S;
        self.velocity += pull;
        if self.at.y + movement.y <= 0.0 {
            movement = movement * self.at.y / -movement.y;
            self.has_landed = true;
        }
        if let Some(contact) = around.throw_contact(self.at, movement + movement.normalize_or_zero() * SKIN_M) {
            let free = movement.clamp_length_max((contact.distance - SKIN_M).max(0.0));
            match contact.normal.with_y(0.0).try_normalize().filter(|_| contact.normal.y < 0.7) {
                Some(wall) => {
                    let rebound = self.velocity.reflect(wall) * around.rules.throw_bounce;
                    self.velocity = rebound.with_y(self.velocity.y);
                    movement = free.with_y(movement.y);
                }
                // It has come down on top of something low.
                None => {
                    movement = free;
                    self.has_landed = true;
                }
            }
        }
        self.at += movement;
    }

    /// Where it is now, and then in each tick until it has landed.
    pub fn path(self, around: Surroundings) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), move |&(mut flight)| {
            (!flight.has_landed).then(|| {
                flight.step(around);
                flight
            })
        })
    }
}
