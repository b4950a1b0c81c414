//! The way between the screen and a block's ground.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use witch_client::FIELD_OF_VIEW_DEG;
use witch_draft::shape::HALF_M;
use witch_map::Map;

use crate::orbit::Orbit;

/// Where the workshop's prop stands in the scene.
pub const PROP_ORIGIN: Vec3 = Vec3::new(HALF_M, 0.0, HALF_M);

/// Points on the ground are in the block's own coordinates.
pub struct ScreenProjection {
    eye: Transform,
    centre: Pos2,
    /// Points on screen for a metre that is a metre away.
    focal: f32,
    map: Option<Arc<Map>>,
}

impl ScreenProjection {
    pub fn new(orbit: &Orbit, window: egui::Rect, map: Option<Arc<Map>>) -> Self {
        let focal = window.height() / 2.0 / (FIELD_OF_VIEW_DEG / 2.0).to_radians().tan();
        Self { eye: orbit.eye(), centre: window.center(), focal, map }
    }

    /// The place in the scene of a point on the ground.
    pub fn lift(&self, at: Vec2) -> Vec3 {
        let height = self.map.as_ref().map_or(0.0, |map| map.height_at(witch_draft::shape::inside(at) + HALF_M));
        Vec3::new(at.x + HALF_M, height, at.y + HALF_M)
    }

    pub fn project(&self, at: Vec2) -> Option<Pos2> {
        self.project_scene(self.lift(at))
    }

    /// For a point of a prop that stands in the middle of flat ground.
    pub fn project_prop(&self, at: Vec3) -> Option<Pos2> {
        self.project_scene(at + PROP_ORIGIN)
    }

    fn project_scene(&self, at: Vec3) -> Option<Pos2> {
        let seen = self.eye.rotation.inverse() * (at - self.eye.translation);
        let place = self.centre + egui::vec2(seen.x, -seen.y) * self.focal / -seen.z;
        (seen.z < -0.5 && place.is_finite()).then_some(place)
    }

    pub fn metres_per_point(&self, at: Vec2) -> f32 {
        self.lift(at).distance(self.eye.translation) / self.focal
    }

    /// From the eye through a place on screen, in the scene's coordinates. Its direction is not of length 1.
    pub fn ray(&self, place: Pos2) -> (Vec3, Vec3) {
        let offset = (place - self.centre) / self.focal;
        (self.eye.translation, self.eye.rotation * Vec3::new(offset.x, -offset.y, -1.0))
    }

    /// What is under a place on screen. It may be outside the block.
    pub fn ground(&self, place: Pos2) -> Vec2 {
        (0..4).fold(self.at_height(place, 0.0), |at, _| self.at_height(place, self.lift(at).y))
    }

    /// What is under a place on screen, on a level plane.
    pub fn at_height(&self, place: Pos2, height_m: f32) -> Vec2 {
        let (eye, ray) = self.ray(place);
        eye.xz() + ray.xz() * (height_m - eye.y) / ray.y.min(-0.02) - HALF_M
    }
}
