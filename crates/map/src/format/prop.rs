use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version, within};

use super::{Colour, check_each, one};

const MAX_PARTS: usize = 64;

/// A piece of scenery: how it looks, and what it does to bodies and sight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    #[serde(default)]
    pub version: Version,
    #[serde(default)]
    pub footprint: Option<Footprint>,
    #[serde(default)]
    pub blocks_sight: bool,
    #[serde(default)]
    pub hides: bool,
    #[serde(default)]
    pub light: Option<Light>,
    pub parts: Vec<Part>,
}

/// The ground that a prop takes up, centred on it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Footprint {
    /// The radius.
    Circle(f32),
    /// The whole extent to the east and to the south.
    Rect(f32, f32),
}

impl Footprint {
    /// How far it reaches from its centre.
    pub fn reach(self) -> f32 {
        match self {
            Self::Circle(radius) => radius,
            Self::Rect(east, south) => Vec2::new(east, south).length() / 2.0,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Light {
    pub radius: f32,
    pub colour: Colour,
}

/// One coloured primitive. Its vectors are `(east, up, south)`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub shape: Shape,
    pub size: Vec3,
    /// The middle of its underside.
    #[serde(default)]
    pub at: Vec3,
    /// Degrees about `at`: round the east axis first, then south, then up.
    #[serde(default)]
    pub turn: Vec3,
    pub colour: Colour,
    #[serde(default = "seven")]
    pub sides: u32,
    #[serde(default = "one")]
    pub taper: f32,
    #[serde(default)]
    pub glow: bool,
}

fn seven() -> u32 {
    7
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Box,
    Cylinder,
    Cone,
    Ball,
    Roof,
}

impl Part {
    fn check(&self) -> Result<(), String> {
        for axis in 0..3 {
            within("size", self.size[axis], 0.005..=24.0)?;
            within("at", self.at[axis], -24.0..=24.0)?;
            within("turn", self.turn[axis], -360.0..=360.0)?;
        }
        within("sides", self.sides, 3..=16)?;
        within("taper", self.taper, 0.0..=8.0)
    }
}

impl Prop {
    /// The top of its highest part, were none of them turned.
    pub fn height(&self) -> f32 {
        self.parts.iter().map(|part| part.at.y + part.size.y).fold(0.0, f32::max)
    }
}

impl Format for Prop {
    const KIND: &'static str = "prop";

    fn version(&self) -> Version {
        self.version
    }

    fn check(&self) -> Result<(), Flaw> {
        match self.footprint {
            Some(Footprint::Circle(radius)) => within("footprint", radius, 0.05..=12.0),
            Some(Footprint::Rect(east, south)) => {
                within("footprint", east, 0.1..=24.0).and(within("footprint", south, 0.1..=24.0))
            }
            None if self.blocks_sight => {
                return Err(Flaw::in_field("blocks_sight", "a prop needs a `footprint` to block sight"));
            }
            None => Ok(()),
        }
        .map_err(|cause| Flaw::in_field("footprint", cause))?;
        if let Some(light) = self.light {
            within("radius", light.radius, 0.5..=20.0).map_err(|cause| Flaw::in_field("light", cause))?;
        }
        if !(1..=MAX_PARTS).contains(&self.parts.len()) {
            return Err(Flaw::in_field("parts", format!("a prop has from 1 to {MAX_PARTS} parts")));
        }
        check_each("parts", &self.parts, Part::check)
    }
}
