//! The built-in looks and models.

use std::collections::BTreeMap;

use bevy::{math::Affine3A, prelude::*};
use serde::Deserialize;
use witch_files::{Format, Source, Version};
use witch_map::{
    Map,
    format::{Colour, Part, Prop, Shape},
};

use crate::{
    LimbMesh, Outfit, Sky,
    biomes::Biomes,
    sculpt::{Finish, Sculpt, linear},
    witch::Witches,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Thing {
    Potion,
    Rock,
    ExplodingEgg,
    SlimeEgg,
    TrapRune,
    TeleportRune,
    Marker,
    DoorLeaf,
    Books,
    ToppledBooks,
    Plinth,
    Flame,
    Bubble,
    CageBar,
    Wisp,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Things {
    #[serde(default)]
    version: Version,
    things: BTreeMap<Thing, Vec<Part>>,
}

impl Format for Things {
    const KIND: &'static str = "model";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Resource)]
pub struct Catalogue {
    pub(crate) biomes: Biomes,
    witches: Witches,
    things: Things,
}

impl Default for Catalogue {
    fn default() -> Self {
        Self {
            biomes: Source::parse_builtin("assets/biomes.ron"),
            witches: Source::parse_builtin("assets/models/witches.ron"),
            things: Source::parse_builtin("assets/models/things.ron"),
        }
    }
}

impl Catalogue {
    /// It changes smoothly from one biome to the next.
    pub fn sky_at(&self, point: Vec2, map: &Map) -> Sky {
        self.biomes.sky_at(point, map)
    }

    /// The colours come round again after the last.
    pub fn robe(&self, index: usize) -> Colour {
        self.witches.robes[index % self.witches.robes.len()]
    }

    /// Each limb comes after the one that it hangs from. She faces along +X.
    pub fn witch(&self, outfit: Outfit) -> Vec<LimbMesh> {
        self.witches.limbs(outfit)
    }

    pub fn things(&self) -> impl Iterator<Item = (Thing, Mesh)> {
        self.things.things.iter().map(|(&thing, parts)| {
            let is_scenery = matches!(thing, Thing::DoorLeaf | Thing::Books | Thing::ToppledBooks | Thing::Plinth);
            (thing, model(parts, if is_scenery { Finish::Scenery } else { Finish::Figure }))
        })
    }

    /// By itself, for the editor to hold.
    pub fn prop(prop: &Prop) -> Mesh {
        model(&prop.parts, Finish::Figure)
    }

    /// A small glowing shard, for sparks.
    pub fn spark(colour: Colour) -> Mesh {
        model(&[Part { sides: 4, glow: true, ..Part::new(Shape::Ball, Vec3::splat(0.2), colour) }], Finish::Figure)
    }
}

fn model(parts: &[Part], finish: Finish) -> Mesh {
    let mut sculpt = Sculpt::default();
    parts.iter().for_each(|part| sculpt.add_part(part, Affine3A::IDENTITY, linear(part.colour), finish));
    sculpt.into_mesh()
}
