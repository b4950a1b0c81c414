//! The camera over a block, or round a prop.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui;
use witch_draft::shape::HALF_M;

const PITCH: f32 = 0.95;
const LEAST_PITCH: f32 = 0.1;
/// The camera draws nothing that is nearer than 2 m.
const NEAREST_M: f32 = 4.0;
const DISTANCE_M: f32 = 92.0;
const CLOSE_M: f32 = 34.0;
const RADIANS_PER_POINT: f32 = 0.006;
/// How fast the camera closes on its goal, per second.
const FLIGHT_RATE: f32 = 9.0;

pub struct Orbit {
    /// In the block's own coordinates.
    pub focus: Vec2,
    height_m: f32,
    yaw: f32,
    pitch: f32,
    distance_m: f32,
    /// The focus and the distance that the camera is flying to.
    flight: Option<Vec3>,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { focus: Vec2::new(0.0, 5.0), height_m: 0.0, yaw: 0.0, pitch: PITCH, distance_m: DISTANCE_M, flight: None }
    }
}

impl Orbit {
    /// Shows all of a box in a prop's coordinates, from in front and a little to the side.
    pub fn round((min, max): (Vec3, Vec3)) -> Self {
        let middle = min.midpoint(max).clamp(Vec3::splat(-HALF_M), Vec3::splat(HALF_M));
        let distance_m = (6.0 + 2.2 * min.distance(max)).min(DISTANCE_M);
        Self { focus: middle.xz(), height_m: middle.y.max(0.5), yaw: 0.5, pitch: 0.45, distance_m, flight: None }
    }

    /// Moves the scene sideways and up by so many metres, as the screen has them.
    pub fn slide(&mut self, drag: egui::Vec2) {
        self.pan(Vec2::from_angle(-self.yaw) * -drag.x);
        self.height_m = (self.height_m + drag.y).clamp(0.0, HALF_M);
    }

    pub fn eye(&self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(self.target() + rotation * Vec3::Z * self.distance_m).with_rotation(rotation)
    }

    pub fn target(&self) -> Vec3 {
        (self.focus + HALF_M).extend(self.height_m).xzy()
    }

    pub fn is_from_the_top(&self) -> bool {
        self.pitch == FRAC_PI_2
    }

    pub fn toggle_top(&mut self) {
        self.yaw = 0.0;
        self.pitch = if self.is_from_the_top() { PITCH } else { FRAC_PI_2 };
        if self.distance_m >= DISTANCE_M && self.height_m == 0.0 {
            self.fly_to(None);
        }
    }

    pub fn turn(&mut self, drag: egui::Vec2) {
        self.yaw -= drag.x * RADIANS_PER_POINT;
        self.pitch = (self.pitch + drag.y * RADIANS_PER_POINT).clamp(LEAST_PITCH, FRAC_PI_2);
    }

    pub fn pan(&mut self, shift: Vec2) {
        self.focus = (self.focus + shift).clamp(Vec2::splat(-1.5 * HALF_M), Vec2::splat(1.5 * HALF_M));
        self.flight = None;
    }

    /// Keeps the point `towards` where it is on screen.
    pub fn zoom(&mut self, factor: f32, towards: Vec2) {
        let distance_m = (self.distance_m * factor).clamp(NEAREST_M, 1.5 * DISTANCE_M);
        self.pan((towards - self.focus) * (1.0 - distance_m / self.distance_m));
        self.distance_m = distance_m;
    }

    /// Flies to a point, or else to the whole block.
    pub fn fly_to(&mut self, point: Option<Vec2>) {
        let near = |point: Vec2| witch_draft::shape::inside(point).extend(self.distance_m.min(CLOSE_M));
        let middle = if self.is_from_the_top() { Vec2::NEG_Y * 2.0 } else { Self::default().focus };
        self.flight = Some(point.map_or(middle.extend(DISTANCE_M), near));
    }

    pub fn fly(&mut self, delta_s: f32) {
        let Some(goal) = self.flight else { return };
        let mut now = self.focus.extend(self.distance_m);
        now.smooth_nudge(&goal, FLIGHT_RATE, delta_s);
        now = self.flight.take_if(|goal| goal.distance(now) < 0.1).unwrap_or(now);
        self.focus = now.xy();
        self.distance_m = now.z;
    }
}
