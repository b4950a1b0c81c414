use glam::Vec2;
use serde::{Deserialize, Serialize};
use witch_files::{Flaw, Format, Version, within};

use super::{Colour, MAX_MESH_TRIANGLES, Part, check_each, is_default, limits};

pub const MAX_PARTS: usize = 64;
/// What is higher than this is over a witch's hat, and not in her way.
const HEADROOM_M: f32 = 1.5;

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
    /// It has no footprint, and does nothing.
    pub fn of_parts(parts: Vec<Part>) -> Self {
        Self { version: Version::default(), footprint: None, blocks_sight: false, hides: false, light: None, parts }
    }

    /// The corners of its triangles that a body would walk into, seen from above.
    pub fn low_corners(&self) -> impl Iterator<Item = Vec2> {
        let corners =
            self.parts.iter().filter(|part| part.check().is_ok()).flat_map(Part::faces).flat_map(|face| face.corners);
        corners.filter(|at| at.y < HEADROOM_M).map(|at| Vec2::new(at.x, at.z))
    }

    /// The smaller of the circle and the rectangle that hold all that a body would walk into.
    pub fn fitted_footprint(&self) -> Option<Footprint> {
        let corners: Vec<Vec2> = self.low_corners().collect();
        let half = corners.iter().map(|at| at.abs()).reduce(Vec2::max)?;
        let radius = corners.iter().map(|at| at.length()).fold(0.0, f32::max);
        let fit = |figure: f32, range| limits::clamp((figure * 100.0).round() / 100.0, range);
        Some(if std::f32::consts::PI * radius * radius < 4.0 * half.element_product() {
            Footprint::Circle(fit(radius, limits::FOOTPRINT_RADIUS))
        } else {
            Footprint::Rect(fit(2.0 * half.x, limits::FOOTPRINT_SIDE), fit(2.0 * half.y, limits::FOOTPRINT_SIDE))
        })
    }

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
            Some(Footprint::Circle(radius)) => within("footprint", radius, limits::FOOTPRINT_RADIUS),
            Some(Footprint::Rect(east, south)) => within("footprint", east, limits::FOOTPRINT_SIDE).and(within(
                "footprint",
                south,
                limits::FOOTPRINT_SIDE,
            )),
            None if self.blocks_sight => {
                return Err(Flaw::in_field("blocks_sight", "a prop needs a `footprint` to block sight"));
            }
            None => Ok(()),
        }
        .map_err(|cause| Flaw::in_field("footprint", cause))?;
        if let Some(light) = self.light {
            within("radius", light.radius, limits::LIGHT_RADIUS).map_err(|cause| Flaw::in_field("light", cause))?;
        }
        if !(1..=MAX_PARTS).contains(&self.parts.len()) {
            return Err(Flaw::in_field("parts", format!("a prop has from 1 to {MAX_PARTS} parts")));
        }
        let in_meshes: usize = self.parts.iter().filter(|part| part.is_mesh()).map(Part::triangle_count).sum();
        if in_meshes > MAX_MESH_TRIANGLES {
            let cause =
                format!("a prop's meshes have at most {MAX_MESH_TRIANGLES} triangles, and these have {in_meshes}");
            return Err(Flaw::in_field("parts", cause));
        }
        check_each("parts", &self.parts, Part::check)
    }
}
