use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version, within};

use super::{Colour, Part, check_each, is_default};

const MAX_PARTS: usize = 64;

/// A piece of scenery: how it looks, and what it does to bodies and sight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    #[serde(default)]
    pub version: Version,
    #[serde(default, skip_serializing_if = "is_default")]
    pub footprint: Option<Footprint>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocks_sight: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hides: bool,
    #[serde(default, skip_serializing_if = "is_default")]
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

impl Prop {
    pub fn largest_part(&self, counts: impl Fn(&Part) -> bool) -> Option<&Part> {
        let parts = self.parts.iter().filter(|part| counts(part));
        parts.max_by(|one, other| one.size.element_product().total_cmp(&other.size.element_product()))
    }

    /// Whether it can be laid end to end.
    pub fn makes_walls(&self) -> bool {
        matches!(self.footprint, Some(Footprint::Rect(length, _)) if length >= 0.5)
    }

    pub fn triangle_count(&self) -> usize {
        self.parts.iter().map(Part::triangle_count).sum()
    }

    /// The top of its highest part.
    pub fn height(&self) -> f32 {
        self.parts.iter().map(Part::top).fold(0.0, f32::max)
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
