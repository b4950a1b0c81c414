//! The built-in palettes and models.

use std::collections::BTreeMap;

use bevy::{math::Affine3A, prelude::*};
use serde::Deserialize;
use witch_files::{Format, Source, Version};
use witch_map::format::{Biome, Colour, Part, Surface};

use crate::sculpt::{Finish, Sculpt, linear};

/// The colours in a model that stand for its wearer's own, and for a darker shade of it.
const OWN_COLOUR: Colour = Colour([0xff, 0, 0xff]);
const OWN_SHADE: Colour = Colour([0x80, 0, 0x80]);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Palettes {
    #[serde(default)]
    version: Version,
    surfaces: BTreeMap<Surface, Colour>,
    biomes: BTreeMap<Biome, BTreeMap<Surface, Colour>>,
    robes: Vec<Colour>,
}

impl Format for Palettes {
    const KIND: &'static str = "palettes";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WitchModel {
    #[serde(default)]
    version: Version,
    body: Vec<Part>,
    hand: Vec3,
    staff: Vec<Part>,
}

impl Format for WitchModel {
    const KIND: &'static str = "model";

    fn version(&self) -> Version {
        self.version
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Thing {
    Potion,
    Rock,
    ExplodingEgg,
    SlimeEgg,
    TrapRune,
    TeleportRune,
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
    palettes: Palettes,
    witch: WitchModel,
    things: Things,
}

/// The pieces of a witch that move apart. She faces along +X.
pub struct WitchMeshes {
    pub body: Mesh,
    /// Its origin is where she holds it.
    pub staff: Mesh,
    pub hand: Vec3,
}

impl Default for Catalogue {
    fn default() -> Self {
        fn builtin<T: Format>(path: &str) -> T {
            Source::builtin(path).and_then(|source| source.parse()).expect("the built-in art is tested")
        }
        Self {
            palettes: builtin("assets/palettes.ron"),
            witch: builtin("assets/models/witch.ron"),
            things: builtin("assets/models/things.ron"),
        }
    }
}

impl Catalogue {
    pub(crate) fn ground(&self, biome: Biome, surface: Surface) -> Vec3 {
        let special = self.palettes.biomes.get(&biome).and_then(|surfaces| surfaces.get(&surface));
        special.or(self.palettes.surfaces.get(&surface)).map_or(Vec3::ONE, |&colour| linear(colour))
    }

    /// The colour of the player with that index.
    pub fn robe(&self, index: usize) -> Colour {
        self.palettes.robes[index % self.palettes.robes.len()]
    }

    pub fn witch(&self, robe: Colour) -> WitchMeshes {
        WitchMeshes {
            body: figure(&self.witch.body, robe),
            staff: figure(&self.witch.staff, robe),
            hand: self.witch.hand,
        }
    }

    pub fn things(&self) -> impl Iterator<Item = (Thing, Mesh)> {
        self.things.things.iter().map(|(&thing, parts)| {
            let is_scenery = matches!(thing, Thing::DoorLeaf | Thing::Books | Thing::ToppledBooks | Thing::Plinth);
            (thing, model(parts, OWN_COLOUR, if is_scenery { Finish::Scenery } else { Finish::Figure }))
        })
    }

    /// A small glowing shard, for sparks.
    pub fn spark(colour: Colour) -> Mesh {
        let shape = witch_map::format::Shape::Ball;
        let size = Vec3::splat(0.2);
        figure(
            &[Part { shape, size, at: Vec3::ZERO, turn: Vec3::ZERO, colour, sides: 4, taper: 1.0, glow: true }],
            colour,
        )
    }
}

fn figure(parts: &[Part], own: Colour) -> Mesh {
    model(parts, own, Finish::Figure)
}

fn model(parts: &[Part], own: Colour, finish: Finish) -> Mesh {
    let mut sculpt = Sculpt::default();
    for part in parts {
        let colour = match part.colour {
            OWN_COLOUR => linear(own),
            OWN_SHADE => linear(own) * 0.3,
            other => linear(other),
        };
        sculpt.add_part(part, Affine3A::IDENTITY, colour, finish);
    }
    sculpt.into_mesh()
}
