//! Keeps a bot from spinning: after turning far one way, she makes her next wide turn the other way.

use std::f32::consts::TAU;

use witch_sim::{Pose, TICK_S, angle_between};

/// She starts to unwind once her turns add up to the first, and stops at the second. In radians.
const UNWIND_FROM: f32 = 4.5;
const UNWIND_TO: f32 = 1.5;
/// She goes the long way round only for a turn wider than this, in radians.
const WIDE: f32 = 2.0;
/// An old turn counts for less, with this time constant.
const FADES_S: f32 = 5.0;

#[derive(Default)]
pub(crate) struct SpinLimiter {
    facing: Option<f32>,
    turned: f32,
    is_unwinding: bool,
}

impl SpinLimiter {
    /// The turn to make towards an angle, in radians.
    pub fn turn(&self, pose: Pose, towards: f32) -> f32 {
        let turn = angle_between(pose.facing, towards);
        let winds_further = self.is_unwinding && turn * self.turned.signum() > WIDE;
        if winds_further { turn - TAU.copysign(turn) } else { turn }
    }

    /// Call once a tick, with the facing that she is about to ask for.
    pub fn limit(&mut self, pose: Pose, face: Option<f32>) -> Option<f32> {
        let last = self.facing.replace(pose.facing).unwrap_or(pose.facing);
        self.turned = self.turned * (1.0 - TICK_S / FADES_S) + angle_between(last, pose.facing);
        self.is_unwinding = self.turned.abs() > if self.is_unwinding { UNWIND_TO } else { UNWIND_FROM };
        face.map(|face| pose.facing + self.turn(pose, face).clamp(-WIDE, WIDE))
    }
}
