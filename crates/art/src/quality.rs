//! The presets that trade looks for speed. None changes what a player can see of others.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    #[default]
    Low,
    Medium,
    High,
}

impl Quality {
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    pub fn name(self) -> &'static str {
        ["Low", "Medium", "High"][self as usize]
    }

    pub fn has_antialiasing(self) -> bool {
        self >= Self::Medium
    }

    /// Whether all but the ground is lit per vertex, and not per pixel.
    pub fn is_coarse(self) -> bool {
        self == Self::Low
    }

    pub fn has_bloom(self) -> bool {
        self == Self::High
    }

    /// The narrowest triangle that is drawn: about a pixel at the lowest quality.
    pub(crate) fn thinnest_m(self) -> f32 {
        if self == Self::Low { 0.052 } else { 0.0 }
    }

    /// How much weather and ground cover there is, as a share of what the biome asks for.
    pub(crate) fn density(self) -> f32 {
        [0.33, 1.0, 1.25][self as usize]
    }
}
