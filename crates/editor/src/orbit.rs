//! The camera over a block, and the way between the screen and the block's ground.

use std::{f32::consts::FRAC_PI_2, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use witch_client::FIELD_OF_VIEW_DEG;
use witch_draft::shape::HALF_M;
use witch_map::Map;

const PITCH: f32 = 0.95;
const LEAST_PITCH: f32 = 0.3;
const DISTANCE_M: f32 = 92.0;
const CLOSE_M: f32 = 34.0;
const RADIANS_PER_POINT: f32 = 0.006;
/// How fast it flies to what it is sent to, per second.
const FLIGHT_RATE: f32 = 9.0;

pub struct Orbit {
    /// In the block's own coordinates.
    pub focus: Vec2,
    yaw: f32,
    pitch: f32,
    distance_m: f32,
    /// A focus and a distance.
    flight: Option<Vec3>,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { focus: Vec2::new(0.0, 5.0), yaw: 0.0, pitch: PITCH, distance_m: DISTANCE_M, flight: None }
    }
}

impl Orbit {
    pub fn eye(&self) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        Transform::from_translation(self.target() + rotation * Vec3::Z * self.distance_m).with_rotation(rotation)
    }

    pub fn target(&self) -> Vec3 {
        (self.focus + HALF_M).extend(0.0).xzy()
    }

    pub fn is_from_the_top(&self) -> bool {
        self.pitch == FRAC_PI_2
    }

    pub fn toggle_top(&mut self) {
        (self.yaw, self.pitch) = (0.0, if self.is_from_the_top() { PITCH } else { FRAC_PI_2 });
        if self.distance_m >= DISTANCE_M {
            self.fly_to(None);
        }
    }

    pub fn turn(&mut self, drag: egui::Vec2) {
        self.yaw -= drag.x * RADIANS_PER_POINT;
        self.pitch = (self.pitch + drag.y * RADIANS_PER_POINT).clamp(LEAST_PITCH, FRAC_PI_2);
    }

    pub fn pan(&mut self, shift: Vec2) {
        (self.focus, self.flight) =
            ((self.focus + shift).clamp(Vec2::splat(-1.5 * HALF_M), Vec2::splat(1.5 * HALF_M)), None);
    }

    /// Keeps the point `towards` where it is on screen.
    pub fn zoom(&mut self, factor: f32, towards: Vec2) {
        let distance_m = (self.distance_m * factor).clamp(8.0, 1.5 * DISTANCE_M);
        self.pan((towards - self.focus) * (1.0 - distance_m / self.distance_m));
        self.distance_m = distance_m;
    }

    /// To a point, or else to the whole block.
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
        (self.focus, self.distance_m) = (now.xy(), now.z);
    }
}

/// Its ground is in the block's own coordinates.
pub struct Lens {
    eye: Transform,
    centre: Pos2,
    /// Points on screen for a metre that is a metre away.
    focal: f32,
    map: Option<Arc<Map>>,
}

impl Lens {
    pub fn new(orbit: &Orbit, window: egui::Rect, map: Option<Arc<Map>>) -> Self {
        let focal = window.height() / 2.0 / (FIELD_OF_VIEW_DEG / 2.0).to_radians().tan();
        Self { eye: orbit.eye(), centre: window.center(), focal, map }
    }

    fn lift(&self, at: Vec2) -> Vec3 {
        let height = self.map.as_ref().map_or(0.0, |map| map.height_at(witch_draft::shape::inside(at) + HALF_M));
        Vec3::new(at.x + HALF_M, height, at.y + HALF_M)
    }

    pub fn project_above(&self, at: Vec2, height_m: f32) -> Option<Pos2> {
        let seen = self.eye.rotation.inverse() * (self.lift(at) + Vec3::Y * height_m - self.eye.translation);
        let place = self.centre + egui::vec2(seen.x, -seen.y) * self.focal / -seen.z;
        (seen.z < -0.5 && place.is_finite()).then_some(place)
    }

    pub fn project(&self, at: Vec2) -> Option<Pos2> {
        self.project_above(at, 0.0)
    }

    pub fn metres_per_point(&self, at: Vec2) -> f32 {
        self.lift(at).distance(self.eye.translation) / self.focal
    }

    /// What is under a place on screen. It may be outside the block.
    pub fn ground(&self, place: Pos2) -> Vec2 {
        let (offset, eye) = ((place - self.centre) / self.focal, self.eye.translation);
        let ray = self.eye.rotation * Vec3::new(offset.x, -offset.y, -1.0);
        let at_height = |height: f32| eye.xz() + ray.xz() * (height - eye.y) / ray.y.min(-0.02) - HALF_M;
        (0..4).fold(at_height(0.0), |at, _| at_height(self.lift(at).y))
    }
}
