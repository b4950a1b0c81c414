use std::f32::consts::{PI, TAU};

use glam::Vec2;
use serde::{Deserialize, Serialize};

/// Where a witch stands and which way she faces.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Pose {
    pub at: Vec2,
    /// Radians, clockwise from east.
    pub facing: f32,
}

impl Pose {
    pub fn forward(self) -> Vec2 {
        Vec2::from_angle(self.facing)
    }

    /// Whether a point is within an arc of that whole width, centred on her facing.
    pub fn has_ahead(self, point: Vec2, arc_deg: f32) -> bool {
        self.bearing(point) <= arc_deg.to_radians() / 2.0
    }

    /// Whether a point is within an arc of that whole width, centred on her back.
    pub fn has_behind(self, point: Vec2, arc_deg: f32) -> bool {
        PI - self.bearing(point) <= arc_deg.to_radians() / 2.0
    }

    /// How far she would have to turn to face a point, from 0 to π.
    pub fn bearing(self, point: Vec2) -> f32 {
        if point == self.at { 0.0 } else { angle_between(self.facing, (point - self.at).to_angle()).abs() }
    }

    pub fn lerp(self, to: Self, share: f32) -> Self {
        Self { at: self.at.lerp(to.at, share), facing: self.facing + angle_between(self.facing, to.facing) * share }
    }
}

/// The shorter turn from one angle to another, from -π to π.
pub fn angle_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

/// A point in whole centimetres. It is the same on the wire as in the rules, and is never NaN.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place([u32; 2]);

impl Place {
    pub fn metres(self) -> Vec2 {
        self.0.map(|part| part as f32 / 100.0).into()
    }
}

impl From<Vec2> for Place {
    fn from(metres: Vec2) -> Self {
        Self(metres.to_array().map(|part| (part * 100.0).round() as u32))
    }
}
