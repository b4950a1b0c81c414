use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use witch_sim::Seat;

const SHAKE_M: f32 = 0.45;

/// The camera's shake, the witches' flashes and the flare at the window's edges. Each strength is from 0 to 1.
#[derive(Resource, Default)]
pub(crate) struct HitFeedback {
    pub shake: f32,
    pub flashes: HashMap<Seat, f32>,
    pub flare: Option<(Color32, f32)>,
    /// The health of the player's witch in the last frame.
    pub health: Option<f32>,
}

impl HitFeedback {
    /// How far the camera is knocked from its place.
    pub fn offset(&self, time_s: f32) -> Vec3 {
        Vec3::new((time_s * 61.0).sin(), (time_s * 47.0).sin(), (time_s * 53.0).cos()) * SHAKE_M * self.shake.powi(2)
    }

    pub fn flash(&self, seat: Seat) -> f32 {
        self.flashes.get(&seat).copied().unwrap_or(0.0)
    }

    pub fn shake(&mut self, strength: f32) {
        self.shake = self.shake.max(strength);
    }
}
